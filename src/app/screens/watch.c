/* Watching a replay. */
#include "app/app_state.h"

#include "app/replay_file.h"

bool watch_open(App *app, const char *path, Error *error) {
    Watch *watch = &app->watch;
    watch_close(watch);
    if (!replay_load(&watch->replay, path, error)) {
        return false;
    }
    watch->playback = playback_create(&watch->replay, PLAYBACK_SEEKS);
    if (!watch->playback) {
        return error_no_memory(error);
    }
    screen_start(app, SCREEN_WATCH, playback_match(watch->playback));
    return true;
}

void watch_close(Watch *watch) {
    playback_destroy(watch->playback);
    replay_free(&watch->replay);
    watch->playback = NULL;
    watch->paused = false;
}

static void tick(App *app, const InputTick *input) {
    Watch *watch = &app->watch;
    if (input->menu == MENU_BACK) {
        app->requests.quit = true;
    } else if (input->menu == MENU_ACCEPT || input_has(input->pressed, ACTION_FREEZE)) {
        watch->paused = !watch->paused;
    }
    if (!watch->paused && playback_step(watch->playback)) {
        app->heard = &app->shown->state;
        app_touch(app);
    }
}

const Screen WATCH_SCREEN = {"watch", BACKDROP_MATCH, .tick = tick};
