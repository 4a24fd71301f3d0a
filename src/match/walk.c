#include "match/walk.h"

#include "base/integer.h"

#include <string.h>

/* How far ahead a walker needs ground, so that it stops short of the brink. */
enum { TOES = ONE_UNIT / 3 };

int32_t walk_plate_at(const Island *island, PlateSet floor, Vec2 point) {
    int32_t plate = island_plate_at(island, point);
    return plate != PLATE_NONE && plates_has(floor, plate) ? plate : PLATE_NONE;
}

static bool try_step(const Island *island, PlateSet floor, Vec2 *position, uint8_t *plate,
                     Angle heading, fix16_t length) {
    Vec2 next = walk_ahead(*position, heading, length);
    /* Most steps are well inside a plate. */
    if (vec2_distance_squared(next, island->sites[*plate]) < island->buckets.core[*plate] / 2) {
        *position = next;
        return true;
    }
    int32_t under = walk_plate_at(island, floor, next);
    if (under == PLATE_NONE ||
        walk_plate_at(island, floor, walk_ahead(next, heading, TOES)) == PLATE_NONE) {
        return false;
    }
    *position = next;
    *plate = (uint8_t)under;
    return true;
}

/* Bends a heading that runs into the Heartstone along its side. */
static Angle round_stone(Vec2 position, Angle heading) {
    if (!walk_within(position, (Vec2){0, 0}, STONE_CLEARANCE)) {
        return heading;
    }
    Angle outward = vec2_angle(position);
    return (Angle)(outward +
                   int_clamp(angle_turn(outward, heading), -ANGLE_QUARTER, ANGLE_QUARTER));
}

bool walk_step(const Island *island, PlateSet floor, Vec2 *position, uint8_t *plate, Angle heading,
               fix16_t length) {
    /* Every slide gains ground along the heading, so a walker never shuffles to and fro. */
    static const int16_t SLIDES[] = {0, 3600, -3600, 7200, -7200, 10400, -10400, 13600, -13600};
    plates_add(&floor, *plate);
    for (int32_t i = 0; i < COUNT_OF(SLIDES); i++) {
        Angle slide = (Angle)SLIDES[i];
        fix16_t part = i == 0 ? length : length * ((ONE_UNIT + angle_cos(slide)) >> 9) >> 8;
        Angle way = round_stone(*position, (Angle)(heading + slide));
        if (try_step(island, floor, position, plate, way, part)) {
            return true;
        }
    }
    return false;
}

Vec2 walk_landing(const Island *island, int32_t plate, Vec2 point) {
    Vec2 site = island->sites[plate];
    const Plate *cell = &island->plates[plate];
    Vec2 corner = cell->corners[0];
    for (int32_t i = 1; i < cell->corner_count; i++) {
        if (vec2_distance_squared(cell->corners[i], point) < vec2_distance_squared(corner, point)) {
            corner = cell->corners[i];
        }
    }
    return walk_between(site, corner, plate == PLATE_HEART ? 6 : 3, 8);
}

int32_t walk_nearest(const Island *island, PlateSet set, Vec2 point) {
    int32_t nearest = PLATE_HEART;
    int64_t least = INT64_MAX;
    while (plates_any(set)) {
        int32_t plate = plates_take(&set);
        int64_t distance = vec2_distance_squared(island->sites[plate], point);
        if (distance < least) {
            least = distance;
            nearest = plate;
        }
    }
    return nearest;
}

/* Numbers the rings of `allowed` round `ring`, from `step` on, and returns all that it reached. */
static PlateSet spread(const IslandTables *tables, PlateSet ring, PlateSet allowed, int32_t step,
                       uint8_t steps[PLATE_MAX]) {
    PlateSet reached = ring;
    for (; plates_any(ring); step++) {
        PlateSet next = plates_none();
        while (plates_any(ring)) {
            int32_t plate = plates_take(&ring);
            steps[plate] = (uint8_t)int_min(steps[plate], step);
            next = plates_or(next, tables->paths[plate]);
        }
        ring = plates_minus(plates_and(next, allowed), reached);
        reached = plates_or(reached, ring);
    }
    return reached;
}

void route_fill(const Match *match, PlateSet floor, int32_t goal, uint8_t steps[PLATE_MAX]) {
    memset(steps, UINT8_MAX, PLATE_MAX);
    PlateSet reached = spread(&match->tables, plates_one(goal), floor, 0, steps);
    spread(&match->tables, reached, match->island.all, ROUTE_BLOCKED, steps);
}

Vec2 route_waypoint(const Match *match, const uint8_t steps[PLATE_MAX], int32_t plate,
                    Vec2 position, Vec2 goal, int32_t lane) {
    const Plate *cell = &match->island.plates[plate];
    Vec2 best = goal;
    int64_t least = INT64_MAX;
    for (int32_t edge = 0; edge < cell->corner_count; edge++) {
        int32_t next = cell->across[edge];
        if (next >= match->island.plate_count || steps[next] >= steps[plate] ||
            !plates_has(match->tables.paths[plate], next)) {
            continue;
        }
        Vec2 gate = plate_edge_point(cell, edge, 80 + lane * 96 / 256);
        Vec2 site = match->island.sites[next];

        int64_t cost = vec2_distance_squared(position, gate) + vec2_distance_squared(site, goal);
        if (cost < least) {
            least = cost;
            best = walk_between(gate, site, 1, 6);
            /* Nobody can reach a point inside the Heartstone, but anyone can slide round it. */
            if (walk_within(best, (Vec2){0, 0}, STONE_CLEARANCE + TOES)) {
                best = next == PLATE_HEART ? goal : site;
            }
        }
    }
    return best;
}
