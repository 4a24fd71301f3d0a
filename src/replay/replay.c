#include "replay/replay.h"

#include "base/integer.h"

#include <stdlib.h>
#include <string.h>

const char *const NOTE_NAMES[NOTE_KIND_COUNT] = {
    "pause",     "unpause",    "resume", "auto-aim",    "bot",           "practice",
    "take-over", "save-state", "rewind", "slow-motion", "frame-advance", "editor",
};
const char *const REPLAY_RESULT_NAMES[3] = {"unfinished", "won", "lost"};

_Static_assert(REPLAY_NOTES_MAX < (INT32_MAX - REPLAY_TICKS_MAX) / PAUSE_REFILL_TICKS,
               "pauses_refilled_at cannot overflow");

void replay_free(Replay *replay) {
    free(replay->commands);
    free(replay->checks);
    free(replay->notes);
    memset(replay, 0, sizeof *replay);
}

static void *duplicate(const void *items, int32_t count, size_t item_size) {
    size_t size = (size_t)count * item_size;
    void *copy = malloc(size + 1);
    return copy && size > 0 ? memcpy(copy, items, size) : copy;
}

bool replay_copy(Replay *copy, const Replay *replay) {
    *copy = *replay;
    copy->commands = duplicate(replay->commands, replay->tick_count, sizeof(Command));
    copy->checks = duplicate(replay->checks, replay->check_count, sizeof(Check));
    copy->notes = duplicate(replay->notes, replay->note_count, sizeof(Note));
    copy->tick_capacity = replay->tick_count;
    copy->check_capacity = replay->check_count;
    copy->note_capacity = replay->note_count;
    if (copy->commands && copy->checks && copy->notes) {
        return true;
    }
    replay_free(copy);
    return false;
}

bool replay_assisted(const Replay *replay) {
    bool assisted = replay->edited || replay->setup.skipped_waves > 0;
    for (int32_t kind = NOTE_FIRST_TOOL; kind < NOTE_KIND_COUNT; kind++) {
        assisted |= replay->noted[kind] > 0;
    }
    return assisted;
}

int32_t replay_checked_ticks(const Replay *replay) {
    const Check *last = replay->check_count > 0 ? &replay->checks[replay->check_count - 1] : NULL;
    return last ? last->first + last->count : 0;
}

static int32_t pauses_left_at(const Replay *replay, int32_t ticks) {
    int32_t wait = int_max(replay->pauses_refilled_at - ticks, 0);
    return int_max(PAUSES_IN_HAND - (wait + PAUSE_REFILL_TICKS - 1) / PAUSE_REFILL_TICKS, 0);
}

int32_t replay_pauses_left(const Replay *replay) {
    return pauses_left_at(replay, replay->tick_count);
}

static void count_note(Replay *replay, Note note) {
    replay->noted[note.kind]++;
    if (note.kind == NOTE_PAUSE) {
        replay->pause_buffered |= pauses_left_at(replay, note.ticks) == 0;
        replay->pauses_refilled_at =
            int_max(replay->pauses_refilled_at, note.ticks) + PAUSE_REFILL_TICKS;
    }
}

/* A note of a tool stays, because it can only count against the run. */
void replay_drop_unchecked(Replay *replay) {
    if (replay->edited) {
        return;
    }
    int32_t note_count = replay->note_count;
    replay->tick_count = replay_checked_ticks(replay);
    replay->note_count = replay->pauses_refilled_at = 0;
    replay->pause_buffered = false;
    memset(replay->noted, 0, sizeof replay->noted);
    for (int32_t i = 0; i < note_count; i++) {
        Note note = replay->notes[i];
        if (note.ticks <= replay->tick_count || note.kind >= NOTE_FIRST_TOOL) {
            note.ticks = int_min(note.ticks, replay->tick_count);
            replay->notes[replay->note_count++] = note;
            count_note(replay, note);
        }
    }
}

