#include "app/app_state.h"

#include <stdlib.h>
#include <string.h>

static bool start_watching(App *app, const AppOptions *options, Error *error) {
    MatchSetup course;
    if (!watch_open(app, options->replay_path, error)) {
        return false;
    }
    if (options->ghost_path) {
        if (!runner_pick_ghost(app, options->ghost_path, &app->shown->rules, &course, error)) {
            return false;
        }
        if (!setup_is_same_course(course, app->shown->setup)) {
            return error_set(error, "%s: a ghost must have the replay's mode, island and seed",
                             options->ghost_path);
        }
    }
    int32_t length = playback_length(app->runner.watch.indexed->playback);
    if (options->paused && options->tick >= length) {
        return error_set(error, "%s: tick %d is past the end; the last is %d", options->replay_path,
                         (int)options->tick, (int)length - 1);
    }
    app->runner.watch.tempo.frozen = options->paused;
    watch_seek(app, options->paused ? options->tick + 1 : 1);
    runner_enter_match(app);
    return true;
}

static bool start_playing(App *app, const AppOptions *options, Error *error) {
    MatchSetup setup = options->setup;
    const char *ghost = options->ghost_path;
    runner_choose(app, options->practice);
    if ((ghost && !runner_pick_ghost(app, ghost, &app->rules, &setup, error)) ||
        (options->record_path && !store_copy_runs_to(app->store, options->record_path, error))) {
        return false;
    }
    app_set_aside(app);
    app_go_play(app, setup);
    return true;
}

static bool start(App *app, const AppOptions *options, Error *error) {
    app->has_saved = store_saved_match(app->store, &app->saved);
    switch (options->start) {
    case APP_START_WATCH:
        return start_watching(app, options, error);
    case APP_START_PLAY:
        return start_playing(app, options, error);
    default:
        app_go_title(app);
        if (app->has_saved) {
            MatchSetup setup = app->saved.setup;
            if (setup.mode != MODE_CAMPAIGN) {
                showcase_start(&app->showcase, &app->rules, setup.island, setup.seed);
            }
            screen_open(app, SCREEN_OFFER, 0);
        }
        return true;
    }
}

App *app_create(const AppOptions *options, Error *error) {
    App *app = calloc(1, sizeof *app);
    if (!app) {
        error_no_memory(error);
        return NULL;
    }
    if (options->rules) {
        app->rules = *options->rules;
    } else {
        rules_built_in(&app->rules);
    }
    app->hosted = options->hosted;
    app->clean = options->clean;
    app->pilot = options->pilot;
    app->pilot_user = options->pilot_user;
    app->time = options->time;
    font_load(&app->font);
    logo_load(&app->logo);

    StorePlace place = options->folder ? STORE_FOLDER : STORE_USER;
    app->store = store_open(options->stored ? place : STORE_MEMORY, options->folder);
    app->input = input_create();
    app->audio = audio_create();
    if (!app->store || !app->input || !app->audio ||
        !app_resize(app, options->width, options->height, options->depth)) {
        error_no_memory(error);
        app_destroy(app);
        return NULL;
    }
    app->settings = store_settings(app->store);
    app->progress = store_progress(app->store);
    app->session.store = app->store;
    app->session.timed = !options->hosted;
    app->session.unrecorded = options->hosted && !options->stored;
    if (!start(app, options, error)) {
        app_destroy(app);
        return NULL;
    }
    app->fade = 0;
    return app;
}

static void pass_on_warnings(App *app) {
    Error warning;
    while (store_warning(app->store, &warning)) {
        app_warn(app, warning.message);
    }
}

void app_destroy(App *app) {
    session_close(&app->session);
    runner_close(&app->runner);
    if (app->store) {
        store_save_settings(app->store);
        store_save_progress(app->store);
        store_flush(app->store);
        pass_on_warnings(app);
        store_close(app->store);
    }
    picture_destroy(app->picture);
    audio_destroy(app->audio);
    input_destroy(app->input);
    free(app);
}

void app_event(App *app, const InputEvent *event) {
    input_event(app->input, *event);
    if (event->kind == INPUT_KEY_LABEL) {
        app_touch(app); /* prompts name the key afresh */
    }
}

