/* A run in memory: rules, setup, one command a tick, and the checks and notes made along the way.
 * docs/formats.md gives its text. Nothing in src/replay reads a file or a clock. */
#pragma once

#include "match/match.h"
#include "replay/check.h"

#define REPLAY_EXTENSION ".fwr"
#define REPLAY_DATE_MAX INT64_C(253402300799) /* the end of the year 9999 */

enum {
    REPLAY_FORMAT = 1,
    REPLAY_HOURS_MAX = 30,
    REPLAY_TICKS_MAX = REPLAY_HOURS_MAX * 3600 * TICKS_PER_SECOND,
    REPLAY_BYTES_MAX = 384 << 20, /* more than the longest text that the other limits allow */
    REPLAY_NOTES_MAX = 1000000,
    REPLAY_CHECKS_MAX = 400000,
};

/* What happened around the match. Replays store the names, not the numbers. */
typedef enum {
    NOTE_PAUSE,
    NOTE_UNPAUSE, /* the recorder adds this itself, at the next tick */
    NOTE_RESUME,  /* the game was quit here, and the match taken up again later */
    NOTE_AUTO_AIM,

    /* The tools. Any of them makes the run assisted. */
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
extern const char *const REPLAY_RESULT_NAMES[3]; /* by Result: "unfinished", "won", "lost" */

typedef struct {
    int32_t ticks;   /* how many had run */
    int32_t real_ms; /* since the run began, pauses included */
    NoteKind kind;
} Note;

/* How a run came out. In a file it is only a claim: replay_verify works it out again. */
typedef struct {
    Result result;
    int32_t ticks; /* all that ran */
    int32_t time;  /* ticks of play: the run's time */
    int32_t score;
    uint64_t state; /* Digest.whole after the last tick */
    bool assisted, resumed;
} Outcome;

typedef struct {
    Rules rules;
    MatchSetup setup;
    int64_t date; /* when the run began, in Unix seconds; 0 when unknown */

    Command *commands; /* tick N runs commands[N] */
    Check *checks;     /* in order; they never overlap */
    Note *notes;       /* in order */
    int32_t tick_count, check_count, note_count;
    int32_t tick_capacity, check_capacity, note_capacity;
    int32_t noted[NOTE_KIND_COUNT]; /* how many notes there are of each kind */

    bool edited; /* written or changed by hand: its running checksum is wrong or missing */
    bool ended;  /* it has an end record, which gives `claimed` */
    Outcome claimed;
} Replay;

/* Errors give the file, the line and the cause, and leave nothing to free. */
bool replay_parse(Replay *replay, Text text, Error *error);

/* Safe on a zeroed Replay, and leaves one. */
void replay_free(Replay *replay);

/* A copy with arrays of its own. False when memory is short, with nothing to free. */
bool replay_copy(Replay *copy, const Replay *replay);

/* Whether a tool had a part in it, counting an editor and skipped waves. */
bool replay_assisted(const Replay *replay);

/* The real time of its last check or note; 0 for a run that no clock timed. */
int32_t replay_real_ms(const Replay *replay);

/* The real time that it spent paused. */
int32_t replay_paused_ms(const Replay *replay);

/* The outcome of this replay if it stopped at `state`. */
Outcome replay_outcome(const Replay *replay, const MatchState *state);

/* For the parser and the recorder. Each refuses to pass a limit. */
bool replay_add_commands(Replay *replay, Command command, int32_t count, Error *error);
bool replay_add_check(Replay *replay, const Check *check, Error *error);
bool replay_add_note(Replay *replay, Note note, Error *error);
