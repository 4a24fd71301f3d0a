#include "sdl/game.h"

#include "app/shared.h"
#include "base/integer.h"
#include "sdl/keys.h"

#include <time.h>

enum { QUIET_AFTER = TICKS_PER_SECOND, QUIET_STRIDE = 3, BATTERY_STRIDE = 2 };

static Clock read_clock(void) {
    Uint64 count = SDL_GetPerformanceCounter();
    Uint64 rate = SDL_GetPerformanceFrequency();
    return (Clock){(int64_t)(count / rate * 1000000 + count % rate * 1000000 / rate), time(NULL)};
}

static AppTime app_time(const Pacer *pacer) {
    return (AppTime){pacer->last.utc_seconds, pacer_real_ms(pacer)};
}

static bool apply_settings(Game *game, Error *error) {
    if (!display_apply(&game->display, app_settings(game->app), error)) {
        return false;
    }
    if (texture_is_emulated(&game->display.pane)) {
        app_warn(game->app, "OpenGL has no GPU here, so the picture is slow to show");
    }
    return true;
}

static bool fit(Game *game, Error *error) {
    const Frame *frame = &game->display.pane.frame;
    return !game->display.needs_fit ||
           (display_fit(&game->display, app_settings(game->app), error) &&
            (app_resize(game->app, frame->width, frame->height, frame->depth) ||
             error_no_memory(error)));
}

bool game_open(Game *game, AppOptions options, DisplayOptions display, Error *error) {
    *game = (Game){.display.options = display};
    /* A match that nobody can see must not be recorded. For `watch`, report a bad replay first. */
    bool has_screen = display_start(error);
    if (!has_screen && options.start != APP_START_WATCH) {
        return false;
    }
    options.width = FRAME_WIDTH_MIN; /* until the settings have chosen a window */
    options.height = FRAME_HEIGHT_MIN;
    options.depth = DEPTH_16;
    game->pacer = pacer_start(read_clock());
    options.time = app_time(&game->pacer);
    game->app = app_create(&options, error);
    if (!game->app || !has_screen || !apply_settings(game, error) || !fit(game, error)) {
        return false;
    }
    if (display.frame_log && !frame_log_open(&game->frame_log, &display, error)) {
        return false;
    }
    keys_send_labels(game->app);
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* without it, the keyboard still plays */
    speaker_open(&game->speaker, game->app);
    game->pacer = pacer_start(read_clock());
    return true;
}

/* The save comes first, in case a driver is slow to let go. */
void game_close(Game *game) {
    if (game->speaker.device) {
        SDL_PauseAudioDevice(game->speaker.device, 1);
    }
    if (game->app) {
        app_destroy(game->app);
    }
    frame_log_close(&game->frame_log);
    livesplit_close(&game->livesplit);
    speaker_close(&game->speaker);
    pads_close(&game->pads);
    display_close(&game->display);
    SDL_Quit();
    *game = (Game){0};
}

static void read_events(Game *game) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        game->quiet_ticks = 0;
        game->quit |= event.type == SDL_QUIT;
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            app_interrupt(game->app);
        }
        display_event(&game->display, &event);
        keys_event(&game->display, &event, game->app);
        pads_event(&game->pads, &event, game->app);
        speaker_event(&game->speaker, &event);
    }
}

static bool tick(Game *game, AppTime time, Error *error) {
    speaker_lock(&game->speaker);
    app_tick(game->app, time);
    speaker_unlock(&game->speaker);
    game->quiet_ticks = app_still(game->app) ? int_min(game->quiet_ticks + 1, QUIET_AFTER) : 0;

    AppRequests requests = app_requests(game->app);
    game->quit |= requests.quit;
    if (requests.rumble > 0 && app_settings(game->app)->values[SETTING_RUMBLE]) {
        pads_rumble(&game->pads, requests.rumble, requests.rumble_ticks);
    }
    return !requests.settings_changed || apply_settings(game, error);
}

/* A lab runs the log with nobody at the keys, so the game ends with the replay. */
static bool log_frame(Game *game, Error *error) {
    int32_t ticks = app_match(game->app)->state.now;
    game->quit = ticks == playback_length(app_shared(game->app)->viewer.indexed->playback);
    return frame_log_add(&game->frame_log, &game->display, ticks - 1, error);
}

bool game_step(Game *game, Clock now, Error *error) {
    int64_t before_ms = pacer_real_ms(&game->pacer);
    Pace pace = pacer_take(&game->pacer, now);
    AppTime time = app_time(&game->pacer);
    if (pace.suspended) {
        time.milliseconds = before_ms; /* The pause begins before the gap, and so covers it. */
        app_interrupt(game->app);
    }
    read_events(game);
    for (int32_t i = 0; i < pace.ticks && !game->quit; i++) {
        if (!tick(game, time, error)) {
            return false;
        }
    }
    livesplit_step(&game->livesplit, game->app, time.milliseconds);
    libresplit_step(&game->libresplit, game->app);
    if (!fit(game, error)) {
        return false;
    }
    bool hidden = SDL_GetWindowFlags(game->display.pane.window) & SDL_WINDOW_MINIMIZED;
    if (!game->quit && !hidden && (game->display.exposed || !app_still(game->app))) {
        display_present(&game->display, app_draw(game->app, &game->display.pane.frame));
        return !game->display.options.frame_log || log_frame(game, error);
    }
    return true;
}

int32_t game_stride(Game *game) {
    if (game->quiet_ticks == QUIET_AFTER) {
        return QUIET_STRIDE;
    }
    return app_settings(game->app)->values[SETTING_BATTERY] ? BATTERY_STRIDE : 1;
}

bool game_run(AppOptions options, DisplayOptions display, Error *error) {
    Game game;
    bool fine = game_open(&game, options, display, error);
    while (fine && !game.quit) {
        int32_t sleep = pacer_sleep(&game.pacer, read_clock(), game_stride(&game));
        if (sleep > 0) {
            SDL_Delay((Uint32)sleep);
        }
        fine = game_step(&game, read_clock(), error);
    }
    fine = fine && (!display.frame_log || frame_log_commit(&game.frame_log, error));
    game_close(&game);
    return fine;
}
