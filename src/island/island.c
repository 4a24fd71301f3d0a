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

/* The centres of a mesh's triangles, each worked out when first needed. */
typedef struct {
    Vec2 points[MESH_TRIANGLE_MAX];
    bool known[MESH_TRIANGLE_MAX];
} Centres;

/* A plate's corners are the centres of the triangles round its site, from `first_edge` on. */
static bool cut_plate(Plate *plate, const Mesh *mesh, Centres *centres, int32_t first_edge) {
    int32_t count = 0;
    int32_t edge = first_edge;
    do {
        int32_t triangle = edge >> 2;
        int32_t back = mesh_previous(edge);
        if (count == PLATE_CORNER_MAX || mesh->from[back] >= MESH_FRAME) {
            return false;
        }
        if (!centres->known[triangle] && !mesh_centre(mesh, triangle, &centres->points[triangle])) {
            return false;
        }
        centres->known[triangle] = true;
        plate->corners[count] = centres->points[triangle];
        plate->across[count++] = mesh->from[back];
        edge = mesh->twin[back];
    } while (edge != first_edge);
    plate->corner_count = (uint8_t)count;
    return true;
}

/* Each plate's last edge faces its lowest neighbour, whatever the layout of the mesh. */
static bool cut_plates(Plate *plates, int32_t plate_count, const Mesh *mesh) {
    uint32_t lowest[MESH_FRAME + 4]; /* for each site: neighbour << 16 | the edge to it */
    memset(lowest, 0xFF, sizeof lowest);
    for (int32_t first = 0; first < 4 * mesh->triangle_count; first += 4) {
        for (int32_t edge = first; edge < first + 3; edge++) {
            uint32_t key = (uint32_t)mesh->from[mesh_next(edge)] << 16 | (uint32_t)edge;
            uint32_t *entry = &lowest[mesh->from[edge]];
            *entry = key < *entry ? key : *entry;
        }
    }
    Centres centres;
    memset(centres.known, 0, sizeof centres.known);
    for (int32_t plate = 0; plate < plate_count; plate++) {
        plates[plate] = (Plate){0};
        if (!cut_plate(&plates[plate], mesh, &centres, (int32_t)(lowest[plate] & 0xFFFF))) {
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

static void find_neighbours(Island *island) {
    island->all = plates_first(island->plate_count);
    for (int32_t index = 0; index < island->plate_count; index++) {
        const Plate *plate = &island->plates[index];
        for (int32_t i = 0; i < plate->corner_count; i++) {
            if (plate->across[i] < island->plate_count) {
                plates_add(&island->neighbours[index], plate->across[i]);
            } else {
                plates_add(&island->rim, index);
            }
        }
    }
}

/* Euler's count: plates - seams + corners where three plates meet = pieces - lakes. */
static int32_t pieces_less_lakes(const Island *island) {
    int32_t seam_sides = 0;
    int32_t inland_corners = 0;
    for (int32_t index = 0; index < island->plate_count; index++) {
        const Plate *plate = &island->plates[index];
        bool seam_before = plate->across[plate->corner_count - 1] < island->plate_count;
        for (int32_t i = 0; i < plate->corner_count; i++) {
            bool seam = plate->across[i] < island->plate_count;
            seam_sides += seam;
            inland_corners += seam && seam_before;
            seam_before = seam;
        }
    }
    return island->plate_count - seam_sides / 2 + inland_corners / 3;
}

static bool is_playable(const Island *island) {
    PlateSet plates = island->all;
    PlateSet home = plates_or(plates_one(PLATE_HEART), island->neighbours[PLATE_HEART]);
    return island->plates[PLATE_HEART].corner_count >= HEART_SIDES_MIN &&
           !plates_any(plates_and(home, island->rim)) &&
           plates_equal(island_take_chunk(island, &plates), island->all) &&
           pieces_less_lakes(island) == 1;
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
    find_neighbours(island);
    links_fill(island);
    return is_playable(island);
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
