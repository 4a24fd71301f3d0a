/* These are small helpers for 32-bit integers. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

static inline int32_t int_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high) {
    return int_min(int_max(value, low), high);
}

static inline int32_t int_abs(int32_t value) {
    return value < 0 ? -value : value;
}

/* C leaves this shift to the compiler. All that we support round down, and the code needs that. */
_Static_assert((-3 >> 1) == -2, "right shifts of negative numbers must be arithmetic");
