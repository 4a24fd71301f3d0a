/* Where enemies come from: the present coast, and its headlands. */
#pragma once

#include "match/match.h"

/* The intact plates that have the sea, or land that has fallen, beside them. Never empty: the heart
 * stands in when nothing else is left. */
PlateSet coast_plates(const Match *match);

/* The plate of `set`, which is not empty, that reaches furthest in `direction`. */
int32_t coast_headland(const Match *match, PlateSet set, Direction direction);

/* Puts a climber at the cliff of `plate`. `spot`, 0..255, says where along it. */
void coast_place(const Match *match, Enemy *enemy, int32_t plate, int32_t spot);
