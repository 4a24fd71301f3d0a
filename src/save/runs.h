/* A recorded run's facts are in its file name, so listing the runs opens no file. */
#pragma once

#include "os/path.h"
#include "save/progress.h"

enum { RUNS_RECENT_MAX = 100, RUN_NUMBER_MAX = 999999999 };

typedef enum {
    FOLDER_RECENT, /* Only the newest RUNS_RECENT_MAX are kept. */
    FOLDER_BEST,   /* Every run that was once a personal best is kept here. */
    FOLDER_SAVED,  /* The player saved these or copied them in. All are kept. */
    FOLDER_COUNT
} RunFolder;

typedef struct {
    RunName name;
    RunFolder folder;
    int32_t number; /* This counts from 1. If 0, the name is foreign and nothing below is known. */
    int32_t date;   /* as 20270131, UTC */
    int32_t clock;  /* as 235959 */
    MatchSetup setup;
    bool ended;    /* This is false if the game stopped in the middle of the run. */
    Result result; /* This is RESULT_NONE if the run was given up or has not ended. */
    int32_t ticks;
} Run;

typedef struct {
    Run *runs; /* The newest come first, and runs with foreign names last. */
    int32_t count;
} RunList;

/* Builds a name such as 000012-20270131-235959-island-3-4242-won-9876.fwr from the other fields. */
RunName run_name(const Run *run);

/* Reads a run's fields from its file name. */
Run run_named(const char *name, RunFolder folder);

/* `root` is the folder that holds the run folders. */
Path run_path(const Path *root, RunFolder folder, const RunName *name);

/* Lists the runs in the folders from FOLDER_RECENT to `last`. */
RunList run_list(const Path *root, RunFolder last);
void run_list_free(RunList *list);

/* Takes the words for a mode, an island and a seed off *words. */
bool setup_read(MatchSetup *setup, Slice *words, Error *error);
