#include "app/snapshot.h"

#include "match/state/serialize.h"

enum { VERSION_1_ISLAND_COUNT = 5, VERSION_1_SETTING_COUNT = 10 };

/* A later game may have more islands or settings, and reads a shorter list into the first ones. */
static int32_t serialize_count(Serializer *io, int32_t count, int32_t in_version_1) {
    return serialize_has(io, 2) ? serialize_number(io, count, 0, count) : in_version_1;
}

static void serialize_medals(uint8_t medals[ISLAND_COUNT], Serializer *io) {
    int32_t count = serialize_count(io, ISLAND_COUNT, VERSION_1_ISLAND_COUNT);
    for (int32_t i = 0; i < ISLAND_COUNT; i++) {
        medals[i] =
            i < count ? (uint8_t)serialize_number(io, medals[i], 0, MEDAL_COUNT - 1) : MEDAL_NONE;
    }
}

static Ruleset serialize_ruleset(Ruleset ruleset, Serializer *io) {
    return serialize_has(io, 2) ? SERIALIZE(io, ruleset, 0, RULESET_COUNT - 1) : RULESET_CLASSIC;
}

/* Version 1 holds no rules, since release 1 had only one set. */
static void serialize_menu_rules(Shared *shared, SnapshotCache *cache, Serializer *io) {
    shared->ruleset = serialize_ruleset(shared->ruleset, io);
    if (!serialize_has(io, 2)) {
        ruleset_load(&shared->rules, RULESET_CLASSIC);
        return;
    }
    const Rules *rules = rules_text_serialize(&cache->menus, &shared->rules, NULL, io);
    if (io->from && !io->failed) {
        shared->rules = *rules;
    }
}

static void serialize_match(Match *match, const Shared *shared, RulesText *kept,
                            const RulesText *menus, Serializer *io) {
    const Rules *rules = serialize_has(io, 2)
                             ? rules_text_serialize(kept, &match->given_rules, menus, io)
                             : &shared->rules;
    match_serialize(match, rules, io);
}

static void serialize_screens(ScreenStack *stack, Serializer *io) {
    SERIALIZE(io, stack->count, 1, SCREEN_DEPTH_MAX);
    for (Screen *screen = stack->open; screen < stack->open + stack->count; screen++) {
        int32_t number = (int32_t)screen->id - SCREEN_TITLE;
        ScreenId id = (ScreenId)(SCREEN_TITLE + SERIALIZE(io, number, 0, SCREEN_COUNT - 2));
        if (io->from) {
            *screen = (Screen){id, screen_kind(id), .shared = stack->shared};
        }
        SERIALIZE(io, screen->age, 0, INT32_MAX);
        SERIALIZE(io, screen->subject, 0, INT32_MAX);
        SERIALIZE_FLAG(io, screen->menu.placed);
        SERIALIZE(io, screen->menu.row, 0, PAGE_ROW_MAX - 1);
        SERIALIZE(io, screen->menu.scroll, 0, PAGE_ROW_MAX - 1);
        SERIALIZE(io, screen->menu.column, 0, MENU_COLUMN_WHOLE - 1);
    }
}

static void serialize_session(Session *session, Serializer *io) {
    SERIALIZE_FLAG(io, session->standard);
    session->ruleset = serialize_ruleset(session->ruleset, io);
    serialize_medals(session->medals, io);
    SERIALIZE(io, session->land_kept, 0, 100);
    SERIALIZE(io, session->earlier.best_ticks, 0, INT32_MAX);
    SERIALIZE(io, session->earlier.best_score, 0, INT32_MAX);
    SERIALIZE_FLAG(io, session->bests.score);
    SERIALIZE_FLAG(io, session->bests.run);
}

/* A match that is neither on show nor waiting is started afresh before it is next seen. */
static void serialize_matches(Shared *shared, SnapshotCache *cache, bool playing, Serializer *io) {
    shared->shown = playing ? &shared->session.match : &shared->showcase.match;
    SERIALIZE_FLAG(io, shared->session.running);
    if (playing || shared->session.running) {
        serialize_match(&shared->session.match, shared, &cache->session, &cache->menus, io);
        serialize_session(&shared->session, io);
    }
    if (!playing) {
        serialize_match(&shared->showcase.match, shared, &cache->showcase, &cache->menus, io);
        bot_serialize(&shared->showcase.bot, &shared->showcase.match, io);
    }
}

