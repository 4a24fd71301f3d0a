/* The rules in [cut] change which plates a strike takes. Each change depends on the land alone, and
 * never on where an enemy stands, so the preview stays exact under any mix of them. */
#pragma once

#include "match/match.h"

/* Returns the plates that the fault of a strike from `plate` crosses, standing or not. */
PlateSet cut_shape_fault(const Match *match, int32_t plate, Direction facing);

/* Returns the plates that cannot crack because of their kind, or because a mason stands on them. */
PlateSet cut_shape_hard_plates(const Match *match);

/* Returns the part of `cracks` that is needed to cut off the chunk of `lost` straight ahead. */
PlateSet cut_shape_trim(const Match *match, PlateSet cracks, PlateSet lost, int32_t plate,
                        Direction facing);

/* Returns the branch that runs straight ahead through the heavy land that `cut` loses. */
PlateSet cut_shape_fork(const Match *match, const Cut *cut, int32_t plate, Direction facing);

/* Returns all that `cut` loses, and its fault beside that. An aftershock drops these at once. */
PlateSet cut_shape_with_banks(const Match *match, const Cut *cut);
