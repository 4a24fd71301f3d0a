/* What the rules work out once from an island's geometry: where faults run and where feet fit. */
#pragma once

#include "island/island.h"
#include "match/state.h"

enum { CHART_UNIT = 256 };

typedef struct {
    /* How far each plate's furthest corner lies in each direction, in CHART_UNITs. */
    int16_t reach[DIRECTION_COUNT][PLATE_MAX];
    /* Neighbours across an edge that is wide enough to walk through. */
    PlateSet paths[PLATE_MAX];
} Chart;

void chart_make(Chart *chart, const Island *island);

/* How far a plate's nearest corner lies in `direction`. */
static inline int32_t chart_near(const Chart *chart, Direction direction, int32_t plate) {
    return -chart->reach[direction ^ DIRECTION_COUNT / 2][plate];
}

/* Whether `other` lies wholly beyond the fault of a strike from `plate`. */
static inline bool chart_beyond(const Chart *chart, int32_t plate, Direction facing,
                                int32_t other) {
    return chart_near(chart, facing, other) > chart->reach[facing][plate];
}

/* The plates on the line that runs across `facing`, just beyond `plate`, from coast to coast. The
 * line does not cross a bay. */
PlateSet chart_fault(const Chart *chart, const Island *island, int32_t plate, Direction facing);

/* The point `along`/256 of the way along one of a plate's edges. */
Vec2 chart_edge_point(const Plate *plate, int32_t edge, int32_t along);
