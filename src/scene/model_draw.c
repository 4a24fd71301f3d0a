#include "scene/model.h"

/* A part's place in view space, relative to the model's feet. */
typedef struct {
    const Part *part;
    Transform to_view;
    const Vertex *vertices;
} PlacedPart;

/* A part, or its outline, which is a backing as far away as the part's furthest point. */
typedef struct {
    int32_t depth;
    int16_t part;
    bool outline;
} DepthEntry;

static Transform part_to_view(const Part *part, const Transform *body, const Pose *pose) {
    Vec3 shift = {0, 0, 0};
    int32_t lean = 0;
    for (int32_t kind = 0; kind < MOTION_COUNT; kind++) {
        const Motion *motion = &part->motions[kind];
        int32_t amount = (int32_t)pose->amounts[kind];
        if (amount != 0) {
            shift =
                vec3_add(shift, (Vec3){motion->x * amount, motion->y * amount, motion->z * amount});
            lean += motion->lean * amount;
        }
    }
    Transform to_view = *body;
    if (lean != 0) {
        Transform leaning = transform_lean(lean / POSE_FULL);
        to_view.y = transform_turn(body, leaning.y);
        to_view.z = transform_turn(body, leaning.z);
    }
    shift = (Vec3){shift.x / POSE_FULL, shift.y / POSE_FULL, shift.z / POSE_FULL};
    to_view.origin = transform_turn(body, vec3_add(part->pivot, shift));
    return to_view;
}

static inline Vertex place_point(const Transform *to_view, const Pose *pose, Vec3 point) {
    Vec3 seen = transform_point(to_view, point);
    return (Vertex){pose->feet.x + scaled(seen.x, pose->scale),
                    pose->feet.y + scaled(seen.y, pose->scale), pose->feet.depth + seen.z};
}

static void draw_dot(const SceneCanvas *canvas, const PlacedPart *placed, const Pose *pose,
                     const Dot *dot) {
    Vec3 outwards = vec3_sub(dot->at, placed->part->centre);
    if (transform_turn(&placed->to_view, outwards).z < 0) {
        Vertex at = place_point(&placed->to_view, pose, dot->at);
        int32_t size =
            int_max((scaled(dot->size, pose->scale) + SUBPIXEL / 2) & -SUBPIXEL, SUBPIXEL);
        at = (Vertex){at.x - size / 2, at.y, at.depth - dot->size};
        scene_line(canvas, at, vertex_moved(at, size, 0), size, dot->colour);
    }
}

static void draw_part(const SceneCanvas *canvas, const Model *model, const PlacedPart *placed,
                      const Pose *pose) {
    const Part *part = placed->part;
    const Transform *to_view = &placed->to_view;
    Vec3 away = {to_view->x.z, to_view->y.z, to_view->z.z};
    Vec3 sun = transform_turn_back(to_view, canvas->camera->sun);
    const Face *face = &model->faces[part->first_face];
    for (const Face *end = face + part->face_count; face < end; face++) {
        Vec3 normal = {face->normal[0] * (ONE / 64), face->normal[1] * (ONE / 64),
                       face->normal[2] * (ONE / 64)};
        if (vec3_dot(normal, away) >= 0) {
            continue;
        }
        Vertex corners[FACE_CORNER_MAX];
        for (int32_t i = 0; i < face->count; i++) {
            corners[i] = placed->vertices[face->corners[i]];
        }
        /* Most faces that the camera sees are lit, so the tones are spread over the lit end. */
        int32_t tone = ease_in(ramp_tone(normal, sun)) * (MODEL_TONES + 1) / WHOLE;
        scene_stencilled(canvas, corners, face->count,
                         model->paints[face->paint][int_min(tone, MODEL_TONES - 1)],
                         pose->see_through ? PATTERN_HALF : PATTERN_SOLID);
    }
    for (int32_t i = 0; i < part->dot_count; i++) {
        draw_dot(canvas, placed, pose, &part->dots[i]);
    }
}

static void insert_by_depth(DepthEntry *far_to_near, int32_t count, DepthEntry layer) {
    for (; count > 0 && far_to_near[count - 1].depth < layer.depth; count--) {
        far_to_near[count] = far_to_near[count - 1];
    }
    far_to_near[count] = layer;
}

void model_draw(const SceneCanvas *canvas, const Model *model, const Transform *to_view,
                const Pose *pose) {
    Transform stance = transform_facing(pose->facing);
    if (pose->lean != 0) {
        Transform leaning = transform_lean(pose->lean);
        stance = transform_chain(&stance, &leaning);
    }
    Transform body = transform_chain(to_view, &stance);

    Vertex vertices[MODEL_POINT_MAX];
    PlacedPart parts[MODEL_PART_MAX];
    DepthEntry layers[2 * MODEL_PART_MAX];
    int32_t count = 0;
    for (int16_t index = 0; index < model->part_count; index++) {
        const Part *part = &model->parts[index];
        PlacedPart *placed = &parts[index];
        *placed = (PlacedPart){part, part_to_view(part, &body, pose), &vertices[part->first_point]};
        int32_t furthest = INT32_MIN;
        for (int32_t i = part->first_point; i < part->first_point + part->point_count; i++) {
            const int16_t *point = model->points[i];
            vertices[i] = place_point(&placed->to_view, pose, (Vec3){point[0], point[1], point[2]});
            furthest = int_max(furthest, vertices[i].depth);
        }
        if (part->outlined && !pose->see_through) {
            insert_by_depth(layers, count++, (DepthEntry){furthest, index, true});
        }
        int32_t middle = pose->feet.depth + transform_point(&placed->to_view, part->centre).z;
        insert_by_depth(layers, count++, (DepthEntry){middle, index, false});
    }
    for (int32_t i = 0; i < count; i++) {
        const PlacedPart *placed = &parts[layers[i].part];
        if (layers[i].outline && pose->haloed) {
            scene_halo(canvas, placed->vertices, placed->part->point_count, layers[i].depth);
        } else if (layers[i].outline) {
            scene_outline(canvas, placed->vertices, placed->part->point_count, layers[i].depth,
                          INK);
        } else {
            draw_part(canvas, model, placed, pose);
        }
    }
}
