/* These pure functions find which plates are joined. To ask "what if", pass a smaller set. */
#pragma once

#include "island/island.h"

/* Returns the standing plates that are joined, through standing plates, to a standing anchor. */
PlateSet island_connected(const Island *island, PlateSet standing, PlateSet anchors);

/* Removes and returns the chunk that has the lowest plate of *loose. The empty set means none. */
PlateSet island_take_chunk(const Island *island, PlateSet *loose);

/* Returns the plates outside `set` that touch it. */
PlateSet island_around(const Island *island, PlateSet set);

/* The generator calls this to fill island->links, which must be empty, from the neighbours. */
void links_fill(Island *island);
