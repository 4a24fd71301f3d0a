#include "app/snapshot.h"

#include "app/app_state.h"
#include "match/state/serialize.h"

enum { BOTTOM = SCREEN_COUNT /* stands for the place under the first screen */ };

/* The screens of a hosted app, each with those that it may lie on, as a set of 1 << ScreenId. */
static const uint32_t OPENS_OVER[SCREEN_COUNT] = {
    [SCREEN_TITLE] = 1U << BOTTOM,
    [SCREEN_PLAY] = 1U << BOTTOM,
    [SCREEN_ENDING] = 1U << BOTTOM,
    [SCREEN_MODES] = 1U << SCREEN_TITLE,
    [SCREEN_ISLANDS] = 1U << SCREEN_MODES,
    [SCREEN_SEED] = 1U << SCREEN_ISLANDS,
    [SCREEN_REPLACE] = 1U << SCREEN_MODES | 1U << SCREEN_ISLANDS,
    [SCREEN_PAUSE] = 1U << SCREEN_PLAY,
    [SCREEN_RESULTS] = 1U << SCREEN_PLAY,
    [SCREEN_HELP] = 1U << SCREEN_TITLE | 1U << SCREEN_PAUSE,
    [SCREEN_OPTIONS] = 1U << SCREEN_TITLE | 1U << SCREEN_PAUSE,
    [SCREEN_SETTINGS] = 1U << SCREEN_OPTIONS,
};

bool app_hosts_group(int32_t group) {
    return group == GROUP_SOUND || group == GROUP_ACCESS || group == GROUP_CONTROLS;
}

bool app_hosts_setting(Setting setting) {
    return app_hosts_group((int32_t)setting_info(setting)->group);
}

Progress *app_progress(App *app) {
    return app->progress;
}

static bool has_valid_subject(const OpenScreen *screen) {
    switch (screen->id) {
    case SCREEN_MODES:
        return screen->subject <= MODE_COUNT;
    case SCREEN_HELP:
        return screen->subject < HELP_PAGE_COUNT;
    case SCREEN_ENDING:
        return screen->subject < ENDING_PAGE_COUNT;
    case SCREEN_SETTINGS:
        return app_hosts_group(screen->subject);
    default:
        return screen->subject == 0;
    }
}

static void serialize_screens(ScreenStack *stack, Serializer *io) {
    uint32_t under = 1U << BOTTOM;
    SERIALIZE(io, stack->count, 1, SCREEN_DEPTH_MAX);
    for (OpenScreen *screen = stack->open; screen < stack->open + stack->count; screen++) {
        SERIALIZE(io, screen->id, 0, SCREEN_COUNT - 1);
        SERIALIZE(io, screen->age, 0, INT32_MAX);
        SERIALIZE(io, screen->subject, 0, INT32_MAX);
        SERIALIZE_FLAG(io, screen->menu.placed);
        SERIALIZE(io, screen->menu.row, 0, PAGE_ROW_MAX - 1);
        SERIALIZE(io, screen->menu.scroll, 0, PAGE_ROW_MAX - 1);
        SERIALIZE(io, screen->menu.column, 0, MENU_COLUMN_WHOLE - 1);
        serialize_require(io, (OPENS_OVER[screen->id] & under) && has_valid_subject(screen));
        under = 1U << screen->id;
    }
}

static void serialize_session(Session *session, const Rules *rules, Serializer *io) {
    match_serialize(&session->match, rules, io);
    SERIALIZE_FLAG(io, session->standard);
    for (int32_t i = 0; i < ISLAND_COUNT; i++) {
        SERIALIZE(io, session->medals[i], MEDAL_NONE, MEDAL_GOLD);
    }
    SERIALIZE(io, session->land_kept, 0, 100);
    SERIALIZE(io, session->earlier.best_ticks, 0, INT32_MAX);
    SERIALIZE(io, session->earlier.best_score, 0, INT32_MAX);
    SERIALIZE_FLAG(io, session->bests.score);
    SERIALIZE_FLAG(io, session->bests.run);
}

/* A match that is neither on show nor waiting is started afresh before it is next seen. */
static void serialize_matches(App *app, Serializer *io) {
    bool playing = app->screens.open[0].id == SCREEN_PLAY;
    app->shown = playing ? &app->session.match : &app->showcase.match;
    SERIALIZE_FLAG(io, app->session.running);
    if (playing || app->session.running) {
        serialize_session(&app->session, &app->rules, io);
    }
    if (!playing) {
        match_serialize(&app->showcase.match, &app->rules, io);
        bot_serialize(&app->showcase.bot, &app->showcase.match, io);
    }
}

static void serialize_choices(App *app, Serializer *io) {
    bool replacing = screen_is_open(app, SCREEN_REPLACE);
    serialize_require(io, app->session.running || !replacing);
    if (replacing || screen_is_open(app, SCREEN_ISLANDS)) {
        setup_serialize(&app->chosen, io);
        SERIALIZE_FLAG(io, app->own_seed);
    }
    if (screen_is_open(app, SCREEN_SEED)) {
        serialize_text(io, app->seed_text, sizeof app->seed_text);
    }
}

static void serialize_settings(Settings *settings, Serializer *io) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (app_hosts_setting(setting)) {
            const SettingInfo *info = setting_info(setting);
            SERIALIZE(io, settings->values[setting], info->low, info->high);
        }
    }
}

/* Of each record, what a screen shows. */
static void serialize_progress(Progress *progress, Serializer *io) {
    SERIALIZE(io, progress->islands_won, 0, ISLAND_COUNT);
    for (int32_t i = 0; i < ISLAND_COUNT; i++) {
        SERIALIZE(io, progress->medals[i], MEDAL_NONE, MEDAL_GOLD);
    }
    SERIALIZE(io, progress->record_count, 0, PROGRESS_RECORD_MAX);
    for (Record *record = progress->records; record < progress->records + progress->record_count;
         record++) {
        setup_serialize(&record->setup, io);
        SERIALIZE_FLAG(io, record->lasting);
        SERIALIZE(io, record->best_ticks, 0, INT32_MAX);
        SERIALIZE(io, record->best_score, 0, INT32_MAX);
    }
}

static void serialize_notices(Notices *notices, Serializer *io) {
    SERIALIZE(io, notices->count, 0, NOTICE_QUEUE_MAX);
    SERIALIZE(io, notices->age, 0, SERIALIZE_TICKS_MAX);
    for (Notice *notice = notices->queue; notice < notices->queue + notices->count; notice++) {
        SERIALIZE_FLAG(io, notice->warning);
        serialize_text(io, notice->text, sizeof notice->text);
    }
}

/* Lists whose length often changes come last: front ends store a rewind as differences. */
void app_serialize(App *app, Serializer *io) {
    serialize_settings(app->settings, io);
    SERIALIZE(io, app->fade, 0, FADE_TICKS);
    serialize_screens(&app->screens, io);
    serialize_matches(app, io);
    serialize_choices(app, io);
    serialize_progress(app->progress, io);
    serialize_notices(&app->notices, io);
    input_serialize_pad(app->input, io);
    audio_serialize(app->audio, io);
    if (io->from) {
        app->notices.serial++;
        app_touch(app);
    }
}
