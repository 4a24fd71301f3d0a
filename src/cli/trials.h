/* The fixed pieces of work that `selftest` runs, each boiled down to a hash. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    TRIAL_ARITHMETIC,
    TRIAL_ISLANDS,
    TRIAL_MATCH,
    TRIAL_REPLAY,
    TRIAL_FRAMES,
    TRIAL_SOUND,
    TRIAL_COUNT
} TrialKind;

typedef struct {
    const char *name;
    uint32_t hash;
    bool sound; /* what can be judged without a known hash was right */
} Trial;

/* False when memory is short. */
bool trials_run(Trial trials[TRIAL_COUNT]);
