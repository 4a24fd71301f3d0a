/* What a cut earns: points, health and land. */
#pragma once

#include "match/match.h"

/* `chunk` has just fallen with `enemies` aboard: bit i is enemy i. */
void score_catch(Match *match, PlateSet chunk, uint64_t enemies);

/* The time bonus and the medal for an island just won. */
void score_island(Match *match);
