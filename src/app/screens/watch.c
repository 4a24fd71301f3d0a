/* Watching a replay, with the controls of a video player. */
#include "app/app_state.h"

enum { SKIP_TICKS = 5 * TICKS_PER_SECOND, REWIND_TICKS = 2 };

bool watch_open(App *app, const char *path, Error *error) {
    IndexedReplay *indexed = indexed_replay_open(path, PLAYBACK_CHECKS, error);
    if (!indexed) {
        return false;
    }
    app->runner.watch = (Watch){.indexed = indexed};
    screen_start(app, SCREEN_WATCH, playback_match(indexed->playback));
    watch_seek(app, 1);
    Desync desync = playback_desync(indexed->playback);
    if (desync.tick >= 0) {
        app_warn(app, string_format("This replay desyncs at tick %d", desync.tick).text);
    }
    return true;
}

void watch_close(Watch *watch) {
    indexed_replay_close(watch->indexed);
    *watch = (Watch){0};
}

void watch_seek(App *app, int32_t ticks) {
    playback_seek(app->runner.watch.indexed->playback, int_max(ticks, 1));
    app_touch(app);
}

static bool is_at_end(const App *app) {
    return app->shown->state.now == playback_length(app->runner.watch.indexed->playback);
}

void watch_leave(App *app) {
    Watch *watch = &app->runner.watch;
    if (!watch->from_browser) {
        app->requests.quit = true;
        return;
    }
    app_go_title(app);
    browser_open(app, true);
}

void watch_take_over(App *app) {
    app_go_take_over(app, &app->runner.watch.indexed->replay, app->shown->state.now);
}

ControlBar watch_bar(const App *app) {
    const Watch *watch = &app->runner.watch;
    bool frozen = watch->tempo.frozen;
    InputOptions options = settings_input(app->settings);
    ControlBar bar = {.indexed = watch->indexed};
    control_bar_add(&bar, input_menu_name(app->input, &options, MENU_ACCEPT),
                    frozen ? "Play" : "Pause", MENU_ACCEPT);
    control_bar_add(&bar, (ControlName){ICON_LEFT}, "", MENU_LEFT);
    control_bar_add(&bar, (ControlName){ICON_RIGHT}, frozen ? "Step" : "Seek", MENU_RIGHT);
    control_bar_add(&bar, (ControlName){ICON_DOWN}, "", MENU_DOWN);
    control_bar_add(&bar, (ControlName){ICON_UP}, "Speed", MENU_UP);
    control_bar_add(&bar, input_menu_name(app->input, &options, MENU_BACK), "Menu", MENU_BACK);
    return bar;
}

/* Drags along the timeline, and returns the press that a click stands for. */
static MenuPress follow_pointer(App *app, const Pointer *pointer) {
    Watch *watch = &app->runner.watch;
    watch->dragging &= pointer->held;
    if (!pointer->clicked && !(watch->dragging && pointer->moved)) {
        return MENU_NONE;
    }
    UiCanvas ui = app_ui(app);
    ControlBar bar = watch_bar(app);
    control_bar_lay_out(&bar, &ui);
    int32_t x = pointer->x / ui.scale;
    int32_t y = pointer->y / ui.scale;
    if (pointer->clicked && (app->clean || app->runner.bar_ticks == 0 || y < bar.band.top)) {
        return MENU_ACCEPT;
    }
    watch->dragging |= y < bar.timeline.bottom;
    if (watch->dragging) {
        watch_seek(app, control_bar_ticks_at(&bar, x));
        return MENU_NONE;
    }
    return control_bar_press_at(&bar, x, y);
}

static int32_t either(bool back, bool forward) {
    return forward - back;
}

/* Steps stop the replay. Skips leave it as it was. */
static void move_about(App *app, const InputTick *input, MenuPress press) {
    Watch *watch = &app->runner.watch;
    int32_t now = app->shown->state.now;
    int32_t across = either(press == MENU_LEFT, press == MENU_RIGHT);
    int32_t steps = either(input_has(input->repeated, ACTION_STEP_BACK),
                           input_has(input->repeated, ACTION_STEP_FORWARD)) -
                    input->pointer.wheel;
    if (steps != 0) {
        watch->tempo.frozen = true;
        watch_seek(app, now + steps);
    } else if (across != 0) {
        watch_seek(app, now + across * (watch->tempo.frozen ? 1 : SKIP_TICKS));
    } else if (input->digit != 0) {
        watch_seek(app, playback_length(watch->indexed->playback) * (input->digit - '0') / 10);
    } else if (input_has(input->pressed, ACTION_RESTART)) {
        watch_seek(app, 1);
    } else if (input_has(input->held, ACTION_REWIND)) {
        watch_seek(app, now - REWIND_TICKS);
    }
}

static void set_speed(App *app, const InputTick *input, MenuPress press) {
    PlaybackSpeed *tempo = &app->runner.watch.tempo;
    int32_t shift = either(press == MENU_DOWN || input_has(input->pressed, ACTION_SLOWER),
                           press == MENU_UP || input_has(input->pressed, ACTION_FASTER));
    bool toggled = press == MENU_ACCEPT || input_has(input->pressed, ACTION_FREEZE) ||
                   input_has(input->pressed, ACTION_PAUSE);
    if (shift != 0 || toggled) {
        speed_shift(tempo, shift, SPEED_FASTEST);
        tempo->frozen = toggled && !tempo->frozen;
        app_touch(app);
    }
    if (toggled && !tempo->frozen && is_at_end(app)) {
        watch_seek(app, 1);
    }
}

static void play_on(App *app) {
    Watch *watch = &app->runner.watch;
    for (int32_t due = speed_take(&watch->tempo); due > 0; due--) {
        if (playback_step(watch->indexed->playback)) {
            app->heard = &app->shown->state;
        } else {
            watch->tempo.frozen = true;
            runner_show_bar(app);
        }
        app_touch(app);
    }
}

static void tick_watch(App *app, const InputTick *input) {
    MenuPress clicked = follow_pointer(app, &input->pointer);
    MenuPress press = clicked != MENU_NONE ? clicked : input->menu;
    MatchSetup unfinished;
    if (press == MENU_BACK && app->clean) {
        watch_leave(app);
    } else if (press == MENU_BACK) {
        watch_menu_open(app, false);
    } else if (input_has(input->pressed, ACTION_TAKE_OVER) && !app->clean) {
        if (app_unfinished(app, &unfinished)) {
            watch_menu_open(app, true);
        } else {
            watch_take_over(app);
        }
    } else {
        Stamp before = app->shown->state.now;
        move_about(app, input, press);
        set_speed(app, input, press);
        if (app->shown->state.now == before && !app->runner.watch.dragging) {
            play_on(app);
        }
        if ((press != MENU_NONE && press != MENU_ERASE) || input->pointer.moved || input->digit) {
            runner_show_bar(app);
        }
    }
}

const Screen WATCH_SCREEN = {"watch", BACKDROP_MATCH, .tick = tick_watch};
