#include "replay/recorder.h"

#include "base/integer.h"
#include "replay/snapshots.h"
#include "replay/sum.h"

#include <stdlib.h>

struct Recorder {
    Replay replay;
    Check open; /* the ticks since the last check */
    bool full;  /* a limit was reached, or memory ran out */

    ReplaySink sink;
    ReplayWriter writer;
    bool stale; /* what the sink holds is no longer how the run begins */

    Snapshots *snapshots; /* NULL until the run first goes back */

    int32_t real_ms;
    int64_t clock_ms; /* the caller's clock when it was last given */
    bool clock_started;
};

Recorder *recorder_create(const Match *match, ReplaySink sink, int64_t date) {
    Recorder *recorder = calloc(1, sizeof *recorder);
    if (recorder) {
        recorder->replay.rules = match->given_rules;
        recorder->replay.setup = match->setup;
        recorder->replay.date = date < 0 || date > REPLAY_DATE_MAX ? 0 : date;
        recorder->sink = sink;
    }
    return recorder;
}

void recorder_name_runner(Recorder *recorder, const RunnerName *runner) {
    recorder->replay.runner = *runner;
}

void recorder_destroy(Recorder *recorder) {
    if (recorder) {
        replay_free(&recorder->replay);
        snapshots_destroy(recorder->snapshots);
        free(recorder);
    }
}

const Replay *recorder_replay(const Recorder *recorder) {
    return &recorder->replay;
}

static void read_clock(Recorder *recorder, int64_t now_ms) {
    if (recorder->clock_started && now_ms > recorder->clock_ms) {
        int64_t real_ms = recorder->real_ms + (now_ms - recorder->clock_ms);
        recorder->real_ms = real_ms > INT32_MAX ? INT32_MAX : (int32_t)real_ms;
    }
    recorder->clock_ms = now_ms;
    recorder->clock_started = true;
}

static void write_out(Recorder *recorder) {
    if (!recorder->sink.append) {
        return;
    }
    if (recorder->stale) {
        recorder->sink.restart(recorder->sink.user);
        recorder->writer = (ReplayWriter){0};
        recorder->stale = false;
    }
    replay_write(&recorder->writer, &recorder->replay, recorder->sink);
}

static void close_check(Recorder *recorder) {
    Error ignored;
    if (recorder->open.count > 0 && !recorder->full) {
        recorder->full = !replay_add_check(&recorder->replay, &recorder->open, &ignored);
        recorder->open = (Check){.first = recorder->replay.tick_count};
    }
}

/* `state` is the one after the command. Checks always close on the second. */
static void add_tick(Recorder *recorder, const MatchState *state, Command command) {
    Error ignored;
    recorder->full =
        recorder->full || !replay_add_commands(&recorder->replay, command, 1, &ignored);
    if (recorder->full) {
        return;
    }
    check_add(&recorder->open, state);
    recorder->open.real_ms = recorder->real_ms;
    if (state->now % CHECK_TICKS_MAX == 0) {
        close_check(recorder);
    }
    snapshots_offer(recorder->snapshots, state);
}

static bool is_paused(const Replay *replay) {
    return replay->noted[NOTE_PAUSE] > replay->noted[NOTE_UNPAUSE];
}

static bool is_news(const Replay *replay, NoteKind kind) {
    if (kind == NOTE_PAUSE || kind == NOTE_UNPAUSE) {
        return is_paused(replay) == (kind == NOTE_UNPAUSE);
    }
    return kind == NOTE_RESUME || replay->noted[kind] == 0;
}

/* Whether it was added. */
static bool add_note(Recorder *recorder, Note note) {
    Error ignored;
    if (recorder->full || !is_news(&recorder->replay, note.kind)) {
        return false;
    }
    recorder->full = !replay_add_note(&recorder->replay, note, &ignored);
    return !recorder->full;
}

static bool add_note_now(Recorder *recorder, NoteKind kind) {
    return add_note(recorder, (Note){recorder->replay.tick_count, recorder->real_ms, kind});
}

void recorder_tick(Recorder *recorder, const Match *match, Command command, int64_t now_ms) {
    if (recorder->replay.ended || match->state.now != recorder->replay.tick_count + 1) {
        return;
    }
    read_clock(recorder, now_ms);
    bool noted = add_note_now(recorder, NOTE_UNPAUSE);
    add_tick(recorder, &match->state, command);
    if (noted || recorder->stale || recorder->open.count == 0) {
        write_out(recorder);
    }
}

void recorder_note(Recorder *recorder, NoteKind kind, int64_t now_ms) {
    read_clock(recorder, now_ms);
    if (!recorder->replay.ended && add_note_now(recorder, kind)) {
        recorder_flush(recorder);
    }
}

void recorder_flush(Recorder *recorder) {
    close_check(recorder);
    write_out(recorder);
}

void recorder_end(Recorder *recorder, const Match *match) {
    Replay *replay = &recorder->replay;
    close_check(recorder);
    if (!replay->ended && !recorder->full && match->state.now == replay->tick_count) {
        replay->claimed = replay_outcome(replay, &match->state);
        replay->ended = true;
    }
    write_out(recorder);
}

