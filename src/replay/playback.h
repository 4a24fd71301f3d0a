/* Plays a replay, with a tick-exact seek in both directions. */
#pragma once

#include "replay/replay.h"

typedef enum {
    PLAYBACK_SEEKS = 1,  /* keeps snapshots, 6 MB at most; without it, going back starts again */
    PLAYBACK_CHECKS = 2, /* holds each tick against the replay's checks, the first time it runs */
} PlaybackFlag;

typedef struct Playback Playback;

/* Borrows `replay`. No tick has run yet. NULL when memory is short. */
Playback *playback_create(const Replay *replay, unsigned flags);

/* Takes NULL. */
void playback_destroy(Playback *playback);

/* Stays at one address. Its state.now is the number of ticks run: tick N's frame has N + 1. */
const Match *playback_match(const Playback *playback);

/* The number of ticks. It shrinks if the match turns out to be over before the commands are, as in
 * a replay written by hand. */
int32_t playback_length(const Playback *playback);

/* Runs the next tick; false at the end. */
bool playback_step(Playback *playback);

/* Goes to the state after `ticks` ticks, held within 0..length: to show tick N, pass N + 1. Ground
 * not yet covered is run through once; after that a seek in an hour's replay re-runs at most 4 s of
 * play, and a step back usually under 1 s. */
void playback_seek(Playback *playback, int32_t ticks);

/* The first among the ticks run so far. Its parts are settled when that second has run. */
Desync playback_desync(const Playback *playback);

/* Ticks simulated since creation, re-runs included: what the seeks have cost. */
int64_t playback_work(const Playback *playback);
