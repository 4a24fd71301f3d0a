/* Which of the runners' overlays show, and where. The panels stand low at the sides, where the
 * island's rock tapers and leaves sky. */
#include "app/speedrun/panels.h"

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
    view->no_hud |= !app->clean && runner->bar_ticks > 0 && app->shown->state.phase != PHASE_PLAY;
    if (!app_setting(app, SETTING_READOUT)) {
        readout_close(&runner->readout);
    } else if (is_over_match(app)) {
        readout_update(&runner->readout, app->shown, app->width, app->height);
    }
}

/* A see-through figure is easily lost on a small screen. */
static void draw_ghost_mark(const App *app, const UiCanvas *ui) {
    const Ghost *ghost = &app->runner.ghost;
    if (!ghost->shown || ghost->player.state == PLAYER_FALLING) {
        return;
    }
    Point at =
        scene_project(picture_scene(app->picture), ghost->player.position, GHOST_MARK_HEIGHT);
    int32_t cache_key[] = {at.x / SUBPIXEL / ui->scale, at.y / SUBPIXEL / ui->scale};
    if (app_overlay(ui, OVERLAY_GHOST, cache_key, COUNT_OF(cache_key))) {
        Rect mark = rect_at(cache_key[0] - 2, cache_key[1] - 5, 5, 5);
        ui_rounded(ui, mark, COLOUR_EDGE);
        ui_rect(ui, rect_inset(mark, 1, 1), ui->theme->text);
    }
}

/* The panels grow with larger text only where they then leave room. */
static UiCanvas ui_for_panels(const App *app, const UiCanvas *ui) {
    UiCanvas plain = ui_canvas(ui->font, app->width, app->height, false, ui->theme->backed);
    plain.stage = ui->stage;
    return ui->width < PANELS_WIDTH_MIN ? plain : *ui;
}

/* Returns how far down the panels may reach. */
static int32_t draw_tools(const App *app, const UiCanvas *ui, const UiCanvas *panels) {
    const Runner *runner = &app->runner;
    ControlBar bar = {0};
    if (runner->watch.indexed) {
        panel_draw_status(app, panels, "Replay", &runner->watch.tempo);
        bar = watch_bar(app);
    } else if (session_is_practice(&app->session)) {
        panel_draw_status(app, panels, "Practice", &runner->practice.tempo);
        bar = practice_bar(app);
    }
    if (runner->bar_ticks > 0 && bar.key_count > 0) {
        control_bar_lay_out(&bar, ui);
        app_overlay(ui, OVERLAY_CONTROL_BAR, NULL, 0);
        control_bar_draw(&bar, ui);
        return bar.band.top * ui->scale / panels->scale - 3;
    }
    bool playing = app->shown->state.phase == PHASE_PLAY;
    int32_t taken = playing ? BOTTOM : ui->height / 20 + RIBBON_HEIGHT;
    return (ui->height - taken) * ui->scale / panels->scale;
}

void overlays_draw(const App *app, const UiCanvas *ui) {
    if (!is_over_match(app)) {
        return;
    }
    const MatchState *state = &app->shown->state;
    UiCanvas panels = ui_for_panels(app, ui);
    draw_ghost_mark(app, &panels);
    int32_t left_bottom = draw_tools(app, ui, &panels);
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
