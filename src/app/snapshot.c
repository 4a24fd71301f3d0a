#include "app/snapshot.h"

#include "match/state/serialize.h"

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
static void serialize_matches(Shared *shared, bool playing, Serializer *io) {
    shared->shown = playing ? &shared->session.match : &shared->showcase.match;
    SERIALIZE_FLAG(io, shared->session.running);
    if (playing || shared->session.running) {
        serialize_session(&shared->session, &shared->rules, io);
    }
    if (!playing) {
        match_serialize(&shared->showcase.match, &shared->rules, io);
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

static void serialize_settings(Settings *settings, Serializer *io) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingInfo *info = setting_info(setting);
        if (group_is_hosted((int32_t)info->group)) {
            SERIALIZE(io, settings->values[setting], info->low, info->high);
        }
    }
}

/* The state holds only those parts of each record that a screen shows. */
static void serialize_progress(Progress *progress, Serializer *io) {
    SERIALIZE(io, progress->islands_won, 0, ISLAND_COUNT);
    for (int32_t i = 0; i < ISLAND_COUNT; i++) {
        SERIALIZE(io, progress->medals[i], MEDAL_NONE, MEDAL_GOLD);
    }
    int32_t count = int_min(progress->record_count, 200);
    SERIALIZE(io, count, 0, 200);
    for (int32_t i = 0; i < count; i++) {
        Record record = io->from ? (Record){0} : progress->records[i];
        bool lasting = false;
        setup_serialize(&record.setup, io);
        SERIALIZE_FLAG(io, lasting);
        SERIALIZE(io, record.best_ticks, 0, INT32_MAX);
        SERIALIZE(io, record.best_score, 0, INT32_MAX);
        if (io->from) {
            progress_merge(progress, &(Progress){.record_count = 1, .records = &record});
        }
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
void snapshot_serialize(ScreenStack *screens, Serializer *io) {
    Shared *shared = screens->shared;
    serialize_settings(shared->settings, io);
    SERIALIZE(io, shared->fade, 0, FADE_TICKS);
    serialize_screens(screens, io);
    serialize_matches(shared, screens->open[0].id == SCREEN_PLAY, io);
    serialize_screen_states(screens, io);
    serialize_progress(shared->progress, io);
    serialize_notices(&shared->notices, io);
    input_serialize_pad(shared->input, io);
    audio_serialize(shared->audio, io);
    shared->notices.serial += io->from != NULL;
}
