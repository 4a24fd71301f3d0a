/* The fixed pieces of work that `selftest` runs, each boiled down to a hash. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    CASE_ARITHMETIC,
    CASE_ISLANDS,
    CASE_MATCH,
    CASE_REPLAY,
    CASE_FRAMES,
    CASE_SOUND,
    CASE_COUNT
} SelftestCase;

typedef struct {
    const char *name;
    uint32_t hash;
    bool consistent; /* what can be judged without a known hash was right */
} SelftestResult;

/* False when memory is short. */
bool selftest_run(SelftestResult results[CASE_COUNT]);
