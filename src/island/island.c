/* The five steps in order, with the last two: relaxing the sites and cutting the plates. */
#include "island/island.h"

#include "base/integer.h"
#include "island/buckets.h"
#include "island/connect.h"
#include "island/delaunay.h"

#include <string.h>

enum {
    STREAM_ISLAND = 0x15A4D,
    /* So many drafts use the recipe as it is. Each later one is calmer, down to a plain disc. */
    FAITHFUL_DRAFTS = 8,
    HEART_SIDES_MIN = 5,
};

/* A plate's corners are the centres of the triangles round its site, from `first_edge` on. */
static bool cut_plate(Plate *plate, const Mesh *mesh, const Vec2 *centres, int32_t first_edge) {
    int32_t count = 0;
    int32_t edge = first_edge;
    do {
        if (count == PLATE_CORNER_MAX || mesh->apex[edge] >= MESH_FRAME) {
            return false;
        }
        plate->corners[count] = centres[edge >> 2];
        plate->across[count++] = (uint8_t)mesh->apex[edge];
        edge = mesh->twin[mesh_previous(edge)];
    } while (edge != first_edge);
    plate->corner_count = (uint8_t)count;
    return true;
}

/* Each plate's last edge faces its lowest neighbour, whatever the layout of the mesh. */
static bool cut_plates(Plate *plates, int32_t plate_count, const Mesh *mesh) {
    Vec2 centres[MESH_TRIANGLE_MAX];
    int32_t lowest[MESH_FRAME + 4]; /* for each site: neighbour << 16 | the edge to it */
    memset(lowest, 0x7F, sizeof lowest);
    for (int32_t triangle = 0; triangle < mesh->triangle_count; triangle++) {
        int32_t edge = 4 * triangle;
        int32_t a = mesh->from[edge];
        int32_t b = mesh->from[edge + 1];
        int32_t c = mesh->from[edge + 2];
        if (int_min(a, int_min(b, c)) >= plate_count) {
            continue;
        }
        if (!mesh_centre(mesh, triangle, &centres[triangle])) {
            return false;
        }
        lowest[a] = int_min(lowest[a], b << 16 | edge);
        lowest[b] = int_min(lowest[b], c << 16 | (edge + 1));
        lowest[c] = int_min(lowest[c], a << 16 | (edge + 2));
    }
    memset(plates, 0, PLATE_MAX * sizeof *plates);
    for (int32_t plate = 0; plate < plate_count; plate++) {
        if (!cut_plate(&plates[plate], mesh, centres, lowest[plate] & 0xFFFF)) {
            return false;
        }
    }
    return true;
}

static Spot corner_spot(Vec2 corner, Spot site) {
    const int32_t half = SPOT_TO_FIX16 / 2;
    return spot_sub((Spot){(corner.x + half) >> SPOT_SHIFT, (corner.z + half) >> SPOT_SHIFT}, site);
}

static Spot centroid(const Plate *plate, Spot site) {
    int64_t weight = 0;
    int64_t x = 0;
    int64_t z = 0;
    Spot a = corner_spot(plate->corners[plate->corner_count - 1], site);
    for (int32_t i = 0; i < plate->corner_count; i++) {
        Spot b = corner_spot(plate->corners[i], site);
        int32_t area = int_max(spot_cross(a, b), 1); /* rounding can turn a tiny edge round */
        weight += 3 * (int64_t)area;
        x += (int64_t)area * (a.x + b.x);
        z += (int64_t)area * (a.z + b.z);
        a = b;
    }
    return weight == 0 ? site
                       : spot_add(site, (Spot){(int32_t)(x / weight), (int32_t)(z / weight)});
}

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

/* One run of the five steps. False if the result breaks a promise of island.h. */
static bool draft(Island *island, const IslandRecipe *recipe, int32_t strength, Random *random) {
    Outline outline;
    outline_shape(&outline, recipe, strength, random);

    Sites sites;
    int32_t plate_count = random_between(random, recipe->plates_min, recipe->plates_max);
    int32_t variation = recipe->size_variation * strength / OUTLINE_FULL_STRENGTH;
    sites_scatter(&sites, &outline, plate_count, variation, random);
    if (!sites_add_ghosts(&sites, &outline, random)) {
        return false;
    }

    Mesh mesh;
    memset(island, 0, sizeof *island);
    island->plate_count = plate_count;
    island->site_count = sites.count;
    if (!mesh_build(&mesh, &sites) || !cut_plates(island->plates, plate_count, &mesh)) {
        return false;
    }
    for (int32_t plate = PLATE_HEART + 1; plate < plate_count; plate++) {
        sites.spots[plate] = centroid(&island->plates[plate], sites.spots[plate]);
    }

    if (!mesh_update(&mesh, &sites) || !cut_plates(island->plates, plate_count, &mesh)) {
        return false;
    }
    for (int32_t site = 0; site < sites.count; site++) {
        island->sites[site] = spot_to_vec2(sites.spots[site]);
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
