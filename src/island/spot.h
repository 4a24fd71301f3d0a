/* Points on the generator's grid of 128 steps to a unit. The grid is coarse enough for every
 * geometric test to be exact in 64 bits. */
#pragma once

#include "base/vec2.h"

enum {
    SPOT_SHIFT = 9, /* the bits that a fix16_t has over a Spot */
    SPOT_TO_FIX16 = 1 << SPOT_SHIFT,
    SPOT_UNIT = 65536 >> SPOT_SHIFT,
};

typedef struct {
    int32_t x, z;
} Spot;

static inline Spot spot_add(Spot a, Spot b) {
    return (Spot){a.x + b.x, a.z + b.z};
}

static inline Spot spot_sub(Spot a, Spot b) {
    return (Spot){a.x - b.x, a.z - b.z};
}

/* These two hold for vectors of up to 128 units each way. */
static inline int32_t spot_square(Spot v) {
    return v.x * v.x + v.z * v.z;
}

static inline int32_t spot_cross(Spot a, Spot b) {
    return a.x * b.z - a.z * b.x;
}

static inline Vec2 spot_to_vec2(Spot spot) {
    return (Vec2){spot.x * SPOT_TO_FIX16, spot.z * SPOT_TO_FIX16};
}
