/* This module has 3D points and transforms, in plain integers. In the world, x is to the right, y
 * is up and z is towards the viewer. */
#pragma once

#include "base/integer.h"
#include "base/vec2.h"

enum {
    METRE = 256, /* A metre, which is one unit of a Vec2, has this many steps. */
    ONE_BITS = 14,
    ONE = 1 << ONE_BITS, /* An axis is this long. With points under 128 m, sums fit 32 bits. */
    WHOLE = 256,         /* Fractions of a time or a distance go from 0 to this. */
    DEGREE = 182,        /* in Angle units */
};

/* Converts a length in centimetres to steps. */
#define CM(n) ((n)*METRE / 100)

typedef struct {
    int32_t x, y, z;
} Vec3;

/* A transform says where the three axes and the origin go. */
typedef struct {
    Vec3 x, y, z;
    Vec3 origin;
} Transform;

static inline int32_t mix(int32_t from, int32_t to, int32_t fraction) {
    return from + (((to - from) * fraction) >> 8);
}

/* Returns how far `elapsed` is through `duration`, clamped to 0..WHOLE. */
static inline int32_t progress(int32_t elapsed, int32_t duration) {
    if (elapsed <= 0 || elapsed >= duration) {
        return elapsed >= duration ? WHOLE : 0;
    }
    return (int32_t)(((uint32_t)elapsed << 8) / (uint32_t)duration);
}

static inline int32_t ease_in(int32_t fraction) {
    return (fraction * fraction) >> 8;
}

static inline int32_t ease_out(int32_t fraction) {
    return WHOLE - ease_in(WHOLE - fraction);
}

/* Returns a parabola that is 0 at both ends and WHOLE in the middle. */
static inline int32_t arch(int32_t fraction) {
    return (fraction * (WHOLE - fraction)) >> 6;
}

/* Returns sin(angle) * size. The size must be under 128 m. */
static inline int32_t swing(int32_t angle, int32_t size) {
    return ((angle_sin((Angle)angle) >> 2) * size) >> ONE_BITS;
}

static inline Vec3 vec3_at(Vec2 ground, int32_t height) {
    return (Vec3){ground.x >> 8, height, ground.z >> 8};
}

static inline Vec3 vec3_add(Vec3 a, Vec3 b) {
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b) {
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 vec3_raised(Vec3 v, int32_t by) {
    return (Vec3){v.x, v.y + by, v.z};
}

static inline Vec3 vec3_mix(Vec3 from, Vec3 to, int32_t fraction) {
    return (Vec3){mix(from.x, to.x, fraction), mix(from.y, to.y, fraction),
                  mix(from.z, to.z, fraction)};
}

static inline int32_t vec3_dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/* Returns a horizontal vector. */
static inline Vec3 vec3_polar(int32_t angle, int32_t length) {
    return (Vec3){swing(angle + ANGLE_QUARTER, length), 0, swing(angle, length)};
}

/* Transforms a direction, so the origin is not added. */
static inline Vec3 transform_turn(const Transform *t, Vec3 v) {
    return (Vec3){(t->x.x * v.x + t->y.x * v.y + t->z.x * v.z) >> ONE_BITS,
                  (t->x.y * v.x + t->y.y * v.y + t->z.y * v.z) >> ONE_BITS,
                  (t->x.z * v.x + t->y.z * v.y + t->z.z * v.z) >> ONE_BITS};
}

/* Reverses transform_turn. The transform must not scale. */
static inline Vec3 transform_turn_back(const Transform *t, Vec3 v) {
    return (Vec3){vec3_dot(t->x, v) >> ONE_BITS, vec3_dot(t->y, v) >> ONE_BITS,
                  vec3_dot(t->z, v) >> ONE_BITS};
}

static inline Vec3 transform_point(const Transform *t, Vec3 v) {
    return vec3_add(transform_turn(t, v), t->origin);
}

/* Returns the transform that applies `inner` first and then `outer`. */
Transform transform_chain(const Transform *outer, const Transform *inner);

/* Turns about y, so that +z comes to point along `facing`. */
Transform transform_facing(Angle facing);

/* Leans +y towards +z. */
Transform transform_lean(int32_t angle);

/* Leans +y towards the level direction `towards`, about a line through `pivot`. */
Transform transform_tip(Vec3 pivot, Angle towards, int32_t angle);

/* Scales by `size` / WHOLE about `centre`. */
Transform transform_shrink(Vec3 centre, int32_t size);

/* Returns the normal, of length about ONE, on the side from which `corners` go clockwise. */
Vec3 space_normal(const Vec3 *corners, int32_t count);
