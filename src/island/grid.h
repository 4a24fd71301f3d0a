/* The generator works on a grid with 128 steps to a unit. The grid is coarse enough for every
 * geometric test to be exact in 64 bits. */
#pragma once

#include "base/vec2.h"

enum {
    GRID_SHIFT = 9, /* A fix16_t has this many more fraction bits than a GridPoint. */
    GRID_TO_FIX16 = 1 << GRID_SHIFT,
    GRID_UNIT = 65536 >> GRID_SHIFT,
};

typedef struct {
    int32_t x, z;
} GridPoint;

static inline GridPoint grid_add(GridPoint a, GridPoint b) {
    return (GridPoint){a.x + b.x, a.z + b.z};
}

static inline GridPoint grid_sub(GridPoint a, GridPoint b) {
    return (GridPoint){a.x - b.x, a.z - b.z};
}

/* The next two functions do not overflow for vectors of up to 128 units in x and z. */
static inline int32_t grid_square(GridPoint v) {
    return v.x * v.x + v.z * v.z;
}

static inline int32_t grid_cross(GridPoint a, GridPoint b) {
    return a.x * b.z - a.z * b.x;
}

static inline Vec2 grid_to_vec2(GridPoint point) {
    return (Vec2){point.x * GRID_TO_FIX16, point.z * GRID_TO_FIX16};
}
