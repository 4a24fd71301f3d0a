/* The life of the plates: cracking, opening, breaking away, closing and growing back. */
#pragma once

#include "match/match.h"

void ground_start(Match *match);
void ground_tick(Match *match);

/* Brings the parts of Ground that follow from its plates up to date. */
void ground_recount(Match *match);

/* Those of `plates` that stand, but for the heart, open once their seams have cracked. */
void ground_crack(Match *match, PlateSet plates);

/* Makes an open or gone plate intact, which may join a chunk to the island again. */
void ground_raise(Match *match, int32_t plate);

/* Lets plates regrow, as far as the bank allows. */
void ground_add_growth(Match *match, int32_t plates);

/* Starts the fall of whatever has no anchor, and saves whatever has found one. */
void ground_settle(Match *match);

/* The heart, and the plates of the Keepers that will be rooted at `when`. */
PlateSet ground_anchors(const Match *match, Stamp when);

static inline bool ground_is_heavy(const Rules *rules, PlateSet chunk) {
    return plates_count(chunk) > rules->ground.light_plates;
}

/* When a heavy chunk that is found loose at `when` will fall, unless it is joined again. */
Stamp ground_deadline(const Match *match, PlateSet chunk, Stamp when);

/* The heavy chunks whose hold is shorter than the life of a chasm: those likely to fall. */
PlateSet ground_doomed(const Match *match);

/* From the wind-up until the chasm opens, nothing closes or regrows by itself, so that a strike
 * does what its preview showed. */
static inline bool ground_is_braced(const MatchState *state) {
    return state->player.state == PLAYER_STRIKING || plates_any(state->ground.cracking);
}

/* The mean of the sites of a set that is not empty. */
Vec2 ground_centre(const Island *island, PlateSet set);
