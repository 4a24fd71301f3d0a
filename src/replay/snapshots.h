/* Snapshots are copies of the state to seek from, in bounded memory. Some are spread evenly over
 * the whole run, further apart as it grows. Each of the last few seconds also has one. */
#pragma once

#include "replay/replay.h"

typedef struct Snapshots Snapshots;

/* Returns NULL when memory is short. The other functions treat NULL as an empty set. */
Snapshots *snapshots_create(void);
void snapshots_destroy(Snapshots *snapshots);

/* Call this after every tick. Only whole seconds are kept. */
void snapshots_offer(Snapshots *snapshots, const MatchState *state);

/* Returns the latest snapshot that has run at most `ticks` ticks, or NULL. */
const MatchState *snapshots_before(const Snapshots *snapshots, int32_t ticks);

/* Forgets the snapshots that have run more than `ticks` ticks. */
void snapshots_drop_after(Snapshots *snapshots, int32_t ticks);