void app_interrupt(App *app) {
    app_event(app, &(InputEvent){.kind = INPUT_LOST});
}

void app_settings_changed(App *app) {
    store_save_settings(app->store);
    app->requests.settings_changed = true;
    app_touch(app);
}

/* The keys that work on every screen. */
static void take_shortcuts(App *app, const InputTick *input) {
    if (input_has(input->pressed, ACTION_FULL_SCREEN)) {
        settings_step(app->settings, SETTING_FULL_SCREEN, 1);
        app_settings_changed(app);
    }
    if (input_has(input->pressed, ACTION_SCREENSHOT)) {
        app->wants_screenshot = true;
        app_touch(app);
    }
}

static Tune tune_wanted(const App *app) {
    if (app->shown != &app->showcase.match) {
        return TUNE_OF_MATCH;
    }
    return screen_is_open(app, SCREEN_ENDING) ? TUNE_ENDING : TUNE_TITLE;
}

static void direct_sound(App *app) {
    /* The tune plays on in the settings, so that its volume can be heard. */
    bool paused = screen_is_open(app, SCREEN_PAUSE) && !screen_is_open(app, SCREEN_SETTINGS);
    paused |= runner_holds_still(app);
    audio_set_volumes(app->audio, app_setting(app, SETTING_EFFECTS_VOLUME),
                      app_setting(app, SETTING_MUSIC_VOLUME));
    audio_set_tune(app->audio, tune_wanted(app));
    audio_set_paused(app->audio, paused);
    audio_hear(app->audio, app->heard);
}

void app_tick(App *app, AppTime time) {
    app->time = time;
    app->heard = NULL;
    app->changed = false;
    if (app->fade > 0) {
        app->fade--;
        app_touch(app);
    }
    InputOptions options = settings_input(app->settings);
    Device device = input_device(app->input);
    InputTick input = input_tick(app->input, &options, app_screen(app)->context);
    if (input_device(app->input) != device) {
        app_touch(app);
    }
    take_shortcuts(app, &input);
    screen_tick(app, &input);
    runner_tick(app);

    if (app_screen(app)->backdrop == BACKDROP_SHOWCASE) {
        if (showcase_tick(&app->showcase, &app->rules, app_top(app)->id == SCREEN_TITLE)) {
            app->fade = FADE_TICKS;
        }
        app_touch(app);
    }
    pass_on_warnings(app);
    if (notices_tick(&app->notices)) {
        app_touch(app);
    }
    direct_sound(app);
}

void app_sound(App *app, int16_t *samples) {
    audio_render(app->audio, samples);
}

void app_warn(App *app, const char *message) {
    if (notices_warn(&app->notices, message)) {
        error_print(message);
        app_touch(app);
    }
}

void app_remark(App *app, const char *message) {
    notices_say(&app->notices, message);
    app_touch(app);
}

ControlName app_button(const App *app, Action action) {
    InputOptions options = settings_input(app->settings);
    return input_action_name(app->input, &options, action);
}

ControlName app_walking_keys(const App *app) {
    ControlName up = app_button(app, ACTION_UP);
    Device device = input_device(app->input);
    if (device == DEVICE_TOUCH) {
        return (ControlName){"Left thumb"};
    }
    if (device == DEVICE_PAD || device == DEVICE_JOYSTICK) {
        return (ControlName){"D-pad"};
    }
    if (strlen(up.text) != 1) {
        return strcmp(up.text, "Up") == 0 ? (ControlName){"Arrows"} : up;
    }
    return (ControlName){{up.text[0], app_button(app, ACTION_LEFT).text[0],
                          app_button(app, ACTION_DOWN).text[0],
                          app_button(app, ACTION_RIGHT).text[0]}};
}

AppRequests app_requests(App *app) {
    AppRequests requests = app->requests;
    app->requests = (AppRequests){0};
    return requests;
}

Settings *app_settings(App *app) {
    return app->settings;
}

bool app_still(const App *app) {
    return !app->changed && !app->stale;
}

bool app_playing(const App *app) {
    return app_screen(app)->context == CONTEXT_PLAY;
}

const Match *app_match(const App *app) {
    return app->shown;
}
