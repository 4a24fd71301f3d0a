#include "base/angle.h"

#include "base/angle_tables.h"

fix16_t angle_sin(Angle angle) {
    int32_t folded = angle & (ANGLE_HALF - 1);
    if (folded > ANGLE_QUARTER) {
        folded = ANGLE_HALF - folded;
    }
    const int32_t *entry = &SINE[folded >> 6];
    fix16_t size = entry[0] + (((entry[1] - entry[0]) * (folded & 63) + 32) >> 6);
    return angle >= ANGLE_HALF ? -size : size;
}

fix16_t angle_cos(Angle angle) {
    return angle_sin((Angle)(angle + ANGLE_QUARTER));
}

static uint32_t magnitude(int32_t value) {
    return value < 0 ? 0U - (uint32_t)value : (uint32_t)value;
}

/* atan(small / large) for 0 <= small <= large, with one 32-bit division. */
static int32_t first_octant(uint32_t small, uint32_t large) {
    int excess = 16 - __builtin_clz(large | 1);
    if (excess > 0) {
        small >>= excess;
        large >>= excess;
    }
    if (large == 0) {
        return 0;
    }
    int32_t ratio = (int32_t)((small << 16) / large);
    const uint16_t *entry = &ARCTANGENT[ratio >> 10];
    return entry[0] + (((entry[1] - entry[0]) * (ratio & 1023) + 512) >> 10);
}

Angle angle_of(int32_t x, int32_t z) {
    uint32_t across = magnitude(x);
    uint32_t down = magnitude(z);
    int32_t angle =
        down <= across ? first_octant(down, across) : ANGLE_QUARTER - first_octant(across, down);
    if (x < 0) {
        angle = ANGLE_HALF - angle;
    }
    return (Angle)(z < 0 ? -angle : angle);
}
