/* Which of the runners' overlays show, and where. The panels stand low at the sides, where the
 * island's rock tapers and leaves sky. */
#include "app/run/panels.h"

enum {
    BOTTOM = 24,        /* that the HUD's meters take */
    RIBBON_HEIGHT = 50, /* the HUD's, at an arrival or an ending */
    PANELS_WIDTH_MIN = 240,
    GHOST_MARK_HEIGHT = 3 * ONE_UNIT,
};

static bool is_over_match(const App *app) {
    return !app->clean && app_screen(app)->backdrop == BACKDROP_MATCH;
}

void overlays_prepare(App *app, PictureView *view) {
    Runner *runner = &app->runner;
    if (!app->clean && runner->ghost.shown) {
        view->scene.ghost = &runner->ghost.player;
    }
    /* The deck would cut a ribbon's words in half. */
    view->no_hud |= !app->clean && runner->deck_ticks > 0 && app->shown->state.phase != PHASE_PLAY;
    if (!app_setting(app, SETTING_READOUT)) {
        readout_close(&runner->readout);
    } else if (is_over_match(app)) {
        readout_update(&runner->readout, app->shown, app->width, app->height);
    }
}

/* A see-through figure is easily lost on a small screen. */
static void draw_ghost_mark(const App *app, const Pen *pen) {
    const Ghost *ghost = &app->runner.ghost;
    if (!ghost->shown || ghost->player.state == PLAYER_FALLING) {
        return;
    }
    Point at =
        scene_project(picture_scene(app->picture), ghost->player.position, GHOST_MARK_HEIGHT);
    int32_t look[] = {at.x / SUBPIXEL / pen->scale, at.y / SUBPIXEL / pen->scale};
    if (app_overlay(pen, OVERLAY_GHOST, look, COUNT_OF(look))) {
        Rect mark = rect_at(look[0] - 2, look[1] - 5, 5, 5);
        pen_rounded(pen, mark, COLOUR_EDGE);
        pen_rect(pen, rect_inset(mark, 1, 1), pen->theme->text);
    }
}

/* The panels grow with larger text only where they then leave room. */
static Pen pen_for_panels(const App *app, const Pen *pen) {
    Pen plain = pen_make(pen->font, app->width, app->height, false, pen->theme->backed);
    plain.stage = pen->stage;
    return pen->width < PANELS_WIDTH_MIN ? plain : *pen;
}

/* Returns how far down the panels may reach. */
static int32_t draw_tools(const App *app, const Pen *pen, const Pen *panels) {
    const Runner *runner = &app->runner;
    Deck deck = {0};
    if (runner->watch.reel) {
        panel_draw_status(app, panels, "Replay", &runner->watch.tempo);
        deck = watch_deck(app);
    } else if (session_is_practice(&app->session)) {
        panel_draw_status(app, panels, "Practice", &runner->practice.tempo);
        deck = practice_deck(app);
    }
    if (runner->deck_ticks > 0 && deck.key_count > 0) {
        deck_lay_out(&deck, pen);
        app_overlay(pen, OVERLAY_DECK, NULL, 0);
        deck_draw(&deck, pen);
        return deck.band.top * pen->scale / panels->scale - 3;
    }
    bool playing = app->shown->state.phase == PHASE_PLAY;
    int32_t taken = playing ? BOTTOM : pen->height / 20 + RIBBON_HEIGHT;
    return (pen->height - taken) * pen->scale / panels->scale;
}

void overlays_draw(const App *app, const Pen *pen) {
    if (!is_over_match(app)) {
        return;
    }
    const MatchState *state = &app->shown->state;
    Pen panels = pen_for_panels(app, pen);
    draw_ghost_mark(app, &panels);
    int32_t left_bottom = draw_tools(app, pen, &panels);
    int32_t right_bottom = left_bottom;
    /* The touch controls have the corners, and themselves show what is pressed. */
    if (app_playing(app) && input_device(app->input) == DEVICE_TOUCH) {
        TouchCircle highest = input_touch_circle(app->input, TOUCH_DASH);
        right_bottom = (highest.y - highest.radius) / panels.scale - 2;
        left_bottom = right_bottom + panels.height / 8;
    } else if (app_setting(app, SETTING_INPUT_DISPLAY) && state->phase == PHASE_PLAY) {
        panel_draw_inputs(app, &panels, right_bottom);
        right_bottom -= PANEL_INPUTS_HEIGHT + 2;
    }
    if (app_setting(app, SETTING_SPLITS)) {
        panel_draw_splits(app, &panels, left_bottom);
    }
    if (app->runner.readout.picture && state->now > 0) {
        panel_draw_readout(app, &panels, right_bottom);
    }
}
