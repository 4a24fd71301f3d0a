/* A playback runs a replay, and can seek to any tick in both directions. */
#pragma once

#include "replay/replay.h"

typedef enum {
    PLAYBACK_SEEKS = 1,  /* Up to 6 MB of snapshots save a seek from starting again at tick 0. */
    PLAYBACK_CHECKS = 2, /* Each tick is compared with the replay's checks when it first runs. */
} PlaybackFlag;

typedef struct Playback Playback;

/* Borrows `replay`, and runs no tick yet. Returns NULL when memory is short. */
Playback *playback_create(const Replay *replay, unsigned flags);

/* `playback` may be NULL. */
void playback_destroy(Playback *playback);

/* The match stays at one address. Its state.now counts the ticks run, so tick N's frame has N + 1.
 */
const Match *playback_match(const Playback *playback);

/* Returns the number of ticks. The number shrinks if the match ends before the commands do, as it
 * may in a replay written by hand. */
int32_t playback_length(const Playback *playback);

/* Runs the next tick, or returns false at the end. */
bool playback_step(Playback *playback);

/* Goes to the state after `ticks` ticks, limited to 0..length. To show tick N, pass N + 1. Ticks
 * that never ran are run once. After that, a seek in an hour's replay runs at most 4 s of play
 * again, and a step back usually runs under 1 s. */
void playback_seek(Playback *playback, int32_t ticks);

/* Returns the first desync in the ticks run so far. Its parts are final once that second has run.
 */
Desync playback_desync(const Playback *playback);

/* Returns the number of ticks simulated so far, including those that seeks ran again. */
int64_t playback_work(const Playback *playback);
