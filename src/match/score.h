/* A cut that drops enemies earns points, health for the heart, and land. */
#pragma once

#include "match/match.h"

/* Scores `chunk`, which has just fallen with `enemies` aboard: bit i is enemy i. */
void score_catch(Match *match, PlateSet chunk, uint64_t enemies);

/* Awards the time bonus and the medal for an island that has just been won. */
void score_island(Match *match);

/* Returns the points that `cut` would score, if its enemies stay where they are. */
int32_t score_of_cut(const Match *match, const Cut *cut);