static void serialize_screen_states(ScreenStack *stack, Serializer *io) {
    Shared *shared = stack->shared;
    SavedOver over = shows_showcase(shared) ? SAVED_OVER_SHOWCASE : SAVED_OVER_SESSION;
    bool has_chosen = false;
    for (Screen *screen = stack->open; screen < stack->open + stack->count; screen++) {
        serialize_require(io, screen->kind->saved_over & over);
        if (screen->kind->shows_chosen && !has_chosen) {
            has_chosen = true;
            setup_serialize(&shared->chosen, io);
            SERIALIZE_FLAG(io, shared->own_seed);
        }
        if (screen->kind->serialize) {
            screen->kind->serialize(screen, io);
        }
    }
}

/* A setting that an older state lacks takes its default. */
static void serialize_settings(Settings *settings, Serializer *io) {
    Setting hosted[SETTING_COUNT];
    int32_t count = 0;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (group_is_hosted((int32_t)setting_info(setting)->group)) {
            hosted[count++] = setting;
        }
    }
    int32_t stored = serialize_count(io, count, VERSION_1_SETTING_COUNT);
    for (int32_t i = 0; i < count; i++) {
        const SettingInfo *info = setting_info(hosted[i]);
        int32_t *value = &settings->values[hosted[i]];
        *value = i < stored ? serialize_number(io, *value, info->low, info->high) : info->standard;
    }
}

/* The state holds only those parts of a record that a screen shows. */
static void serialize_record(Progress *progress, int32_t index, Serializer *io) {
    Record *record = io->to ? &progress->records[index] : NULL;
    MatchSetup setup = record ? record->setup : (MatchSetup){0};
    setup_serialize(&setup, io);
    Ruleset ruleset = serialize_ruleset(record ? record->ruleset : RULESET_CLASSIC, io);
    if (!serialize_has(io, 2)) {
        serialize_number(io, 0, 0, 1); /* This flag kept a record from being evicted. */
    }
    record = record ? record : progress_record(progress, ruleset, setup);
    io->failed |= !record;
    if (record) {
        SERIALIZE(io, record->best_ticks, 0, INT32_MAX);
        SERIALIZE(io, record->best_score, 0, INT32_MAX);
    }
}

static void serialize_progress(Progress *progress, Serializer *io) {
    SERIALIZE(io, progress->islands_won, 0, ISLAND_COUNT);
    serialize_medals(progress->medals, io);
    int32_t puzzles = serialize_count(io, PUZZLE_COUNT, 0);
    for (int32_t i = 0; i < PUZZLE_COUNT; i++) {
        progress->puzzles[i] =
            i < puzzles ? (uint8_t)serialize_number(io, progress->puzzles[i], 0, MEDAL_GOLD)
                        : MEDAL_NONE;
    }
    progress->expeditions_won =
        serialize_has(io, 2) ? serialize_number(io, progress->expeditions_won, 0, DIFFICULTY_MAX)
                             : 0;
    int32_t count = int_min(progress->record_count, SNAPSHOT_RECORD_MAX);
    SERIALIZE(io, count, 0, SNAPSHOT_RECORD_MAX);
    if (io->from) {
        progress->record_count = 0;
    }
    for (int32_t i = 0; i < count && !io->failed; i++) {
        serialize_record(progress, i, io);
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

/* Lists whose length often changes come last, because front ends store a rewind as differences. */
void snapshot_serialize(ScreenStack *screens, SnapshotCache *cache, Serializer *io) {
    Shared *shared = screens->shared;
    serialize_settings(shared->settings, io);
    serialize_menu_rules(shared, cache, io);
    SERIALIZE(io, shared->fade, 0, FADE_TICKS);
    serialize_screens(screens, io);
    serialize_matches(shared, cache, screens->open[0].id == SCREEN_PLAY, io);
    serialize_screen_states(screens, io);
    serialize_progress(shared->progress, io);
    serialize_notices(&shared->notices, io);
    input_serialize_pad(shared->input, io);
    audio_serialize(shared->audio, io);
    shared->notices.serial += io->from != NULL;
}
