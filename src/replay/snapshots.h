/* Copies of the state to seek from, in bounded memory: evenly spaced over the whole run, further
 * apart the longer it is, and one for each of the seconds run most recently. */
#pragma once

#include "replay/replay.h"

typedef struct Snapshots Snapshots;

/* NULL when memory is short. The other functions take NULL as having none. */
Snapshots *snapshots_create(void);
void snapshots_destroy(Snapshots *snapshots);

/* Call after every tick. Only whole seconds are kept. */
void snapshots_offer(Snapshots *snapshots, const MatchState *state);

/* The latest that has run at most `ticks` ticks, or NULL. */
const MatchState *snapshots_before(const Snapshots *snapshots, int32_t ticks);

/* Forgets those that have run more than `ticks` ticks. */
void snapshots_drop_after(Snapshots *snapshots, int32_t ticks);
