/* A match as pixels: the scene with the HUD over it. The game, the commands and the benchmarks all
 * draw through this, so that they agree on every frame's checksum. */
#pragma once

#include "scene/scene.h"

/* All zero is the standard view. */
typedef struct {
    SceneView scene;
    bool large_text, no_hud;
    bool redraw; /* draws from nothing; the pixels are the same */
} PictureView;

typedef struct Picture Picture;

/* NULL when memory is short. */
Picture *picture_create(int32_t width, int32_t height, Depth depth);
void picture_destroy(Picture *picture);

/* Names the scene's and the HUD's items. The caller may add overlays, and calls stage_end. */
Stage *picture_begin(Picture *picture, const Frame *frame, const Match *match,
                     const PictureView *view);

/* picture_begin and stage_end, with nothing drawn over. */
const Damage *picture_draw(Picture *picture, const Frame *frame, const Match *match,
                           const PictureView *view);

/* For overlays and stage_visit, and for scene_project and scene_ground_at. */
Stage *picture_stage(const Picture *picture);
Scene *picture_scene(const Picture *picture);
