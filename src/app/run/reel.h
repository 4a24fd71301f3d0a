/* A replay file that has been played through once, so that it seeks at once and its splits are
 * known. Watching and ghosts both run on one. */
#pragma once

#include "app/run/course.h"
#include "replay/playback.h"

typedef struct {
    Replay replay;
    Playback *playback;
    int32_t split_count;
    int32_t splits[PROGRESS_SPLIT_MAX]; /* the run's time at the end of each leg */
    Stamp leg_ends[PROGRESS_SPLIT_MAX]; /* and the ticks that had run by then */
    Stamp play_begins[ISLAND_COUNT];    /* 0 for an island that it never played */
} Reel;

/* `flags` are added to PLAYBACK_SEEKS. NULL, with the cause, when the file cannot be read. */
Reel *reel_open(const char *path, unsigned flags, Error *error);

/* Takes NULL. */
void reel_close(Reel *reel);
