#include "match/cut_shape.h"

#include "island/connect.h"
#include "match/enemies/enemy.h"
#include "match/plate_kinds.h"
#include "match/walk.h"

enum { TRIM_AHEAD = 6 * ONE_UNIT };

/* Returns the plates of `set` that lie across a line. The line is `reach` along `direction`. */
static PlateSet crossed_by(const IslandTables *tables, PlateSet set, Direction direction,
                           int32_t reach) {
    PlateSet crossed = plates_none();
    while (plates_any(set)) {
        int32_t plate = plates_take(&set);
        if (tables->reach[direction][plate] > reach &&
            plate_near_reach(tables, direction, plate) <= reach) {
            plates_add(&crossed, plate);
        }
    }
    return crossed;
}

static PlateSet straight_fault(const Match *match, int32_t plate, Direction facing) {
    const IslandTables *tables = &match->tables;
    return match->rules.cut.jumps_bays
               ? crossed_by(tables, match->island.all, facing, tables->reach[facing][plate])
               : fault_plates(tables, &match->island, plate, facing);
}

/* One arm of a bent fault is a straight fault, up to where it meets the other arm. */
static PlateSet arm(const Match *match, int32_t plate, Direction facing, Direction other) {
    const int16_t *reach = match->tables.reach[other];
    PlateSet kept = plates_none();
    for (PlateSet line = straight_fault(match, plate, facing); plates_any(line);) {
        int32_t next = plates_take(&line);
        if (reach[next] > reach[plate]) {
            plates_add(&kept, next);
        }
    }
    return kept;
}

PlateSet cut_shape_fault(const Match *match, int32_t plate, Direction facing) {
    int32_t bend = match->rules.cut.bend;
    if (bend == 0) {
        return straight_fault(match, plate, facing);
    }
    Direction left = direction_add(facing, -bend);
    Direction right = direction_add(facing, bend);
    return plates_or(arm(match, plate, left, right), arm(match, plate, right, left));
}

PlateSet cut_shape_hard_plates(const Match *match) {
    return match->rules.cut.chisels
               ? plates_none()
               : plates_or(plates_of_kind(match, PLATE_BEDROCK), mend_pinned(match));
}

PlateSet cut_shape_trim(const Match *match, PlateSet cracks, PlateSet lost, int32_t plate,
                        Direction facing) {
    const Island *island = &match->island;
    Vec2 ahead = walk_ahead(island->sites[plate], direction_angle(facing), TRIM_AHEAD);
    PlateSet chunk = island_connected(island, lost, plates_one(walk_nearest(island, lost, ahead)));
    return plates_and(cracks, plates_or(chunk, island_around(island, chunk)));
}

PlateSet cut_shape_fork(const Match *match, const Cut *cut, int32_t plate, Direction facing) {
    const IslandTables *tables = &match->tables;
    Direction across = direction_add(facing, DIRECTION_COUNT / 4);
    int32_t middle = (tables->reach[across][plate] + plate_near_reach(tables, across, plate)) / 2;
    PlateSet line = crossed_by(tables, plates_and(cut->holds, cut->lost), across, middle);
    return plates_beyond(tables, line, plate, facing);
}

PlateSet cut_shape_with_banks(const Match *match, const Cut *cut) {
    return plates_or(cut->lost, plates_and(cut->opens, island_around(&match->island, cut->lost)));
}
