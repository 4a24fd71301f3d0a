#include "app/session.h"

#include "base/integer.h"
#include "os/files.h"
#include "replay/split_list.h"

#include <string.h>

void session_open(Session *session, Store *store, const AppTime *time, bool timed) {
    session->store = store;
    session->time = time;
    session->timed = timed;
    session->has_saved = store_saved_match(store, &session->saved);
}

static void append_to_store(void *store, const char *bytes, size_t size) {
    store_run_append(store, bytes, size);
}

static void restart_in_store(void *store) {
    store_run_restart(store);
}

static void measure_land(Session *session) {
    const Match *match = &session->match;
    session->land_kept = match->state.ground.land * 100 / match->island.plate_count;
}

static void note_medal(Session *session) {
    const MatchState *state = &session->match.state;
    if (state->phase == PHASE_VICTORY) {
        session->medals[state->island - 1] = state->medal;
    }
}

static bool prepare(Session *session, const Rules *rules, MatchSetup setup, Error *error) {
    session_end(session);
    recorder_destroy(session->recorder);
    match_start(&session->match, rules, setup);
    ReplaySink sink = {append_to_store, restart_in_store, session->store};
    session->recorder = session->unrecorded
                            ? NULL
                            : recorder_create(&session->match, sink, session->time->utc_seconds);
    if (!session->recorder && !session->unrecorded) {
        return error_no_memory(error);
    }
    session->running = true;
    session->standard = ruleset_find(rules, &session->ruleset);
    session->command = (Command){0};
    session->serial++;
    session->changes++;
    session->split_count = 0;
    memset(session->splits, 0, sizeof session->splits);
    memset(session->medals, MEDAL_NONE, sizeof session->medals);
    return true;
}

/* The new file takes the saved match's place, so it is made only when it can be filled at once. */
static void begin_file(Session *session) {
    store_run_begin(session->store, session->match.setup, session->time->utc_seconds);
    recorder_flush(session->recorder);
}

bool session_start(Session *session, const Rules *rules, MatchSetup setup, Error *error) {
    if (!prepare(session, rules, setup, error)) {
        return false;
    }
    if (session->recorder) {
        begin_file(session);
    }
    return true;
}

/* A power cut can leave a hole of zeros, and the match is valid up to there. A damaged file moves
 * to the folder that is never pruned. */
static bool load_saved(Store *store, const Run *saved, Replay *replay, Error *error) {
    Path path = store_run_path(store, saved->folder, &saved->name);
    Text text;
    bool loaded = file_read(&text, path.text, REPLAY_BYTES_MAX, error);
    size_t valid = loaded ? strlen(text.bytes) : 0;
    loaded = loaded && replay_parse(replay, (Text){text.name, text.bytes, valid}, error);
    if (!loaded || valid < text.size) {
        store_move_run(store, saved, FOLDER_SAVED);
    }
    file_release(&text);
    return loaded;
}

/* Runs the match as far as `ticks` for its splits and medals, which a recorder does not keep. */
static void find_splits(Session *session, const Replay *replay, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        match_tick(&session->match, replay->commands[tick]);
        split_list_note(&session->match, session->splits);
        note_medal(session);
    }
}

static bool take_up(Session *session, const Replay *replay, int32_t ticks, NoteKind why,
                    Error *error) {
    if (!prepare(session, &replay->rules, replay->setup, error)) {
        return false;
    }
    find_splits(session, replay, ticks);
    session_follow(session, replay, ticks, why);
    begin_file(session);
    store_run_sync(session->store); /* or a power cut would lose the earlier sittings too */
    measure_land(session);
    return true;
}

bool session_take_over(Session *session, const Replay *replay, int32_t ticks, Error *error) {
    return take_up(session, replay, ticks, NOTE_TAKE_OVER, error);
}

