#include "app/session.h"

#include "base/integer.h"
#include "replay/split_list.h"
#include "save/run_tally.h"

#include <string.h>

enum { REWRITE_TICKS = 5 * TICKS_PER_SECOND }; /* A failed recording is tried again this often. */

void session_open(Session *session, Store *store, const AppTime *time, bool timed) {
    session->store = store;
    session->time = time;
    session->timed = timed;
    session->saved_goes_to = FOLDER_OLDER;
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
    store_refresh_progress(session->store);
    recorder_destroy(session->recorder);
    match_start(&session->match, rules, setup);
    ReplaySink sink = {append_to_store, restart_in_store, session->store};
    session->recorder = session->unrecorded
                            ? NULL
                            : recorder_create(&session->match, sink, session->time->utc_seconds);
    if (!session->recorder && !session->unrecorded) {
        return error_no_memory(error);
    }
    if (session->recorder) {
        recorder_name_runner(session->recorder, &store_settings(session->store)->runner);
    }
    session->running = session->unwritten = true;
    session->won_medal = false;
    /* A save state holds these four, so they must not depend on the match before. */
    session->ruleset = RULESET_NEWEST;
    session->land_kept = 0;
    session->earlier = (Record){0};
    session->bests = (NewBests){0};
    session->standard = ruleset_find(rules, &session->ruleset);
    session->command = (Command){0};
    session->serial++;
    session->changes++;
    session->split_count = 0;
    memset(session->splits, 0, sizeof session->splits);
    memset(session->medals, MEDAL_NONE, sizeof session->medals);
    return true;
}

/* This is the first change that a match makes to the disk. */
static void begin_file(Session *session) {
    if (!session->unwritten || !session->recorder) {
        return;
    }
    session->unwritten = false;
    if (session->has_saved) {
        store_move_run(session->store, &session->saved, session->saved_goes_to);
    }
    session->has_saved = false;
    session->saved_goes_to = FOLDER_OLDER;
    recorder_flush(session->recorder);
    store_run_begin(session->store, session->recorder, session->time->utc_seconds);
}

bool session_start(Session *session, const Rules *rules, MatchSetup setup, Error *error) {
    return prepare(session, rules, setup, error);
}

static void flush(Session *session) {
    if (session->recorder) {
        recorder_flush(session->recorder);
    }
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

bool session_resume(Session *session, Run run, Error *error) {
    session_end(session);
    Replay replay;
    bool taken = store_take_run(session->store, &run, &replay, error);
    if (taken) {
        session->has_saved &= strcmp(session->saved.name.text, run.name.text) != 0;
        taken = take_up(session, &replay, replay.tick_count, NOTE_RESUME, error);
        replay_free(&replay);
    } else {
        session->has_saved = store_saved_match(session->store, &session->saved);
        session->saved_goes_to = FOLDER_OLDER;
    }
    return taken;
}

static bool is_assisted(const Session *session) {
    return session->recorder && replay_assisted(recorder_replay(session->recorder));
}

bool session_counts(const Session *session) {
    return session->standard && !is_assisted(session);
}

bool session_pause_buffered(const Session *session) {
    return session->recorder && recorder_replay(session->recorder)->pause_buffered;
}

bool session_sets_bests(const Session *session) {
    return session_counts(session) && !session_pause_buffered(session);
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
    begin_file(session);
    match_tick(match, command);
    bool island_ended = was_playing && state->phase != PHASE_PLAY;
    if (island_ended) {
        store_run_earns(session->store, state->result != RESULT_NONE);
    }
    if (session->recorder) {
        recorder_tick(session->recorder, match, command, session->time->milliseconds);
        if (state->now % REWRITE_TICKS == 0 && store_run_is_behind(session->store)) {
            flush(session);
            store_run_rewrite(session->store, session->recorder);
        }
    }
    session->command = command;

    int32_t segment = split_list_note(match, session->splits);
    session->split_count = segment < 0 ? session->split_count : segment + 1;
    if (state->phase == PHASE_ARRIVAL) { /* A retry takes back the lost island's splits. */
        session->split_count = int_min(session->split_count, segments_cleared(match));
    }
    if (!island_ended) {
        return;
    }
    flush(session);
    measure_land(session);
    note_medal(session);

    if (session_counts(session)) {
        session->won_medal |= progress_note_victory(store_progress(session->store), match);
    }
    if (!is_assisted(session)) {
        session->won_medal |= progress_solve_puzzle(store_progress(session->store), match);
    }
    store_save_progress(session->store);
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

/* Leaves the running match on the disk as a saved match. */
static void suspend(Session *session) {
    session->running = false;
    if (session->recorder && !session->unwritten) {
        flush(session);
        store_run_suspend(session->store, session->recorder);
    }
}

bool session_set_aside(Session *session) {
    if (session->match.state.result != RESULT_NONE) {
        session_end(session);
    } else if (session->running) {
        suspend(session);
        if (!session->unwritten) {
            session->saved = store_last_run(session->store);
            session->has_saved = session->saved.number > 0;
        }
    }
    session->saved_goes_to = FOLDER_SAVED;
    return session->has_saved;
}

/* A resumed run that is given up holds the play of earlier sittings, so it is never pruned. */
static RunFolder folder_of(const Session *session) {
    if (any_best(session->bests) || session->won_medal) {
        return FOLDER_BEST;
    }
    bool given_up = session->match.state.result == RESULT_NONE;
    return given_up && session_resumed(session) ? FOLDER_OLDER : FOLDER_RECENT;
}

static void count_match(Session *session) {
    const Match *match = &session->match;
    Progress *progress = store_progress(session->store);
    const Record *earlier = progress_find(progress, session->ruleset, match->setup);
    session->earlier = earlier ? *earlier : (Record){0};
    Record *record = tally_match(progress, session->ruleset, match, session->splits,
                                 session->timed && !session_resumed(session), &session->bests);
    if (session->bests.run) {
        record->best_run =
            store_run_name(session->store, match->state.result, match->state.tally.ticks);
    }
}

void session_end(Session *session) {
    if (!session->running) {
        return;
    }
    const MatchState *state = &session->match.state;
    begin_file(session);
    session->running = false;
    session->earlier = (Record){0};
    session->bests = (NewBests){0};
    if (session_sets_bests(session)) {
        count_match(session);
    }
    if (session->recorder) {
        recorder_end(session->recorder, &session->match);
        store_run_end(session->store, session->recorder, state->result, state->tally.ticks,
                      folder_of(session));
    }
    store_save_progress(session->store);
}

void session_close(Session *session) {
    if (session->match.state.result != RESULT_NONE) {
        session_end(session);
    } else if (session->running) {
        suspend(session);
    }
    recorder_destroy(session->recorder);
    session->recorder = NULL;
}
