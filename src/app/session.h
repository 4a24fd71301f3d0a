/* The player's match, from its start or resumption to its end: it is recorded as it runs, and what
 * it earns goes into the store's progress. */
#pragma once

#include "app/app.h"
#include "replay/recorder.h"
#include "save/store.h"

typedef struct {
    Store *store;
    bool timed;      /* false where time can be rewound unseen: it then sets no best time */
    bool unrecorded; /* `recorder` stays NULL, so a save state can replace the match */

    Match match;
    Recorder *recorder; /* NULL before the first match; stays after a match has ended */
    int32_t serial;     /* counts the matches started */
    bool running;       /* started, and not yet ended */
    bool standard;      /* its rules */
    Command command;    /* of the last tick */
    int32_t split_count;
    int32_t splits[SPLIT_MAX];    /* ticks of play, by leg; 0 for a wave that was skipped */
    uint8_t medals[ISLAND_COUNT]; /* Medal: won in this match */
    int32_t land_kept;            /* percent, when the last island was decided */

    /* Once it has ended. */
    Record earlier; /* the bests that it was up against; all zero for none */
    NewBests bests;
    Run run;
} Session;

/* All end the running match first. They fail when memory is short or the file cannot be read. */
bool session_start(Session *session, const Rules *rules, MatchSetup setup, AppTime time,
                   Error *error);
bool session_resume(Session *session, const Run *saved, AppTime time, Error *error);

bool session_take_over(Session *session, const Replay *replay, int32_t ticks, AppTime time,
                       Error *error);

/* recorder_follow, for rewinding and for save states. */
void session_follow(Session *session, const Replay *source, int32_t ticks, NoteKind why);

void session_tick(Session *session, Command command, AppTime time);
void session_note(Session *session, NoteKind kind, AppTime time);

/* Whether it can earn medals and bests: the game's own rules, and no tool. */
bool session_counts(const Session *session);

/* Whether the tools of practice work in it. */
bool session_is_practice(const Session *session);

bool session_resumed(const Session *session);

/* Closes the recording, with the result or as given up, and keeps any new bests. Does nothing
 * unless it is running. */
void session_end(Session *session);

/* Frees it. A match that is still undecided stays on the disk as the saved match. */
void session_close(Session *session);
