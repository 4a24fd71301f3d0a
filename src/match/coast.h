/* Enemies climb up at the headlands of the coast, which moves as land falls and regrows. */
#pragma once

#include "match/match.h"

/* Returns the heart and the plates beside it, which no strike can cut off. */
static inline PlateSet coast_home(const Island *island) {
    return plates_or(plates_one(PLATE_HEART), island->neighbours[PLATE_HEART]);
}

/* Returns the intact plates, outside coast_home, that have sky or fallen land beside them. If there
 * are none, it returns all intact plates, so the set is never empty. */
PlateSet coast_plates(const Match *match);

/* Returns the plate of `set` that reaches furthest in `direction`. `set` must not be empty. */
int32_t coast_headland(const Match *match, PlateSet set, Direction direction);

/* Puts a climber at the cliff of `plate`. `spot`, 0..255, says where along it. */
void coast_place(const Match *match, Enemy *enemy, int32_t plate, int32_t spot);
