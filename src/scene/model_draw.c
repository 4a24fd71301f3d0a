#include "scene/model.h"

/* A part's place in view space, relative to the model's feet. */
typedef struct {
    const Part *part;
    Transform lens;
    int32_t depth;
} Placed;

static Placed place_part(const Part *part, const Transform *body, const Pose *pose) {
    Vec3 shift = {0, 0, 0};
    int32_t lean = 0;
    for (int32_t kind = 0; kind < MOTION_COUNT; kind++) {
        const Motion *motion = &part->motions[kind];
        int32_t amount = (int32_t)pose->amounts[kind];
        shift = vec3_add(shift, (Vec3){motion->x * amount, motion->y * amount, motion->z * amount});
        lean += motion->lean * amount;
    }
    Placed placed = {part, *body, 0};
    if (lean != 0) {
        Transform leaning = transform_lean(lean / POSE_FULL);
        placed.lens.y = transform_turn(body, leaning.y);
        placed.lens.z = transform_turn(body, leaning.z);
    }
    shift = (Vec3){shift.x / POSE_FULL, shift.y / POSE_FULL, shift.z / POSE_FULL};
    placed.lens.origin = transform_turn(body, vec3_add(part->pivot, shift));
    placed.depth = transform_point(&placed.lens, part->centre).z;
    return placed;
}

static Spot place_point(const Transform *lens, const Pose *pose, Vec3 point) {
    Vec3 seen = transform_point(lens, point);
    return (Spot){pose->feet.x + scaled(seen.x, pose->scale),
                  pose->feet.y + scaled(seen.y, pose->scale), pose->feet.depth + seen.z};
}

static void draw_dot(const Brush *brush, const Placed *placed, const Pose *pose, const Dot *dot) {
    Spot at = place_point(&placed->lens, pose, dot->at);
    if (at.depth - pose->feet.depth < placed->depth) {
        int32_t size =
            int_max((scaled(dot->size, pose->scale) + SUBPIXEL / 2) & -SUBPIXEL, SUBPIXEL);
        at = (Spot){at.x - size / 2, at.y, at.depth - dot->size};
        brush_line(brush, at, spot_moved(at, size, 0), size, dot->colour);
    }
}

static void draw_part(const Brush *brush, const Model *model, const Placed *placed,
                      const Pose *pose) {
    const Part *part = placed->part;
    const Transform *lens = &placed->lens;
    Spot spots[PART_POINT_MAX];
    int32_t furthest = 0;
    for (int32_t i = 0; i < part->point_count; i++) {
        const int16_t *point = model->points[part->first_point + i];
        spots[i] = place_point(lens, pose, (Vec3){point[0], point[1], point[2]});
        furthest = int_max(furthest, spots[i].depth);
    }
    if (part->outlined && !pose->see_through) {
        brush_outline(brush, spots, part->point_count, furthest, INK);
    }
    Vec3 away = {lens->x.z, lens->y.z, lens->z.z};
    Vec3 sun = transform_turn_back(lens, brush->camera->sun);
    const Face *face = &model->faces[part->first_face];
    for (const Face *end = face + part->face_count; face < end; face++) {
        Vec3 normal = {face->normal[0] * (ONE / 64), face->normal[1] * (ONE / 64),
                       face->normal[2] * (ONE / 64)};
        if (vec3_dot(normal, away) >= 0) {
            continue;
        }
        Spot corners[FACE_CORNER_MAX];
        for (int32_t i = 0; i < face->count; i++) {
            corners[i] = spots[face->corners[i]];
        }
        /* Most faces that the camera sees are lit, so the tones are spread over the lit end. */
        int32_t tone = ease_in(ramp_tone(normal, sun)) * (MODEL_TONES + 1) / WHOLE;
        tone = int_min(tone, MODEL_TONES - 1);
        brush_stencilled(brush, corners, face->count, model->paints[face->paint][tone],
                         pose->see_through ? PATTERN_HALF : PATTERN_SOLID);
    }
    for (int32_t i = 0; i < part->dot_count; i++) {
        draw_dot(brush, placed, pose, &part->dots[i]);
    }
}

void model_draw(const Brush *brush, const Model *model, const Transform *lens, const Pose *pose) {
    Transform stance = transform_facing(pose->facing);
    if (pose->lean != 0) {
        Transform leaning = transform_lean(pose->lean);
        stance = transform_chain(&stance, &leaning);
    }
    Transform body = transform_chain(lens, &stance);

    Placed parts[MODEL_PART_MAX];
    const Placed *far_to_near[MODEL_PART_MAX];
    for (int32_t i = 0; i < model->part_count; i++) {
        parts[i] = place_part(&model->parts[i], &body, pose);
        int32_t at = i;
        for (; at > 0 && far_to_near[at - 1]->depth < parts[i].depth; at--) {
            far_to_near[at] = far_to_near[at - 1];
        }
        far_to_near[at] = &parts[i];
    }
    for (int32_t i = 0; i < model->part_count; i++) {
        draw_part(brush, model, far_to_near[i], pose);
    }
}
