/* A puzzle's plates and enemies are placed by its rules, and not by chance or by waves. */
#pragma once

#include "match/match.h"

/* Puts the ground, the enemies and the warden as they are before the first strike. The clock, the
 * buttons held and the record of hints stay. Any values are safe: what cannot be placed is left
 * out. */
void puzzle_lay_out(Match *match);

/* Returns the plates that stand before the first strike. */
PlateSet puzzle_land(const Match *match);
