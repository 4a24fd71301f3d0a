/* A cut that drops enemies earns points, health for the heart, and land. */
#pragma once

#include "base/integer.h"
#include "match/match.h"

/* Scores `chunk`, which has just fallen with `enemies` aboard: bit i is enemy i. */
void score_catch(Match *match, PlateSet chunk, uint64_t enemies);

enum { NO_NEXT_MEDAL = SCORE_MAX + 1 };

/* Returns the score that earns the medal above `medal`, or NO_NEXT_MEDAL. */
int32_t score_for_next_medal(const IslandRules *island, Medal medal);

/* Awards the time bonus and the medal for an island that has just been won. */
void score_island(Match *match);

/* Returns the points that `cut` would score, if its enemies stay where they are. */
int32_t score_of_cut(const Match *match, const Cut *cut);

/* Moves the streak by `steps`, within its limits. */
static inline void score_move_streak(Match *match, int32_t steps) {
    match->state.streak = int_clamp(match->state.streak + steps, 0, match->rules.score.streak_max);
}
