#include "match/coast.h"

#include "island/connect.h"
#include "match/walk.h"

static PlateSet land_of(const Ground *ground) {
    return plates_or(ground->standing, ground->open);
}

PlateSet coast_plates(const Match *match) {
    const Island *island = &match->island;
    const Ground *ground = &match->state.ground;
    PlateSet lost = plates_minus(island->all, land_of(ground));
    PlateSet firm = plates_minus(walk_floor(ground), ground->detaching);
    PlateSet coast = plates_and(firm, plates_or(island->rim, island_around(island, lost)));
    PlateSet outer = plates_minus(coast, coast_home(island));
    return plates_any(outer) ? outer : firm;
}

int32_t coast_headland(const Match *match, PlateSet set, Direction direction) {
    const int16_t *reach = match->tables.reach[direction];
    int32_t furthest = plates_take(&set);
    while (plates_any(set)) {
        int32_t plate = plates_take(&set);
        if (reach[plate] > reach[furthest]) {
            furthest = plate;
        }
    }
    return furthest;
}

/* The longest edge with nothing beyond it; failing that, the longest. */
static int32_t cliff_of(const Match *match, int32_t plate) {
    const Plate *cell = &match->island.plates[plate];
    PlateSet land = land_of(&match->state.ground);
    int32_t cliff = 0;
    int64_t most = -1;
    for (int32_t edge = 0; edge < cell->corner_count; edge++) {
        int32_t beyond = cell->across[edge];
        int64_t merit =
            vec2_distance_squared(cell->corners[edge], plate_edge_point(cell, edge, 256));
        if (beyond >= match->island.plate_count || !plates_has(land, beyond)) {
            merit += INT64_C(1) << 50;
        }
        if (merit > most) {
            most = merit;
            cliff = edge;
        }
    }
    return cliff;
}

void coast_place(const Match *match, Enemy *enemy, int32_t plate, int32_t spot) {
    Vec2 site = match->island.sites[plate];
    Vec2 brink = plate_edge_point(&match->island.plates[plate], cliff_of(match, plate), spot);
    enemy->plate = (uint8_t)plate;
    enemy->facing = vec2_angle(vec2_sub(site, brink));
    enemy->position = walk_between(brink, site, 1, 3);
    enemy->from = walk_ahead(brink, enemy->facing, -ONE_UNIT / 2);
}
