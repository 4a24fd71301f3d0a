/* The player changes the ground by striking it and by raising plates. */
#pragma once

#include "match/match.h"

/* Starts the wind-up, or asks first where the island wants a big cut confirmed. */
void strike_begin(Match *match);

/* Cracks the fault, at the end of the wind-up. */
void strike_land(Match *match);

/* Returns the plate that a raise would lift, or PLATE_NONE. */
int32_t strike_raise_target(const Match *match, int32_t plate, Direction facing);

void strike_raise(Match *match);
