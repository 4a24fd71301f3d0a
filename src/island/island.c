/* The five steps in order, repeated until they give an island that can be played on. */
#include "island/island.h"

#include "island/buckets.h"
#include "island/cells.h"
#include "island/connect.h"

#include <string.h>

enum {
    STREAM_ISLAND = 0x15A4D,
    /* This many drafts use the recipe as it is. Each later one is rounder, down to a disc. */
    FAITHFUL_DRAFTS = 8,
    HEART_SIDES_MIN = 5,
};

/* Also returns Euler's count: plates - seams + corners where three plates meet, which is the number
 * of pieces less the number of lakes. */
static int32_t find_neighbours(Island *island) {
    int32_t sixths = 0; /* two plates share a seam, and three a corner */
    island->all = plates_first(island->plate_count);
    for (int32_t index = 0; index < island->plate_count; index++) {
        const Plate *plate = &island->plates[index];
        uint64_t sites[4] = {0};
        int32_t seams = 0;
        bool seam_before = plate->across[plate->corner_count - 1] < island->plate_count;
        for (int32_t i = 0; i < plate->corner_count; i++) {
            bool seam = plate->across[i] < island->plate_count;
            sites[plate->across[i] / 64] |= UINT64_C(1) << plate->across[i] % 64;
            seams += seam;
            sixths += 2 * (seam & seam_before);
            seam_before = seam;
        }
        sixths += 6 - 3 * seams;
        island->neighbours[index] = plates_and((PlateSet){sites[0], sites[1]}, island->all);
        if (seams < plate->corner_count) {
            plates_add(&island->rim, index);
        }
    }
    return sixths / 6;
}

static bool is_playable(const Island *island) {
    PlateSet plates = island->all;
    PlateSet home = plates_or(plates_one(PLATE_HEART), island->neighbours[PLATE_HEART]);
    return island->plates[PLATE_HEART].corner_count >= HEART_SIDES_MIN &&
           !plates_any(plates_and(home, island->rim)) &&
           plates_equal(island_take_chunk(island, &plates), island->all);
}

/* Does the five steps once. Returns false if the result breaks a promise of island.h. */
static bool draft(Island *island, const IslandRecipe *recipe, int32_t strength, Random *random) {
    Outline outline;
    outline_shape(&outline, recipe, strength, random);

    Sites sites;
    int32_t plate_count = random_between(random, recipe->plates_min, recipe->plates_max);
    int32_t variation = recipe->size_variation * strength / OUTLINE_FULL_STRENGTH;
    sites_scatter(&sites, &outline, plate_count, variation, random);
    if (!sites_add_border(&sites, &outline, random)) {
        return false;
    }

    Mesh mesh;
    memset(island, 0, sizeof *island);
    island->plate_count = plate_count;
    island->site_count = sites.count;
    if (!mesh_build(&mesh, &sites) || !cells_cut(island->plates, plate_count, &mesh)) {
        return false;
    }
    cells_relax(&sites, island->plates);

    if (!mesh_update(&mesh, &sites) || !cells_cut(island->plates, plate_count, &mesh)) {
        return false;
    }
    for (int32_t site = 0; site < sites.count; site++) {
        island->sites[site] = grid_to_vec2(sites.points[site]);
    }
    int32_t pieces_less_lakes = find_neighbours(island);
    links_fill(island);
    return pieces_less_lakes == 1 && is_playable(island);
}

void island_generate(Island *island, const IslandRecipe *recipe, uint32_t seed) {
    Random random = random_stream(seed, STREAM_ISLAND);
    int32_t strength = OUTLINE_FULL_STRENGTH;
    for (int32_t drafts = 1; !draft(island, recipe, strength, &random); drafts++) {
        if (drafts >= FAITHFUL_DRAFTS && strength > 0) {
            strength--;
        }
    }
    buckets_fill(island);
}
