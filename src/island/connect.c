#include "island/connect.h"

enum { GROUP_COUNT = PLATE_MAX / 4 };
_Static_assert(PLATE_MAX <= 96 && PLATE_MAX % 4 == 0, "table_union reads three words, by fours");

static void table_fill(UnionTable *table, const PlateSet *sets) {
    for (int32_t group = 0; group < GROUP_COUNT; group++) {
        PlateSet *unions = table->unions[group];
        for (int32_t member = 0; member < 4; member++) {
            int32_t bit = 1 << member;
            for (int32_t others = 0; others < bit; others++) {
                unions[bit + others] = plates_or(unions[others], sets[4 * group + member]);
            }
        }
    }
}

static PlateSet table_union(const UnionTable *table, PlateSet set) {
    const uint32_t words[] = {(uint32_t)set.low, (uint32_t)(set.low >> 32), (uint32_t)set.high};
    uint64_t low = 0;
    uint32_t high = 0; /* wide enough for PLATE_MAX, and a word less for 32-bit CPUs to carry */
#pragma GCC unroll 24
    for (int32_t group = 0; group < GROUP_COUNT; group++) {
        const PlateSet *entry = &table->unions[group][words[group / 8] >> (group % 8 * 4) & 15];
        low |= entry->low;
        high |= (uint32_t)entry->high;
    }
    return (PlateSet){low, high};
}

/* Searches outwards from `front` through `left`, and returns the plates of `left` not reached. */
static PlateSet unreached(const Island *island, PlateSet left, PlateSet front) {
    while (plates_any(left) && plates_any(front)) {
        front = plates_and(table_union(&island->links.touching, front), left);
        left = plates_minus(left, front);
    }
    return left;
}

PlateSet island_connected(const Island *island, PlateSet standing, PlateSet anchors) {
    PlateSet known = plates_and(anchors, standing);
    /* A plate needs no search if its whole chosen path to the heart still stands. */
    if (plates_has(known, PLATE_HEART)) {
        PlateSet doubtful = table_union(&island->links.beyond, plates_minus(island->all, standing));
        known = plates_or(known, plates_minus(island->all, doubtful));
    }
    return plates_minus(standing, unreached(island, plates_minus(standing, known), known));
}

PlateSet island_take_chunk(const Island *island, PlateSet *loose) {
    if (!plates_any(*loose)) {
        return plates_none();
    }
    PlateSet before = *loose;
    PlateSet lowest = plates_one(plates_take(loose));
    *loose = unreached(island, *loose, lowest);
    return plates_minus(before, *loose);
}

PlateSet island_around(const Island *island, PlateSet set) {
    return plates_minus(table_union(&island->links.touching, set), set);
}

/* A breadth-first search from the heart chooses each plate's path. */
void links_fill(Island *island) {
    int32_t queue[PLATE_MAX] = {PLATE_HEART};
    int32_t inner[PLATE_MAX] = {PLATE_HEART}; /* the plate that each in the queue was found from */
    int32_t count = 1;
    PlateSet left = plates_minus(island->all, plates_one(PLATE_HEART));
    for (int32_t head = 0; head < count; head++) {
        PlateSet found = plates_and(island->neighbours[queue[head]], left);
        left = plates_minus(left, found);
        while (plates_any(found)) {
            inner[count] = queue[head];
            queue[count++] = plates_take(&found);
        }
    }
    PlateSet beyond[PLATE_MAX] = {0};
    for (int32_t i = count - 1; i >= 0; i--) {
        plates_add(&beyond[queue[i]], queue[i]);
        beyond[inner[i]] = plates_or(beyond[inner[i]], beyond[queue[i]]);
    }
    table_fill(&island->links.touching, island->neighbours);
    table_fill(&island->links.beyond, beyond);
}
