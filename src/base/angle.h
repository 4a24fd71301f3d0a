/* Angles are integers. We use our own tables because libfixmath's trigonometry is coarse, and its
 * caches make results depend on earlier calls. */
#pragma once

#include <libfixmath/fix16.h>
#include <stdint.h>

/* A full turn is 65536. Angle 0 is +x (right on screen); a quarter turn is +z (down on screen). */
typedef uint16_t Angle;

enum { ANGLE_EIGHTH = 0x2000, ANGLE_QUARTER = 0x4000, ANGLE_HALF = 0x8000 };

/* Both results are within 2/65536 of the true value, and are exact at quarter turns. */
fix16_t angle_sin(Angle angle);
fix16_t angle_cos(Angle angle);

/* Returns the angle of any vector (x, z), to within 2 units. The zero vector gives 0. */
Angle angle_of(int32_t x, int32_t z);

/* Returns the shortest turn from `from` to `to`, in -32768..32767. */
static inline int32_t angle_turn(Angle from, Angle to) {
    return (int32_t)(Angle)(to - from + ANGLE_HALF) - ANGLE_HALF;
}
