/* Integer angles. libfixmath's trigonometry is coarse and its caches make results depend on earlier
 * calls, so these use tables of our own. */
#pragma once

#include <libfixmath/fix16.h>
#include <stdint.h>

/* 65536 to a turn. 0 is +x (right on screen); a quarter turn is +z (down on screen). */
typedef uint16_t Angle;

enum { ANGLE_EIGHTH = 0x2000, ANGLE_QUARTER = 0x4000, ANGLE_HALF = 0x8000 };

/* Within 2/65536 of the true value, and exact at quarter turns. */
fix16_t angle_sin(Angle angle);
fix16_t angle_cos(Angle angle);

/* The angle of the vector (x, z), at any scale, within 2 units; 0 for the zero vector. */
Angle angle_of(int32_t x, int32_t z);

/* The shortest turn from `from` to `to`: -32768..32767. */
static inline int32_t angle_turn(Angle from, Angle to) {
    return (int32_t)(Angle)(to - from + ANGLE_HALF) - ANGLE_HALF;
}
