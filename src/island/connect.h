/* Which plates still hang on an anchor. Pure: callers ask "what if" by passing a smaller set. */
#pragma once

#include "island/island.h"

/* The plates of `standing` that a path through `standing` joins to a standing one of `anchors`. */
PlateSet island_connected(const Island *island, PlateSet standing, PlateSet anchors);

/* Takes the connected group with the lowest plate out of *loose; empty when none is left. */
PlateSet island_take_chunk(const Island *island, PlateSet *loose);

/* The plates outside `set` that touch it. */
PlateSet island_around(const Island *island, PlateSet set);

/* For the generator: fills island->links, which must be empty, from the neighbours. */
void links_fill(Island *island);
