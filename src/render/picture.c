#include "render/picture.h"

#include "ui/hud.h"

#include <stdlib.h>
#include <string.h>

struct Picture {
    Stage *stage;
    Scene *scene;
    Hud *hud;
    HudView hud_view; /* of the last frame */
};

Picture *picture_create(int32_t width, int32_t height, Depth depth) {
    Picture *picture = calloc(1, sizeof *picture);
    if (!picture) {
        return NULL;
    }
    picture->stage = stage_create(width, height, depth);
    picture->scene = scene_create(width, height);
    picture->hud = hud_create(width, height);
    if (!picture->stage || !picture->scene || !picture->hud) {
        picture_destroy(picture);
        return NULL;
    }
    return picture;
}

void picture_destroy(Picture *picture) {
    if (picture) {
        hud_destroy(picture->hud);
        scene_destroy(picture->scene);
        stage_destroy(picture->stage);
        free(picture);
    }
}

Stage *picture_begin(Picture *picture, const Frame *frame, const Match *match,
                     const PictureView *view) {
    HudView hud_view = {view->large_text, view->scene.high_contrast, view->scene.no_flashes};
    bool redraw = view->redraw || memcmp(&hud_view, &picture->hud_view, sizeof hud_view) != 0;
    picture->hud_view = hud_view;
    scene_draw(picture->scene, picture->stage, frame, match, &view->scene, redraw);
    if (!view->no_hud) {
        hud_draw(picture->hud, picture->stage, picture->scene, match, hud_view);
    }
    return picture->stage;
}

const Damage *picture_draw(Picture *picture, const Frame *frame, const Match *match,
                           const PictureView *view) {
    return stage_end(picture_begin(picture, frame, match, view));
}

Stage *picture_stage(const Picture *picture) {
    return picture->stage;
}

Scene *picture_scene(const Picture *picture) {
    return picture->scene;
}
