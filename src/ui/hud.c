#include "ui/hud_pass.h"

#include <stdlib.h>

struct Hud {
    Font font;
    UiCanvas normal, large;
};

Hud *hud_create(int32_t width, int32_t height) {
    Hud *hud = malloc(sizeof *hud);
    if (hud) {
        font_load(&hud->font);
        hud->normal = ui_canvas(&hud->font, width, height, false, false);
        hud->large = ui_canvas(&hud->font, width, height, true, false);
    }
    return hud;
}

void hud_destroy(Hud *hud) {
    free(hud);
}

void hud_draw(Hud *hud, Stage *stage, const Scene *scene, const Match *match, HudView view) {
    HudPass pass = {
        .words = view.large_text ? hud->large : hud->normal,
        .scene = scene,
        .match = match,
        .state = &match->state,
        .blink = !view.no_flashes && (match->state.now & 16) != 0,
        .flashes = !view.no_flashes,
    };
    pass.meters = pass.words.width >= METERS_WIDTH_MIN ? pass.words : hud->normal;
    pass.meters.stage = pass.words.stage = stage;
    pass.meters.theme = pass.words.theme = theme_get(view.high_contrast);
    pass.field = (Rect){1, METERS_TOP, pass.words.width - 1, pass.words.height - METERS_BOTTOM};

    bool playing = match->state.phase == PHASE_PLAY;
    if (playing && mode_of(match->setup)->puzzle) {
        hud_draw_puzzle(&pass);
        return;
    }
    if (playing) {
        hud_draw_meters(&pass);
    }
    hud_draw_banners(&pass);
    if (playing) {
        hud_draw_labels(&pass);
    }
}