int32_t replay_real_ms(const Replay *replay) {
    return int_max(replay->check_count > 0 ? replay->checks[replay->check_count - 1].real_ms : 0,
                   replay->note_count > 0 ? replay->notes[replay->note_count - 1].real_ms : 0);
}

static int compare_tick_with_check(const void *key, const void *item) {
    int32_t tick = *(const int32_t *)key;
    const Check *check = item;
    return tick < check->first ? -1 : tick >= check->first + check->count;
}

/* A pause closes a check, so the ticks of one check ran a sixtieth of a second apart. */
int32_t replay_real_ms_at(const Replay *replay, int32_t tick) {
    const Check *check = replay->check_count > 0 && replay_real_ms(replay) > 0
                             ? bsearch(&tick, replay->checks, (size_t)replay->check_count,
                                       sizeof *check, compare_tick_with_check)
                             : NULL;
    if (!check) {
        return ms_of_run_ticks(tick);
    }
    return int_max(check->real_ms - ms_of_run_ticks(check->first + check->count - 1 - tick), 0);
}

int32_t replay_paused_ms(const Replay *replay) {
    int32_t total = 0;
    int32_t reached = 0; /* keeps the total within the real time, whatever an edit did */
    bool paused = false;
    for (int32_t i = 0; i < replay->note_count; i++) {
        const Note *note = &replay->notes[i];
        int32_t now = int_max(reached, note->real_ms);
        total += paused ? now - reached : 0;
        reached = now;
        paused = note->kind == NOTE_PAUSE || (paused && note->kind != NOTE_UNPAUSE);
    }
    return total;
}

Outcome replay_outcome(const Replay *replay, const MatchState *state) {
    return (Outcome){
        .result = (Result)state->result,
        .ticks = state->now,
        .time = state->tally.ticks,
        .score = state->tally.score,
        .state = state_digest(state).whole,
        .assisted = replay_assisted(replay),
        .resumed = replay->noted[NOTE_RESUME] > 0,
    };
}

/* `items` with room for `needed`, or NULL when memory is short and `items` is as it was. */
static void *with_room(void *items, int32_t *capacity, int32_t needed, size_t item_size) {
    if (needed <= *capacity) {
        return items;
    }
    int32_t wanted = int_max(needed, *capacity + *capacity / 2 + 256);
    void *grown = realloc(items, (size_t)wanted * item_size);
    if (grown) {
        *capacity = wanted;
    }
    return grown;
}

bool replay_add_commands(Replay *replay, Command command, int32_t count, Error *error) {
    if (count > REPLAY_TICKS_MAX - replay->tick_count) {
        return error_set(error, "a replay may last %d hours (%d ticks) at most", REPLAY_HOURS_MAX,
                         REPLAY_TICKS_MAX);
    }
    Command *commands = with_room(replay->commands, &replay->tick_capacity,
                                  replay->tick_count + count, sizeof command);
    if (!commands) {
        return error_no_memory(error);
    }
    replay->commands = commands;
    for (int32_t i = 0; i < count; i++) {
        commands[replay->tick_count++] = command;
    }
    return true;
}

bool replay_add_check(Replay *replay, const Check *check, Error *error) {
    if (replay->check_count == REPLAY_CHECKS_MAX) {
        return error_set(error, "a replay may hold %d checks at most", REPLAY_CHECKS_MAX);
    }
    Check *checks =
        with_room(replay->checks, &replay->check_capacity, replay->check_count + 1, sizeof *check);
    if (!checks) {
        return error_no_memory(error);
    }
    replay->checks = checks;
    checks[replay->check_count++] = *check;
    return true;
}

bool replay_add_note(Replay *replay, Note note, Error *error) {
    if (replay->note_count == REPLAY_NOTES_MAX) {
        return error_set(error, "a replay may hold %d notes at most", REPLAY_NOTES_MAX);
    }
    Note *notes =
        with_room(replay->notes, &replay->note_capacity, replay->note_count + 1, sizeof note);
    if (!notes) {
        return error_no_memory(error);
    }
    replay->notes = notes;
    notes[replay->note_count++] = note;
    count_note(replay, note);
    return true;
}