void session_follow(Session *session, const Replay *source, int32_t ticks, NoteKind why) {
    recorder_follow(session->recorder, &session->match, source, ticks, why);
    session->changes++;
    const Replay *run = recorder_replay(session->recorder);
    session->command = run->tick_count > 0 ? run->commands[run->tick_count - 1] : (Command){0};
    session->split_count = int_min(segments_cleared(&session->match), SPLIT_MAX);
}

bool session_resume(Session *session, Error *error) {
    Replay replay;
    if (!load_saved(session->store, &session->saved, &replay, error)) {
        return false;
    }
    bool started = take_up(session, &replay, replay.tick_count, NOTE_RESUME, error);
    replay_free(&replay);
    return started;
}

bool session_counts(const Session *session) {
    return session->standard &&
           !(session->recorder && replay_assisted(recorder_replay(session->recorder)));
}

bool session_is_practice(const Session *session) {
    if (!session->recorder) {
        return false;
    }
    const Replay *run = recorder_replay(session->recorder);
    return run->noted[NOTE_PRACTICE] > 0 || run->noted[NOTE_TAKE_OVER] > 0 ||
           run->setup.skipped_waves > 0;
}

bool session_resumed(const Session *session) {
    return session->recorder && recorder_replay(session->recorder)->noted[NOTE_RESUME] > 0;
}

void session_tick(Session *session, Command command) {
    Match *match = &session->match;
    const MatchState *state = &match->state;
    bool was_playing = state->phase == PHASE_PLAY;
    match_tick(match, command);
    if (session->recorder) {
        recorder_tick(session->recorder, match, command, session->time->milliseconds);
    }
    session->command = command;

    int32_t segment = split_list_note(match, session->splits);
    session->split_count = segment < 0 ? session->split_count : segment + 1;
    if (!was_playing || state->phase == PHASE_PLAY) {
        return;
    }
    measure_land(session);
    note_medal(session);

    if (state->phase == PHASE_VICTORY && mode_of(match->setup)->opens_islands &&
        session_counts(session)) {
        progress_win_island(store_progress(session->store), state->island, state->medal);
        store_save_progress(session->store);
    }
}

void session_note(Session *session, NoteKind kind) {
    if (session->recorder) {
        recorder_note(session->recorder, kind, session->time->milliseconds);
    }
}

bool session_unfinished(const Session *session, MatchSetup *setup) {
    *setup = session->running ? session->match.setup : session->saved.setup;
    return session->running || session->has_saved;
}

bool session_set_aside(Session *session) {
    Run run = session->saved;
    if (session->running) {
        session_end(session);
        run = session->run;
    }
    session->has_saved = false;
    bool prunable = run.number > 0 && run.folder == FOLDER_RECENT;
    if (prunable) {
        store_move_run(session->store, &run, FOLDER_SAVED);
    }
    return prunable;
}

void session_end(Session *session) {
    if (!session->running) {
        return;
    }
    const Match *match = &session->match;
    const Tally *tally = &match->state.tally;
    session->running = false;
    session->earlier = (Record){0};
    session->bests = (NewBests){0};
    if (session->recorder) {
        recorder_end(session->recorder, match);
    }

    Progress *progress = store_progress(session->store);
    Record *record =
        session_counts(session) ? progress_record(progress, session->ruleset, match->setup) : NULL;
    if (record) {
        session->earlier = *record;
        bool untimed = session_resumed(session) || !session->timed;
        RunOutcome outcome = {match->state.result,
                              tally->ticks,
                              tally->score,
                              untimed,
                              untimed ? 0 : session->split_count,
                              session->splits};
        session->bests = record_note_run(record, &outcome);
    }
    session->run = store_run_end(session->store, match->state.result, tally->ticks,
                                 session->bests.run ? FOLDER_BEST : FOLDER_RECENT);
    if (record && session->bests.run) {
        record->best_run = session->run.name;
    }
    store_save_progress(session->store);
}

void session_close(Session *session) {
    if (session->match.state.result != RESULT_NONE) {
        session_end(session);
    } else if (session->running && session->recorder) {
        recorder_flush(session->recorder);
    }
    recorder_destroy(session->recorder);
    session->recorder = NULL;
}
