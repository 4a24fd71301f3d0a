#include "island/connect.h"

/* Every plate that touches one of `set`. */
static inline PlateSet touching(const Island *island, PlateSet set) {
    PlateSet found = plates_none();
    while (plates_any(set)) {
        found = plates_or(found, island->neighbours[plates_take(&set)]);
    }
    return found;
}

PlateSet island_connected(const Island *island, PlateSet standing, PlateSet anchors) {
    PlateSet front = plates_and(anchors, standing);
    PlateSet left = plates_minus(standing, front);
    while (plates_any(front)) {
        front = plates_and(touching(island, front), left);
        left = plates_minus(left, front);
    }
    return plates_minus(standing, left);
}

PlateSet island_take_chunk(const Island *island, PlateSet *loose) {
    if (!plates_any(*loose)) {
        return plates_none();
    }
    PlateSet rest = *loose;
    PlateSet chunk = island_connected(island, *loose, plates_one(plates_take(&rest)));
    *loose = plates_minus(*loose, chunk);
    return chunk;
}

PlateSet island_around(const Island *island, PlateSet set) {
    return plates_minus(touching(island, set), set);
}
