/* The real game loop on SDL's dummy drivers, with a clock that the test winds. */
#pragma once

#include "sdl/game.h"
#include "support/driver.h"
#include "support/test.h"

#include <stdlib.h>

#define WINDOWED(test) cmocka_unit_test_setup_teardown(test, make_home, remove_home)

static Game game;
static Clock now;
static Path home;

static inline int make_home(void **fixture) {
    (void)fixture;
    home = driver_make_folder();
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    unsetenv("SDL_GAMECONTROLLERCONFIG");
    return 0;
}

static inline int remove_home(void **fixture) {
    (void)fixture;
    game_close(&game);
    driver_remove_folder(&home);
    return 0;
}

/* One pass of the loop, after sleeping for that many ticks. */
static inline void step(int ticks) {
    Error error;
    now.microseconds += 1000 * pacer_sleep(&game.pacer, now, ticks);
    if (!game_step(&game, now, &error)) {
        fail_msg("%s", error.message);
    }
}

static inline void run(int ticks) {
    for (; ticks > 0; ticks -= 30) {
        step(ticks < 30 ? ticks : 30);
    }
}

static inline void open_game(AppStart start) {
    AppOptions options = {
        .start = start, .stored = true, .folder = home.text, .setup = {MODE_ISLAND, 1, 1, 0}};
    Error error;
    if (!game_open(&game, options, (DisplayOptions){.size = {320, 240}}, &error)) {
        fail_msg("%s", error.message);
    }
    now = game.pacer.last;
    step(1);
}

static inline const MatchState *state(void) {
    return &app_match(game.app)->state;
}

static inline void wait_for_play(void) {
    assert_true(app_playing(game.app));
    while (state()->phase == PHASE_ARRIVAL && app_playing(game.app)) {
        run(10);
    }
}

static inline void open_match(void) {
    open_game(APP_START_PLAY);
    wait_for_play();
}

/* The match's last command. */
static inline Command command(void) {
    return app_shared(game.app)->session.command;
}

static inline void send_key(SDL_Scancode key, bool down) {
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = key}});
    step(1);
}

static inline void tap_key(SDL_Scancode key) {
    send_key(key, true);
    send_key(key, false);
}

/* For a call that the game itself makes only within a tick, when the sound's thread is held. */
#define AS_IF_IN_TICK(call)                                                                        \
    do {                                                                                           \
        speaker_lock(&game.speaker);                                                               \
        call;                                                                                      \
        speaker_unlock(&game.speaker);                                                             \
    } while (0)

#define assert_screen(expected) assert_string_equal(app_top(game.app)->kind->name, expected)
