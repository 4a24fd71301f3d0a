/* Watching a replay, with the controls of a video player. */
#include "app/app_state.h"

enum { SKIP_TICKS = 5 * TICKS_PER_SECOND, REWIND_TICKS = 2 };

bool watch_open(App *app, const char *path, Error *error) {
    Reel *reel = reel_open(path, PLAYBACK_CHECKS, error);
    if (!reel) {
        return false;
    }
    app->runner.watch = (Watch){.reel = reel};
    screen_start(app, SCREEN_WATCH, playback_match(reel->playback));
    watch_seek(app, 1);
    Desync desync = playback_desync(reel->playback);
    if (desync.tick >= 0) {
        app_warn(app, words_format("This replay desyncs at tick %d", desync.tick).text);
    }
    return true;
}

void watch_close(Watch *watch) {
    reel_close(watch->reel);
    *watch = (Watch){0};
}

void watch_seek(App *app, int32_t ticks) {
    playback_seek(app->runner.watch.reel->playback, int_max(ticks, 1));
    app_touch(app);
}

static bool is_at_end(const App *app) {
    return app->shown->state.now == playback_length(app->runner.watch.reel->playback);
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
    app_go_take_over(app, &app->runner.watch.reel->replay, app->shown->state.now);
}

Deck watch_deck(const App *app) {
    const Watch *watch = &app->runner.watch;
    bool frozen = watch->tempo.frozen;
    InputOptions options = settings_input(app->settings);
    Deck deck = {.reel = watch->reel};
    deck_add(&deck, input_menu_name(app->input, &options, MENU_ACCEPT), frozen ? "Play" : "Pause",
             MENU_ACCEPT);
    deck_add(&deck, (ControlName){ICON_LEFT}, "", MENU_LEFT);
    deck_add(&deck, (ControlName){ICON_RIGHT}, frozen ? "Step" : "Seek", MENU_RIGHT);
    deck_add(&deck, (ControlName){ICON_DOWN}, "", MENU_DOWN);
    deck_add(&deck, (ControlName){ICON_UP}, "Speed", MENU_UP);
    deck_add(&deck, input_menu_name(app->input, &options, MENU_BACK), "Menu", MENU_BACK);
    return deck;
}

/* Drags along the timeline, and returns the press that a click stands for. */
static MenuPress follow_pointer(App *app, const Pointer *pointer) {
    Watch *watch = &app->runner.watch;
    watch->dragging &= pointer->held;
    if (!pointer->clicked && !(watch->dragging && pointer->moved)) {
        return MENU_NONE;
    }
    Pen pen = app_pen(app);
    Deck deck = watch_deck(app);
    deck_lay_out(&deck, &pen);
    int32_t x = pointer->x / pen.scale;
    int32_t y = pointer->y / pen.scale;
    if (pointer->clicked && (app->clean || app->runner.deck_ticks == 0 || y < deck.band.top)) {
        return MENU_ACCEPT;
    }
    watch->dragging |= y < deck.timeline.bottom;
    if (watch->dragging) {
        watch_seek(app, deck_ticks_at(&deck, x));
        return MENU_NONE;
    }
    return deck_press_at(&deck, x, y);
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
        watch_seek(app, playback_length(watch->reel->playback) * (input->digit - '0') / 10);
    } else if (input_has(input->pressed, ACTION_RESTART)) {
        watch_seek(app, 1);
    } else if (input_has(input->held, ACTION_REWIND)) {
        watch_seek(app, now - REWIND_TICKS);
    }
}

static void set_tempo(App *app, const InputTick *input, MenuPress press) {
    Tempo *tempo = &app->runner.watch.tempo;
    int32_t shift = either(press == MENU_DOWN || input_has(input->pressed, ACTION_SLOWER),
                           press == MENU_UP || input_has(input->pressed, ACTION_FASTER));
    bool toggled = press == MENU_ACCEPT || input_has(input->pressed, ACTION_FREEZE) ||
                   input_has(input->pressed, ACTION_PAUSE);
    if (shift != 0 || toggled) {
        tempo_shift(tempo, shift, SPEED_FASTEST);
        tempo->frozen = toggled && !tempo->frozen;
        app_touch(app);
    }
    if (toggled && !tempo->frozen && is_at_end(app)) {
        watch_seek(app, 1);
    }
}

static void play_on(App *app) {
    Watch *watch = &app->runner.watch;
    for (int32_t due = tempo_take(&watch->tempo); due > 0; due--) {
        if (playback_step(watch->reel->playback)) {
            app->heard = &app->shown->state;
        } else {
            watch->tempo.frozen = true;
            runner_show_deck(app);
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
        set_tempo(app, input, press);
        if (app->shown->state.now == before && !app->runner.watch.dragging) {
            play_on(app);
        }
        if ((press != MENU_NONE && press != MENU_ERASE) || input->pointer.moved || input->digit) {
            runner_show_deck(app);
        }
    }
}

const Screen WATCH_SCREEN = {"watch", BACKDROP_MATCH, .tick = tick_watch};
