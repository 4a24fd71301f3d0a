/* What the player does to the ground: the strike and the raise. */
#pragma once

#include "match/match.h"

/* Starts the wind-up, or asks first where the island wants a big cut confirmed. */
void strike_begin(Match *match);

/* The slam at the end of the wind-up. */
void strike_land(Match *match);

/* The plate that a raise would lift, or PLATE_NONE. */
int32_t strike_raise_target(const Match *match, int32_t plate, Direction facing);

void strike_raise(Match *match);
