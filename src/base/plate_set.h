/* A PlateSet is a bit set of plate numbers. It is passed by value. */
#pragma once

#include "base/random.h"

#include <stdbool.h>
#include <stdint.h>

enum { PLATE_MAX = 96, PLATE_HEART = 0, PLATE_NONE = -1 };
_Static_assert(PLATE_MAX <= 96, "plates_take and cache keys read only 32 bits of `high`");

typedef struct {
    uint64_t low, high; /* plates 0..63 and 64..95 */
} PlateSet;

static inline PlateSet plates_none(void) {
    return (PlateSet){0, 0};
}

static inline PlateSet plates_one(int32_t plate) {
    uint64_t bit = UINT64_C(1) << (plate & 63);
    return plate < 64 ? (PlateSet){bit, 0} : (PlateSet){0, bit};
}

/* Returns the set of plates 0 to count - 1. */
static inline PlateSet plates_first(int32_t count) {
    uint64_t bits = (UINT64_C(1) << (count & 63)) - 1;
    return count < 64 ? (PlateSet){bits, 0} : (PlateSet){UINT64_MAX, bits};
}

static inline PlateSet plates_or(PlateSet a, PlateSet b) {
    return (PlateSet){a.low | b.low, a.high | b.high};
}

static inline PlateSet plates_and(PlateSet a, PlateSet b) {
    return (PlateSet){a.low & b.low, a.high & b.high};
}

static inline PlateSet plates_minus(PlateSet a, PlateSet b) {
    return (PlateSet){a.low & ~b.low, a.high & ~b.high};
}

static inline bool plates_any(PlateSet set) {
    return (set.low | set.high) != 0;
}

static inline bool plates_equal(PlateSet a, PlateSet b) {
    return a.low == b.low && a.high == b.high;
}

static inline bool plates_has(PlateSet set, int32_t plate) {
    return ((plate < 64 ? set.low : set.high) >> (plate & 63) & 1) != 0;
}

static inline void plates_add(PlateSet *set, int32_t plate) {
    *set = plates_or(*set, plates_one(plate));
}

static inline void plates_remove(PlateSet *set, int32_t plate) {
    *set = plates_minus(*set, plates_one(plate));
}

static inline int32_t plates_count(PlateSet set) {
    return __builtin_popcountll(set.low) + __builtin_popcountll(set.high);
}

/* Removes and returns the lowest plate of a set that is not empty:
 *     while (plates_any(left)) { int32_t plate = plates_take(&left); ... } */
static inline int32_t plates_take(PlateSet *set) {
    if (set->low != 0) {
#if UINTPTR_MAX == UINT32_MAX
        /* The 64-bit builtin is a library call on these CPUs. */
        uint32_t first = (uint32_t)set->low;
        int32_t plate =
            first ? __builtin_ctz(first) : 32 + __builtin_ctz((uint32_t)(set->low >> 32));
#else
        int32_t plate = __builtin_ctzll(set->low);
#endif
        set->low &= set->low - 1;
        return plate;
    }
    int32_t plate = 64 + __builtin_ctz((uint32_t)set->high);
    set->high &= set->high - 1;
    return plate;
}

/* Returns a random plate of `set`, which must not be empty. */
static inline int32_t plates_pick(Random *random, PlateSet set) {
    for (int32_t skip = random_between(random, 0, plates_count(set) - 1); skip > 0; skip--) {
        plates_take(&set);
    }
    return plates_take(&set);
}
