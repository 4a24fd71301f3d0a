/* Where enemies come from: the present coast, and its headlands. */
#pragma once

#include "match/match.h"

/* The heart and the plates beside it, which no strike can cut off. */
static inline PlateSet coast_home(const Island *island) {
    return plates_or(plates_one(PLATE_HEART), island->neighbours[PLATE_HEART]);
}

/* The intact plates, away from home, that have the sea or fallen land beside them. Never empty:
 * when there are none, any intact plate will do. */
PlateSet coast_plates(const Match *match);

/* The plate of `set`, which is not empty, that reaches furthest in `direction`. */
int32_t coast_headland(const Match *match, PlateSet set, Direction direction);

/* Puts a climber at the cliff of `plate`. `spot`, 0..255, says where along it. */
void coast_place(const Match *match, Enemy *enemy, int32_t plate, int32_t spot);
