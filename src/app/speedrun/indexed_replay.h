/* A replay file that has been played through once, so that it seeks at once and its splits are
 * known. Watching and ghosts both run on one. */
#pragma once

#include "replay/playback.h"
#include "replay/split_list.h"

typedef struct {
    Replay replay;
    Playback *playback;
    int32_t split_count;
    int32_t splits[SPLIT_MAX];       /* the run's time at the end of each leg */
    Stamp segment_ends[SPLIT_MAX];   /* and the ticks that had run by then */
    Stamp play_begins[ISLAND_COUNT]; /* 0 for an island that it never played */
} IndexedReplay;

/* `flags` are added to PLAYBACK_SEEKS. NULL, with the cause, when the file cannot be read. */
IndexedReplay *indexed_replay_open(const char *path, unsigned flags, Error *error);

/* Takes NULL. */
void indexed_replay_close(IndexedReplay *indexed);
