/* Models are flat-shaded, and are read from data/models. A model is a few convex parts. Three
 * amounts move each part: the gait, the wind-up and the act. docs/art.md has the format. */
#pragma once

#include "scene/scene_canvas.h"

enum {
    MODEL_PART_MAX = 14,
    MODEL_POINT_MAX = 96,
    MODEL_FACE_MAX = 96,
    MODEL_PAINT_MAX = 8,
    MODEL_TONES = 4,
    PART_POINT_MAX = 24,
    PART_DOT_MAX = 3,
    FACE_CORNER_MAX = 6,
    POSE_FULL = 8,
};
_Static_assert(MODEL_POINT_MAX <= 256 && MODEL_FACE_MAX <= 256, "a Part counts them in bytes");
_Static_assert((int)PART_POINT_MAX <= HULL_MAX, "a part's outline is the hull of its points");

typedef enum { MOTION_GAIT, MOTION_WIND, MOTION_ACT, MOTION_COUNT } MotionKind;

/* A motion is how far a part moves and leans when an amount is POSE_FULL. */
typedef struct {
    int16_t x, y, z;
    int16_t lean; /* The part leans forwards about its pivot, in Angle units. */
} Motion;

typedef struct {
    int8_t normal[3]; /* The normal has length 64. */
    uint8_t paint;
    uint8_t count;
    uint8_t corners[FACE_CORNER_MAX]; /* These index the points of the face's part. */
} Face;

/* A dot is an eye. It is a square of whole pixels, so that it shows at any size. */
typedef struct {
    Vec3 at;
    int32_t size;
    Colour colour;
} Dot;

typedef struct {
    uint8_t first_point, point_count, first_face, face_count;
    bool outlined;
    Vec3 pivot, centre; /* The points and the centre are relative to the pivot. */
    Motion motions[MOTION_COUNT];
    int32_t dot_count;
    Dot dots[PART_DOT_MAX];
} Part;

/* A gait describes how one kind of enemy walks. */
typedef struct {
    int32_t step_bits; /* A pose lasts 1 << step_bits ticks, and a stride is eight poses. */
    int32_t hop, girth, height;
} Gait;

/* A model has its feet at the origin, and faces +z. */
typedef struct {
    int32_t part_count;
    Part parts[MODEL_PART_MAX];
    int16_t points[MODEL_POINT_MAX][3];
    Face faces[MODEL_FACE_MAX];
    Colour paints[MODEL_PAINT_MAX][MODEL_TONES];
    Gait gait;
} Model;

/* A pose is all that a model's shapes depend on, so it can serve as a stage item's cache key. */
typedef struct {
    Vertex feet;
    int32_t scale; /* camera_scale gives this value. */
    Angle facing;
    int16_t lean;
    int8_t amounts[MOTION_COUNT]; /* -POSE_FULL..POSE_FULL */
    bool see_through;
    bool haloed; /* The outline is light inside and dark outside. */
} Pose;

bool model_read(Model *model, Text text, Error *error);

/* Draws a model. `to_view` turns the ground that it stands on into view space. A model is small and
 * far away, so all of it is drawn at one scale. */
void model_draw(const SceneCanvas *canvas, const Model *model, const Transform *to_view,
                const Pose *pose);
