#include "match/island_tables.h"

#include "base/integer.h"

/* The narrowest edge that an actor walks through, squared, in 32.32. */
static const int64_t PATH_WIDTH_SQUARED = (int64_t)(ONE_UNIT * 3 / 4) * (ONE_UNIT * 3 / 4);

static int32_t next_corner(const Plate *plate, int32_t corner) {
    return corner + 1 == plate->corner_count ? 0 : corner + 1;
}

/* A direction and its opposite are measured together, so that a shared corner is always on the same
 * side of a line for every plate that has it. */
static void measure(IslandTables *tables, const Island *island, Direction direction) {
    int32_t x = angle_cos(direction_angle(direction)) >> 2;
    int32_t z = angle_sin(direction_angle(direction)) >> 2;
    for (int32_t i = 0; i < island->plate_count; i++) {
        const Plate *plate = &island->plates[i];
        int32_t least = INT16_MAX;
        int32_t most = INT16_MIN;
        for (int32_t corner = 0; corner < plate->corner_count; corner++) {
            Vec2 point = plate->corners[corner];
            int32_t along = ((point.x >> 8) * x + (point.z >> 8) * z) >> 14;
            least = int_min(least, along);
            most = int_max(most, along);
        }
        tables->reach[direction][i] = (int16_t)most;
        tables->reach[direction + DIRECTION_COUNT / 2][i] = (int16_t)-least;
    }
}

void island_tables_make(IslandTables *tables, const Island *island) {
    *tables = (IslandTables){0};
    for (int32_t direction = 0; direction < DIRECTION_COUNT / 2; direction++) {
        measure(tables, island, (Direction)direction);
    }
    for (int32_t i = 0; i < island->plate_count; i++) {
        const Plate *plate = &island->plates[i];
        for (int32_t edge = 0; edge < plate->corner_count; edge++) {
            Vec2 end = plate->corners[next_corner(plate, edge)];
            if (plate->across[edge] < island->plate_count &&
                vec2_distance_squared(plate->corners[edge], end) >= PATH_WIDTH_SQUARED) {
                plates_add(&tables->paths[i], plate->across[edge]);
            }
        }
    }
}

PlateSet plates_beyond(const IslandTables *tables, PlateSet set, int32_t plate, Direction facing) {
    PlateSet beyond = plates_none();
    while (plates_any(set)) {
        int32_t other = plates_take(&set);
        if (plate_is_beyond(tables, plate, facing, other)) {
            plates_add(&beyond, other);
        }
    }
    return beyond;
}

PlateSet fault_plates(const IslandTables *tables, const Island *island, int32_t plate,
                      Direction facing) {
    int32_t line = tables->reach[facing][plate];
    PlateSet fault = plates_none();
    PlateSet seen = island->neighbours[plate];
    PlateSet pending = seen;
    while (plates_any(pending)) {
        int32_t next = plates_take(&pending);
        if (tables->reach[facing][next] > line && plate_near_reach(tables, facing, next) <= line) {
            plates_add(&fault, next);
            pending = plates_or(pending, plates_minus(island->neighbours[next], seen));
            seen = plates_or(seen, pending);
        }
    }
    return fault;
}

Vec2 plate_edge_point(const Plate *plate, int32_t edge, int32_t along) {
    Vec2 start = plate->corners[edge];
    Vec2 run = vec2_sub(plate->corners[next_corner(plate, edge)], start);
    return (Vec2){start.x + (run.x * along >> 8), start.z + (run.z * along >> 8)};
}
