/* A Vec2 is a ground point in 16.16 world units. x is to the right, and z towards the viewer. */
#pragma once

#include "base/angle.h"

typedef struct {
    fix16_t x, z;
} Vec2;

static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return (Vec2){a.x + b.x, a.z + b.z};
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b) {
    return (Vec2){a.x - b.x, a.z - b.z};
}

static inline Vec2 vec2_scale(Vec2 v, fix16_t factor) {
    return (Vec2){fix16_mul(v.x, factor), fix16_mul(v.z, factor)};
}

/* The result is exact, in 32.32 fixed point. */
static inline int64_t vec2_dot(Vec2 a, Vec2 b) {
    return (int64_t)a.x * b.x + (int64_t)a.z * b.z;
}

/* The result is exact 32.32. It is positive if b is less than half a turn past a, by Angle. */
static inline int64_t vec2_cross(Vec2 a, Vec2 b) {
    return (int64_t)a.x * b.z - (int64_t)a.z * b.x;
}

/* The result is exact, in 32.32 fixed point. */
static inline int64_t vec2_distance_squared(Vec2 a, Vec2 b) {
    Vec2 step = vec2_sub(a, b);
    return vec2_dot(step, step);
}

/* The vector must be under 181 units long, so that its square fits a fix16_t. */
static inline fix16_t vec2_length(Vec2 v) {
    return fix16_sqrt((fix16_t)(vec2_dot(v, v) >> 16));
}

static inline Angle vec2_angle(Vec2 v) {
    return angle_of(v.x, v.z);
}

static inline Vec2 vec2_polar(Angle angle, fix16_t length) {
    return vec2_scale((Vec2){angle_cos(angle), angle_sin(angle)}, length);
}
