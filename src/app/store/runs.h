/* Recorded runs on disk. A run's facts are in its file name, so listing them reads no file. */
#pragma once

#include "app/store/progress.h"

enum { RUNS_RECENT_MAX = 100 };

typedef enum {
    SHELF_RECENT, /* only the newest RUNS_RECENT_MAX are kept */
    SHELF_BEST,   /* every run that was once a personal best; never pruned */
    SHELF_SAVED,  /* kept by the player, or copied in from elsewhere; never pruned */
    SHELF_COUNT
} Shelf;

typedef struct {
    RunName name;
    Shelf shelf;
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

void run_list_free(RunList *list);