/* How many of the first `ticks` commands the two have in common. */
static int32_t shared_ticks(const Replay *own, const Replay *source, int32_t ticks) {
    int32_t limit = int_min(ticks, own->tick_count);
    int32_t shared = own == source ? limit : 0;
    while (shared < limit &&
           command_code(own->commands[shared]) == command_code(source->commands[shared])) {
        shared++;
    }
    return shared;
}

/* Cuts the run and the match back to a whole second at or before `ticks`. The notes stay. */
static void go_back(Recorder *recorder, Match *match, int32_t ticks) {
    Replay *replay = &recorder->replay;
    snapshots_drop_after(recorder->snapshots, ticks);
    const MatchState *snapshot = snapshots_before(recorder->snapshots, ticks);
    if (snapshot) {
        match_restore(match, snapshot);
    } else {
        match_start(match, &replay->rules, replay->setup);
    }
    replay->tick_count = match->state.now;
    while (replay->check_count > 0 &&
           replay->checks[replay->check_count - 1].first >= replay->tick_count) {
        replay->check_count--;
    }
    recorder->open = (Check){.first = replay->tick_count};
    recorder->stale = recorder->writer.started;
    recorder->full = false;
    replay->ended = false;
}

/* The checks are made afresh, never copied, so that they can vouch only for what ran here. */
static void run_on(Recorder *recorder, Match *match, const Replay *source, int32_t ticks,
                   bool with_times) {
    const Check *check = source->checks;
    int32_t checks_left = with_times ? source->check_count : 0;
    while (match->state.now < ticks && !match_over(match)) {
        for (; checks_left > 0 && check->first <= match->state.now; check++, checks_left--) {
            recorder->real_ms = check->real_ms;
        }
        Command command = source->commands[match->state.now];
        match_tick(match, command);
        add_tick(recorder, &match->state, command);
    }
}

/* True if each tick of the run has the same mark in the source's checks as in its own. */
static bool is_confirmed_by(const Recorder *recorder, const Replay *source) {
    const Replay *own = &recorder->replay;
    int32_t tick = 0;
    for (int32_t i = 0; i < source->check_count && source->checks[i].first == tick; i++) {
        const Check *theirs = &source->checks[i];
        for (; tick < int_min(theirs->first + theirs->count, own->tick_count); tick++) {
            int32_t second = tick / CHECK_TICKS_MAX; /* A new recorder has one check a second. */
            const Check *ours = second < own->check_count ? &own->checks[second] : &recorder->open;
            if (ours->marks[tick % CHECK_TICKS_MAX] != theirs->marks[tick - theirs->first]) {
                return false;
            }
        }
    }
    return tick == own->tick_count;
}

/* A tool counts wherever it was used, because the ticks before it may have been played with its
 * help. These notes go before the first check, where cutting the file short cannot remove them. */
static void note_earlier_tools(Recorder *recorder, const Replay *source) {
    for (int32_t i = 0; i < source->note_count; i++) {
        Note note = source->notes[i];
        if (note.kind == NOTE_EDITOR ||
            (note.kind >= NOTE_FIRST_TOOL && note.ticks > recorder->replay.tick_count)) {
            add_note(recorder, (Note){.kind = note.kind});
        }
    }
    if (source->edited || !is_confirmed_by(recorder, source)) {
        add_note(recorder, (Note){.kind = NOTE_EDITOR});
    }
}

static void take_notes(Recorder *recorder, const Replay *source) {
    for (int32_t i = 0; i < source->note_count; i++) {
        Note note = source->notes[i];
        if (note.ticks <= recorder->replay.tick_count) {
            recorder->real_ms = int_max(recorder->real_ms, note.real_ms);
            add_note(recorder, note);
        }
    }
}

void recorder_follow(Recorder *recorder, Match *match, const Replay *source, int32_t ticks,
                     NoteKind why) {
    Replay *replay = &recorder->replay;
    bool is_new = replay->tick_count == 0 && source != replay && !recorder->snapshots;
    if (!is_new && !recorder->snapshots) {
        recorder->snapshots = snapshots_create();
    }
    ticks = int_clamp(ticks, 0, source->tick_count);
    go_back(recorder, match, shared_ticks(replay, source, ticks));
    run_on(recorder, match, source, ticks, is_new);
    for (int32_t i = replay->note_count - 1; i >= 0 && replay->notes[i].ticks > replay->tick_count;
         i--) {
        replay->notes[i].ticks = replay->tick_count;
    }
    if (is_new) {
        replay->date = source->date;
        if (why < NOTE_FIRST_TOOL || replay->runner.text[0] == '\0') {
            replay->runner = source->runner;
        }
        note_earlier_tools(recorder, source);
        take_notes(recorder, source);
    }
    if (source->edited) {
        add_note_now(recorder, NOTE_EDITOR);
    }
    add_note_now(recorder, why);
}
