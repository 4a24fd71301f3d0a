/* Recorded runs on disk. A run's facts are in its file name, so listing them reads no file. */
#pragma once

#include "os/path.h"
#include "save/progress.h"

enum { RUNS_RECENT_MAX = 100, RUN_NUMBER_MAX = 999999999 };

typedef enum {
    FOLDER_RECENT, /* only the newest RUNS_RECENT_MAX are kept */
    FOLDER_BEST,   /* every run that was once a personal best; never pruned */
    FOLDER_SAVED,  /* kept by the player, or copied in from elsewhere; never pruned */
    FOLDER_COUNT
} RunFolder;

typedef struct {
    RunName name;
    RunFolder shelf;
    int32_t number; /* counts up from 1. 0: not named by the game, and nothing below is known */
    int32_t date;   /* as 20270131, UTC */
    int32_t clock;  /* as 235959 */
    MatchSetup setup;
    bool ended;    /* false: the game stopped in the middle of it */
    Result result; /* RESULT_NONE: given up, or not ended */
    int32_t ticks;
} Run;

typedef struct {
    Run *runs; /* newest first, then those named by others */
    int32_t count;
} RunList;

/* Such as 000012-20270131-235959-island-3-4242-won-9876.fwr, from the run's other fields. */
RunName run_name(const Run *run);

/* The other way round. */
Run run_named(const char *name, RunFolder shelf);

/* `folder` holds the shelves. */
Path run_path(const Path *folder, RunFolder shelf, const RunName *name);

/* The runs of the shelves from FOLDER_RECENT to `last`. */
RunList run_list(const Path *folder, RunFolder last);
void run_list_free(RunList *list);

/* Takes the words for a mode, an island and a seed off *words. */
bool setup_read(MatchSetup *setup, Slice *words, Error *error);
