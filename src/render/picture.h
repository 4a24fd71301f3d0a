/* A picture draws a match: the scene, with the HUD over it. The game, the commands and the
 * benchmarks all draw through it, so that they agree on every frame's checksum. */
#pragma once

#include "scene/scene.h"

/* A zeroed PictureView is the standard view. */
typedef struct {
    SceneView scene;
    bool large_text, no_hud;
    bool redraw; /* The frame is drawn from nothing. The pixels are the same. */
} PictureView;

typedef struct Picture Picture;

/* Returns NULL when memory is short. */
Picture *picture_create(int32_t width, int32_t height, Depth depth);
void picture_destroy(Picture *picture);

/* Puts the scene and the HUD on the stage. The caller may add overlays, and then calls
 * stage_end. */
Stage *picture_begin(Picture *picture, const Frame *frame, const Match *match,
                     const PictureView *view);

/* Calls picture_begin and stage_end, with no overlays. */
const Damage *picture_draw(Picture *picture, const Frame *frame, const Match *match,
                           const PictureView *view);

/* Overlays and stage_visit need the stage. scene_project and scene_ground_at need the scene. */
Stage *picture_stage(const Picture *picture);
Scene *picture_scene(const Picture *picture);
