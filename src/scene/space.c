#include "scene/space.h"

Transform transform_chain(const Transform *outer, const Transform *inner) {
    return (Transform){transform_turn(outer, inner->x), transform_turn(outer, inner->y),
                       transform_turn(outer, inner->z), transform_point(outer, inner->origin)};
}

Transform transform_facing(Angle facing) {
    Vec3 ahead = vec3_polar(facing, ONE);
    return (Transform){{ahead.z, 0, -ahead.x}, {0, ONE, 0}, ahead, {0, 0, 0}};
}

Transform transform_lean(int32_t angle) {
    Vec3 turn = vec3_polar(angle, ONE);
    return (Transform){{ONE, 0, 0}, {0, turn.x, turn.z}, {0, -turn.z, turn.x}, {0, 0, 0}};
}

static Transform holding_still(Transform t, Vec3 point) {
    t.origin = vec3_sub(point, transform_turn(&t, point));
    return t;
}

Transform transform_tip(Vec3 pivot, Angle towards, int32_t angle) {
    Transform out = transform_facing(towards);
    Transform back = transform_facing((Angle)(ANGLE_HALF - towards));
    Transform lean = transform_lean(angle);
    Transform leant = transform_chain(&lean, &back);
    return holding_still(transform_chain(&out, &leant), pivot);
}

Transform transform_shrink(Vec3 centre, int32_t size) {
    int32_t axis = size * (ONE / WHOLE);
    return holding_still((Transform){{axis, 0, 0}, {0, axis, 0}, {0, 0, axis}, {0, 0, 0}}, centre);
}

Vec3 space_normal(const Vec3 *corners, int32_t count) {
    Vec3 sum = {0, 0, 0};
    for (int32_t i = 2; i < count; i++) {
        Vec3 a = vec3_sub(corners[i], corners[0]);
        Vec3 b = vec3_sub(corners[i - 1], corners[0]);
        sum = vec3_add(sum,
                       (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x});
    }
    while ((int_abs(sum.x) | int_abs(sum.y) | int_abs(sum.z)) >= ONE) {
        sum = (Vec3){sum.x / 2, sum.y / 2, sum.z / 2};
    }
    /* fix16_sqrt of a raw integer is 256 times its root. */
    int32_t length = int_max(fix16_sqrt(vec3_dot(sum, sum)) >> 8, 1);
    return (Vec3){sum.x * ONE / length, sum.y * ONE / length, sum.z * ONE / length};
}
