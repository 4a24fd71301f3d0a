/* The lure. The player plants it at their feet, and the enemies that can be lured walk to it. */
#pragma once

#include "match/match.h"

static inline bool lure_is_lit(const MatchState *state) {
    return state->lure.until != 0;
}

/* Plants the lure, in place of any other, and starts its cooldown. */
void lure_plant(Match *match);

/* Ends the lure when its plate has gone, which shortens the cooldown, or when it has burnt out,
 * which sends its crowd running at the heart. */
void lure_tick(Match *match);

/* Brings Lure.steps up to date. Call it when the ground changes. */
void lure_find_routes(Match *match);
