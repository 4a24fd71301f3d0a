/* The rules work out these tables once for each island, to find faults and paths quickly. */
#pragma once

#include "island/island.h"
#include "match/state.h"

enum { REACH_UNIT = 256 };

typedef struct {
    /* This says how far each plate's furthest corner lies in each direction, in 1/256 units. */
    int16_t reach[DIRECTION_COUNT][PLATE_MAX];
    /* These are the neighbours across an edge that is wide enough to walk through. */
    PlateSet paths[PLATE_MAX];
} IslandTables;

void island_tables_make(IslandTables *tables, const Island *island);

/* Returns how far a plate's nearest corner lies in `direction`. */
static inline int32_t plate_near_reach(const IslandTables *tables, Direction direction,
                                       int32_t plate) {
    return -tables->reach[direction ^ DIRECTION_COUNT / 2][plate];
}

/* True if `other` lies wholly beyond the fault of a strike from `plate`. */
static inline bool plate_is_beyond(const IslandTables *tables, int32_t plate, Direction facing,
                                   int32_t other) {
    return plate_near_reach(tables, facing, other) > tables->reach[facing][plate];
}

/* Returns the plates of `set` for which plate_is_beyond is true. */
PlateSet plates_beyond(const IslandTables *tables, PlateSet set, int32_t plate, Direction facing);

/* Returns the plates on the line that runs across `facing`, just beyond `plate`, from coast to
 * coast. The line does not cross a bay. */
PlateSet fault_plates(const IslandTables *tables, const Island *island, int32_t plate,
                      Direction facing);

/* Returns the point `along`/256 of the way along one of a plate's edges. */
Vec2 plate_edge_point(const Plate *plate, int32_t edge, int32_t along);
