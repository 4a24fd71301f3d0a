/* The replay that is being watched. */
#pragma once

#include "app/notices.h"
#include "app/speedrun/indexed_replay.h"
#include "app/speedrun/playback_speed.h"

/* All zero is closed. */
typedef struct {
    IndexedReplay *indexed;
    PlaybackSpeed speed;
    bool
        from_list; /* Leaving goes back to the list of replays, with `list_place` as its subject. */
    int32_t list_place;
} Viewer;

/* Loads a replay into a closed viewer, at its first frame, and warns if the replay desyncs. It
 * returns false, with the cause, if the file cannot be read. */
bool viewer_open(Viewer *viewer, const char *path, Notices *notices, Error *error);
void viewer_close(Viewer *viewer);

/* Shows the state after `ticks` ticks, or the nearest state that the replay has. */
void viewer_seek(Viewer *viewer, int32_t ticks);
