/* The player's match, from its start to its end. The session records the match as it runs, and puts
 * what it earns into the store's progress. */
#pragma once

#include "app/app_time.h"
#include "replay/recorder.h"
#include "save/store.h"

typedef struct {
    Store *store;
    const AppTime *time;
    bool timed;      /* It is false where time can be rewound unseen, and then no time is a best. */
    bool unrecorded; /* `recorder` stays NULL, so a libretro state can replace the match. */

    bool has_saved; /* `saved` is an unfinished match that waits on the disk. */
    Run saved;
    RunFolder saved_goes_to; /* The saved match moves here when another match is first recorded. */

    Match match;
    Recorder *recorder; /* It is NULL before the first match, and stays after a match has ended. */
    int32_t serial;     /* This counts the matches started. */
    uint32_t changes; /* This counts the starts and jumps, which the match's clock may not show. */
    bool running;     /* A match has started and has not yet ended. */
    bool unwritten;   /* It has had no tick yet, so nothing on the disk has changed. */
    bool won_medal;   /* It has opened an island or bettered a medal. */
    bool standard;    /* The match's rules are those of `ruleset`, so it may set personal bests. */
    Ruleset ruleset;
    Command command; /* The last tick ran this command. */
    int32_t split_count;
    int32_t splits[SPLIT_MAX];    /* Each is in ticks of play. A skipped wave has 0. */
    uint8_t medals[ISLAND_COUNT]; /* Each is the Medal that this match won on that island. */
    int32_t land_kept;            /* This percentage stood when the last island was decided. */

    /* The rest is set when the match ends. `earlier` has the bests from before it, or is zero. */
    Record earlier;
    NewBests bests;
} Session;

/* Prepares a zeroed session, and looks for a saved match. It borrows `store` and `time`. */
void session_open(Session *session, Store *store, const AppTime *time, bool timed);
/* Frees the session. A match that is still undecided stays on the disk as the saved match. */
void session_close(Session *session);

/* These three give up any match that is running or saved, unless session_set_aside came first. They
 * fail if memory is short, or if `run` is unreadable or open in another game. */
bool session_start(Session *session, const Rules *rules, MatchSetup setup, Error *error);
bool session_resume(Session *session, Run run, Error *error);
bool session_take_over(Session *session, const Replay *replay, int32_t ticks, Error *error);

/* Calls recorder_follow, for rewinding and for save states. */
void session_follow(Session *session, const Replay *source, int32_t ticks, NoteKind why);

void session_tick(Session *session, Command command);
void session_note(Session *session, NoteKind kind);

/* True if the match can earn medals: its rules are standard, and no tool was used. */
bool session_counts(const Session *session);
/* True if the match counts and was not paused too often, so that it can also set bests. */
bool session_sets_bests(const Session *session);
bool session_pause_buffered(const Session *session);
/* True if the tools of practice work in this match. */
bool session_is_practice(const Session *session);
bool session_resumed(const Session *session);

/* Gives the setup of the match that is running or saved. It returns false if there is none. */
bool session_unfinished(const Session *session, MatchSetup *setup);
/* Stops that match, which goes to FOLDER_SAVED when the next one begins. It returns false if the
 * match has no file. */
bool session_set_aside(Session *session);

/* Closes the recording, with the result or as given up, and keeps any new bests. It does nothing
 * unless a match is running. */
void session_end(Session *session);
