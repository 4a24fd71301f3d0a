/* A replay holds a run's rules and setup, one command for each tick, and checks and notes.
 * docs/formats.md gives its text. Nothing in src/replay reads a file or a clock. */
#pragma once

#include "match/match.h"
#include "replay/check.h"
#include "replay/runner.h"

#define REPLAY_EXTENSION ".fwr"
#define REPLAY_DATE_MAX INT64_C(253402300799) /* This is the end of the year 9999. */

enum {
    REPLAY_FORMAT = 2,
    REPLAY_HOURS_MAX = 30,
    REPLAY_TICKS_MAX = REPLAY_HOURS_MAX * 3600 * TICKS_PER_SECOND,
    REPLAY_BYTES_MAX = 384 << 20,
    REPLAY_NOTES_MAX = 1000000,
    REPLAY_CHECKS_MAX = 400000,
};

/* Pausing again and again lets a player go tick by tick. So a run starts with PAUSES_IN_HAND, uses
 * one at each pause, and gets one back every PAUSE_REFILL_TICKS. A pause with none left marks it.
 */
enum { PAUSES_IN_HAND = 8, PAUSE_REFILL_TICKS = 10 * TICKS_PER_SECOND };

/* A note says what happened around the match. Replays store the names, not the numbers. */
typedef enum {
    NOTE_PAUSE,
    NOTE_UNPAUSE, /* The recorder adds this itself, at the next tick. */
    NOTE_RESUME,  /* The game was quit here, and the match was continued later. */
    NOTE_AUTO_AIM,

    /* The rest are tools. Any of them makes the run assisted. */
    NOTE_BOT,
    NOTE_PRACTICE,
    NOTE_TAKE_OVER,
    NOTE_SAVE_STATE,
    NOTE_REWIND,
    NOTE_SLOW_MOTION,
    NOTE_FRAME_ADVANCE,
    NOTE_EDITOR,
    NOTE_KIND_COUNT,
    NOTE_FIRST_TOOL = NOTE_BOT,
} NoteKind;

extern const char *const NOTE_NAMES[NOTE_KIND_COUNT];
extern const char *const REPLAY_RESULT_NAMES[3]; /* A Result is the index. */

typedef struct {
    int32_t ticks;   /* This many ticks had run. */
    int32_t real_ms; /* This counts from the start of the run, and includes pauses. */
    NoteKind kind;
} Note;

/* An outcome says how a run ended. In a file it is only a claim, which replay_verify checks. */
typedef struct {
    Result result;
    int32_t ticks; /* This counts every tick that ran. */
    int32_t time;  /* The run's time counts only the ticks of play. */
    int32_t score;
    uint64_t state; /* This is Digest.whole after the last tick. */
    bool assisted, resumed;
} Outcome;

typedef struct {
    Rules rules;
    MatchSetup setup;
    int64_t date; /* The run began at this Unix time. 0 means unknown. */
    RunnerName runner;

    Command *commands; /* Tick N runs commands[N]. */
    Check *checks;     /* The checks are in order, and never overlap. */
    Note *notes;       /* The notes are in order. */
    int32_t tick_count, check_count, note_count;
    int32_t tick_capacity, check_capacity, note_capacity;
    int32_t noted[NOTE_KIND_COUNT]; /* This counts the notes of each kind. */
    int32_t pauses_refilled_at;     /* The run has all of PAUSES_IN_HAND again at this tick. */
    bool pause_buffered;            /* It was paused when it had none left. */

    bool edited; /* The running checksum is wrong or missing, as after an edit by hand. */
    bool ended;  /* The file has an end record, which gives `claimed`. */
    Outcome claimed;
} Replay;

/* Errors give the file, the line and the cause, and leave nothing to free. A last line counts even
 * with no line ending, because people type such lines. */
bool replay_parse(Replay *replay, Text text, Error *error);

/* Returns the number of ticks up to the end of the last check. */
int32_t replay_checked_ticks(const Replay *replay);

/* Cuts an unedited recording back to its last check. Anybody could have typed the commands after
 * it, and a crash can leave "12 up" of "12 up-left". Call this before a run may earn anything. */
void replay_drop_unchecked(Replay *replay);

/* Frees the arrays and zeroes the replay. A zeroed replay may be freed again. */
void replay_free(Replay *replay);

/* Makes a copy with its own arrays. Returns false, with nothing to free, when memory is short. */
bool replay_copy(Replay *copy, const Replay *replay);

/* True if a tool helped the run. An editor and skipped waves count as tools. */
bool replay_assisted(const Replay *replay);

/* Returns how many pauses the run has in hand at its last tick. */
int32_t replay_pauses_left(const Replay *replay);

/* Rounds down. Any number of ticks up to REPLAY_TICKS_MAX fits. */
static inline int32_t ms_of_run_ticks(int32_t ticks) {
    return (int32_t)((int64_t)ticks * 1000 / TICKS_PER_SECOND);
}

/* Returns the real time of the last check or note, or 0 for a run that no clock timed. */
int32_t replay_real_ms(const Replay *replay);

/* Returns the real time at which `tick` ran. A run that no clock timed counts as played at full
 * speed. */
int32_t replay_real_ms_at(const Replay *replay, int32_t tick);

/* Returns the real time that the run spent paused. */
int32_t replay_paused_ms(const Replay *replay);

/* Returns the outcome that this replay has if it stops at `state`. */
Outcome replay_outcome(const Replay *replay, const MatchState *state);

/* The parser and the recorder build a replay with these. Each refuses to pass a limit. */
bool replay_add_commands(Replay *replay, Command command, int32_t count, Error *error);
bool replay_add_check(Replay *replay, const Check *check, Error *error);
bool replay_add_note(Replay *replay, Note note, Error *error);
