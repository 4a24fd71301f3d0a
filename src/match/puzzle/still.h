/* Where time stands still, only a strike moves anything. No chasm closes, no land regrows, no heavy
 * chunk falls and no daze ends. Enemies neither walk nor attack, but they still react to a cut. */
#pragma once

#include "match/match.h"

static inline bool time_is_still(const Match *match) {
    return mode_of(match->setup)->puzzle;
}

/* True if the enemy does nothing while time stands still. */
static inline bool still_holds_enemy(const Enemy *enemy) {
    return enemy->state == ENEMY_WALKING || enemy->state == ENEMY_ROOTED ||
           enemy->state == ENEMY_DAZED;
}

/* Winds back the timers that must not run out. Call it in each tick, before the ground's. */
void still_hold_timers(Match *match);

/* True from a strike's crack until every enemy that it moved has landed or begun to fall. */
bool still_is_moving(const MatchState *state);

/* Finishes every crack, flight and fall at once, and leaves nothing to be seen or heard of them. */
void still_skip_motion(Match *match);
