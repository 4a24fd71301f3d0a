#include "app/hosted/snapshot.h"

#include "app/app_state.h"
#include "match/digest.h"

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

static bool has_sound_subject(const OpenScreen *screen) {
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

static void pack_screens(ScreenStack *stack, Packer *packer) {
    uint32_t under = 1U << BOTTOM;
    PACK(packer, stack->count, 1, SCREEN_DEPTH_MAX);
    for (OpenScreen *screen = stack->open; screen < stack->open + stack->count; screen++) {
        PACK(packer, screen->id, 0, SCREEN_COUNT - 1);
        PACK(packer, screen->age, 0, INT32_MAX);
        PACK(packer, screen->subject, 0, INT32_MAX);
        PACK_FLAG(packer, screen->menu.placed);
        PACK(packer, screen->menu.row, 0, PAGE_ROW_MAX - 1);
        PACK(packer, screen->menu.scroll, 0, PAGE_ROW_MAX - 1);
        PACK(packer, screen->menu.column, 0, MENU_COLUMN_WHOLE - 1);
        pack_require(packer, (OPENS_OVER[screen->id] & under) && has_sound_subject(screen));
        under = 1U << screen->id;
    }
}

static void pack_setup(MatchSetup *setup, Packer *packer) {
    PACK(packer, setup->mode, 0, MODE_COUNT - 1);
    PACK(packer, setup->island, 1, ISLAND_COUNT);
    PACK_BITS(packer, setup->seed);
}

/* Rewinding within a match makes no island afresh. */
static void pack_match(Match *match, const Rules *rules, Packer *packer) {
    MatchSetup setup = match->setup;
    size_t at;
    pack_setup(&setup, packer);
    if (!pack_take(packer, STATE_PACKED_SIZE, &at) || packer->failed) {
        return;
    }
    if (packer->to) {
        state_pack(&match->state, packer->to + at);
        return;
    }
    if (setup.mode != match->setup.mode || setup.island != match->setup.island ||
        setup.seed != match->setup.seed) {
        match_start(match, rules, setup);
    }
    Error cause;
    pack_require(packer, match_unpack(match, packer->from + at, &cause));
}

static void pack_session(Session *session, const Rules *rules, Packer *packer) {
    pack_match(&session->match, rules, packer);
    PACK_FLAG(packer, session->standard);
    for (int32_t i = 0; i < ISLAND_COUNT; i++) {
        PACK(packer, session->medals[i], MEDAL_NONE, MEDAL_GOLD);
    }
    PACK(packer, session->land_kept, 0, 100);
    PACK(packer, session->earlier.best_ticks, 0, INT32_MAX);
    PACK(packer, session->earlier.best_score, 0, INT32_MAX);
    PACK_FLAG(packer, session->bests.score);
    PACK_FLAG(packer, session->bests.run);
}

/* A match that is neither on show nor waiting is started afresh before it is next seen. */
static void pack_matches(App *app, Packer *packer) {
    bool playing = app->screens.open[0].id == SCREEN_PLAY;
    app->shown = playing ? &app->session.match : &app->showcase.match;
    PACK_FLAG(packer, app->session.running);
    if (playing || app->session.running) {
        pack_session(&app->session, &app->rules, packer);
    }
    if (!playing) {
        pack_match(&app->showcase.match, &app->rules, packer);
        bot_pack(&app->showcase.bot, &app->showcase.match, packer);
    }
}

static void pack_choices(App *app, Packer *packer) {
    bool replacing = screen_is_open(app, SCREEN_REPLACE);
    pack_require(packer, app->session.running || !replacing);
    if (replacing || screen_is_open(app, SCREEN_ISLANDS)) {
        pack_setup(&app->chosen, packer);
        PACK_FLAG(packer, app->own_seed);
    }
    if (screen_is_open(app, SCREEN_SEED)) {
        pack_text(packer, app->seed_text, sizeof app->seed_text);
    }
}

static void pack_settings(Settings *settings, Packer *packer) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (app_hosts_setting(setting)) {
            const SettingInfo *info = setting_info(setting);
            PACK(packer, settings->values[setting], info->low, info->high);
        }
    }
}

/* Of each record, what a screen shows. */
static void pack_progress(Progress *progress, Packer *packer) {
    PACK(packer, progress->islands_won, 0, ISLAND_COUNT);
    for (int32_t i = 0; i < ISLAND_COUNT; i++) {
        PACK(packer, progress->medals[i], MEDAL_NONE, MEDAL_GOLD);
    }
    PACK(packer, progress->record_count, 0, PROGRESS_RECORD_MAX);
    for (Record *record = progress->records; record < progress->records + progress->record_count;
         record++) {
        pack_setup(&record->setup, packer);
        PACK_FLAG(packer, record->lasting);
        PACK(packer, record->best_ticks, 0, INT32_MAX);
        PACK(packer, record->best_score, 0, INT32_MAX);
    }
}

static void pack_notices(Notices *notices, Packer *packer) {
    PACK(packer, notices->count, 0, NOTICE_QUEUE_MAX);
    PACK(packer, notices->age, 0, PACK_TICKS_MAX);
    for (Notice *notice = notices->queue; notice < notices->queue + notices->count; notice++) {
        PACK_FLAG(packer, notice->warning);
        pack_text(packer, notice->text, sizeof notice->text);
    }
}

/* Lists whose length often changes come last: front ends store a rewind as differences. */
void app_pack(App *app, Packer *packer) {
    pack_settings(app->settings, packer);
    PACK(packer, app->fade, 0, FADE_TICKS);
    pack_screens(&app->screens, packer);
    pack_matches(app, packer);
    pack_choices(app, packer);
    pack_progress(app->progress, packer);
    pack_notices(&app->notices, packer);
    input_pack_pad(app->input, packer);
    audio_pack(app->audio, packer);
    if (packer->from) {
        app->notices.serial++;
        app_touch(app);
    }
}
