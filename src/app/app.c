#include "app/app.h"

#include "app/routes.h"
#include "app/snapshot.h"
#include "app/view.h"

#include <stdlib.h>
#include <string.h>

struct App {
    Shared shared;
    ScreenStack screens;
    View view;
    AppRequests requests;
    SnapshotCache snapshot_cache;
    Settings saved_settings; /* A tick saves the settings when they differ from this copy. */
};

static bool start_watching(App *app, const AppOptions *options, Error *error) {
    Shared *shared = &app->shared;
    if (!viewer_open(&shared->viewer, options->replay_path, &shared->notices, error)) {
        return false;
    }
    const Replay *replay = &shared->viewer.indexed->replay;
    if (options->ghost_path) {
        if (!rival_pick(&shared->rival, options->ghost_path, &replay->rules, true, error)) {
            return false;
        }
        if (!ghost_suits(&shared->rival.ghost, replay->setup)) {
            return error_set(error, "%s: a ghost must have the replay's mode, island and seed",
                             options->ghost_path);
        }
    }
    int32_t length = playback_length(shared->viewer.indexed->playback);
    if (options->paused && options->tick >= length) {
        return error_set(error, "%s: tick %d is past the end; the last is %d", options->replay_path,
                         (int)options->tick, (int)length - 1);
    }
    shared->viewer.speed.frozen = options->paused;
    viewer_seek(&shared->viewer, options->paused ? options->tick + 1 : 1);
    screens_follow(&app->screens, route_watch(shared));
    return true;
}

static bool start_playing(App *app, const AppOptions *options, Error *error) {
    Shared *shared = &app->shared;
    Ghost *ghost = &shared->rival.ghost;
    if ((options->ghost_path && !rival_pick(&shared->rival, options->ghost_path, &shared->rules,
                                            options->rules != NULL, error)) ||
        (options->record_path && !store_copy_runs_to(shared->store, options->record_path, error))) {
        return false;
    }
    shared->practice.wanted = options->practice;
    MatchSetup setup = ghost->indexed ? ghost->indexed->replay.setup : options->setup;
    screens_follow(&app->screens, options->puzzle
                                      ? route_play_puzzle_unasked(shared, options->puzzle)
                                      : route_play_unasked(shared, setup));
    return true;
}

static bool start(App *app, const AppOptions *options, Error *error) {
    if (options->start == APP_START_TITLE) {
        Route route = route_title(&app->shared);
        route.opens = app->shared.session.has_saved ? SCREEN_OFFER : SCREEN_NONE;
        screens_follow(&app->screens, route);
        return true;
    }
    return (options->start == APP_START_WATCH ? start_watching : start_playing)(app, options,
                                                                                error);
}

App *app_create(const AppOptions *options, Error *error) {
    App *app = calloc(1, sizeof *app);
    if (!app) {
        error_no_memory(error);
        return NULL;
    }
    Shared *shared = app->screens.shared = &app->shared;
    if (options->rules) {
        shared->rules = *options->rules;
        shared->ruleset = RULESET_NEWEST;
        shared->custom_rules = !ruleset_find(&shared->rules, &shared->ruleset);
    } else {
        shared_choose_ruleset(shared, RULESET_NEWEST);
    }
    shared->hosted = options->hosted;
    shared->clean = options->clean;
    shared->pilot = options->pilot;
    shared->pilot_user = options->pilot_user;
    shared->time = options->time;
    shared->session.unrecorded = options->hosted && !options->stored;
    StorePlace place = options->folder ? STORE_FOLDER : STORE_USER;
    if (!shared_open(shared, options->stored ? place : STORE_MEMORY, options->folder) ||
        !app_resize(app, options->width, options->height, options->depth)) {
        error_no_memory(error);
    } else if (start(app, options, error)) {
        app->saved_settings = *shared->settings;
        shared->fade = 0;
        return app;
    }
    app_destroy(app);
    return NULL;
}

void app_destroy(App *app) {
    screens_close_all(&app->screens);
    shared_close(&app->shared);
    view_close(&app->view);
    free(app);
}

void app_event(App *app, const InputEvent *event) {
    input_event(app->shared.input, *event);
    app->view.stale |= event->kind == INPUT_KEY_LABEL; /* Prompts show the key's new name. */
}

void app_interrupt(App *app) {
    app_event(app, &(InputEvent){.kind = INPUT_LOST});
}

static void save_changed_settings(App *app) {
    if (memcmp(&app->saved_settings, app->shared.settings, sizeof(Settings)) != 0) {
        memcpy(&app->saved_settings, app->shared.settings, sizeof(Settings));
        store_save_settings(app->shared.store);
        app->requests.settings_changed = app->view.stale = true;
    }
}

static void ask_for_rumble(AppRequests *requests, const MatchState *state) {
    static const struct {
        uint8_t strength, ticks;
    } RUMBLES[EVENT_KIND_COUNT] = {
        [EVENT_STRIKE] = {110, 6},       [EVENT_CHUNK_GROANS] = {60, 24},
        [EVENT_CHUNK_FELL] = {170, 16},  [EVENT_PLAYER_HURT] = {200, 8},
        [EVENT_PLAYER_FELL] = {255, 24}, [EVENT_HEART_HURT] = {140, 10},
        [EVENT_MATCH_LOST] = {255, 45},
    };
    for (int32_t i = 0; i < state->event_count; i++) {
        uint8_t kind = state->events[i].kind;
        requests->rumble = int_max(requests->rumble, RUMBLES[kind].strength);
        requests->rumble_ticks = int_max(requests->rumble_ticks, RUMBLES[kind].ticks);
    }
}

