/* A replay file that has been played through once, so that seeking is quick and its splits are
 * known. The viewer and ghosts both use one. */
#pragma once

#include "replay/playback.h"
#include "replay/split_list.h"

typedef struct {
    Replay replay;
    Playback *playback;
    int32_t split_count;
    int32_t splits[SPLIT_MAX];     /* Each is the run's time at the end of a segment. */
    Stamp segment_ends[SPLIT_MAX]; /* Each is the number of ticks that had run by then. */
    Stamp play_begins[PLACE_MAX];  /* An island that the run never played has 0. */
} IndexedReplay;

/* `flags` are added to PLAYBACK_SEEKS. It returns NULL, with the cause, for an unreadable file. */
IndexedReplay *indexed_replay_open(const char *path, unsigned flags, Error *error);
/* `indexed` may be NULL. */
void indexed_replay_close(IndexedReplay *indexed);