/* The tune plays on in the settings of a paused match, so that its volume can be heard. */
static bool is_sound_paused(const App *app) {
    const ScreenStack *screens = &app->screens;
    if (app->shared.viewer.indexed) {
        return app->shared.viewer.speed.frozen || screens->count > 1;
    }
    return (screens_have(screens, SCREEN_PAUSE) && !screens_have(screens, SCREEN_SETTINGS)) ||
           screens_have(screens, SCREEN_TOOLS) ||
           (app_playing(app) && app->shared.practice.speed.frozen);
}

static void direct_sound(App *app) {
    const Shared *shared = &app->shared;
    Tune menu_tune = app->screens.open[0].id == SCREEN_ENDING ? TUNE_ENDING : TUNE_TITLE;
    audio_set_volumes(shared->audio, setting_of(shared, SETTING_EFFECTS_VOLUME),
                      setting_of(shared, SETTING_MUSIC_VOLUME));
    audio_set_tune(shared->audio, shows_showcase(shared) ? menu_tune : TUNE_OF_MATCH);
    audio_set_paused(shared->audio, is_sound_paused(app));
    audio_hear(shared->audio, shared->heard);
}

/* Moves on whatever lies behind the top screen and around it. */
static void tick_backdrop(Shared *shared, const Screen *top) {
    if (!shows_showcase(shared)) {
        bool races_best = !shared->viewer.indexed && setting_of(shared, SETTING_GHOST);
        rival_follow(&shared->rival, shared->shown, races_best, shared->store, &shared->notices);
    }
    PlaybackSpeed *speed = shown_speed(shared);
    speed->bar_ticks -= top->kind->backdrop == BACKDROP_MATCH && speed->bar_ticks > 0;
    if (top->kind->backdrop == BACKDROP_SHOWCASE &&
        showcase_tick(&shared->showcase, top->id == SCREEN_TITLE)) {
        shared->fade = FADE_TICKS;
    }
}

void app_tick(App *app, AppTime time) {
    Shared *shared = &app->shared;
    shared->time = time;
    shared->ticked = true;
    shared->heard = NULL;
    shared->fade -= shared->fade > 0;

    InputOptions options = settings_input(shared->settings);
    InputTick input =
        input_tick(shared->input, &options, screens_top(&app->screens)->kind->context);
    if (input_has(input.pressed, ACTION_FULL_SCREEN)) {
        settings_step(shared->settings, SETTING_FULL_SCREEN, 1);
    }
    app->view.wants_screenshot |= input_has(input.pressed, ACTION_SCREENSHOT);
    app->requests.quit |= screens_tick(&app->screens, &input).quits;
    tick_backdrop(shared, screens_top(&app->screens));

    if (shared->heard == &shared->session.match.state && setting_of(shared, SETTING_RUMBLE)) {
        ask_for_rumble(&app->requests, shared->heard);
    }
    save_changed_settings(app);
    shared_take_warnings(shared);
    notices_tick(&shared->notices);
    direct_sound(app);
    view_update(&app->view, &app->screens);
}

const Damage *app_draw(App *app, const Frame *frame) {
    return view_draw(&app->view, &app->screens, frame);
}

void app_sound(App *app, int16_t *samples) {
    audio_render(app->shared.audio, samples);
}

bool app_resize(App *app, int32_t width, int32_t height, Depth depth) {
    return view_resize(&app->view, &app->shared, (Size){width, height}, depth);
}

void app_warn(App *app, const char *message) {
    notices_warn(&app->shared.notices, message);
    view_update(&app->view, &app->screens);
}

void app_remark(App *app, const char *message) {
    notices_say(&app->shared.notices, message);
    view_update(&app->view, &app->screens);
}

AppRequests app_requests(App *app) {
    AppRequests requests = app->requests;
    app->requests = (AppRequests){0};
    return requests;
}

AppTimer app_timer(const App *app) {
    const Session *session = &app->shared.session;
    bool aside = app->shared.viewer.indexed || (session->running && session_is_practice(session));
    AppTimer timer = {.wanted = !aside};
    if (session_sets_bests(session) && !session_resumed(session) &&
        session->match.state.tally.ticks > 0) {
        timer.attempt = session->serial;
        timer.ticks = session->match.state.tally.ticks;
        timer.split_count = session->split_count;
        timer.splits = session->splits;
    }
    return timer;
}

Settings *app_settings(App *app) {
    return app->shared.settings;
}

bool app_still(const App *app) {
    return !app->view.changed && !app->view.stale;
}

bool app_playing(const App *app) {
    return screens_top(&app->screens)->kind->context == CONTEXT_PLAY;
}

const Match *app_match(const App *app) {
    return app->shared.shown;
}

void app_serialize(App *app, Serializer *io) {
    snapshot_serialize(&app->screens, &app->snapshot_cache, io);
    app->view.stale |= io->from != NULL;
}

Shared *app_shared(App *app) {
    return &app->shared;
}

ScreenStack *app_screens(App *app) {
    return &app->screens;
}
