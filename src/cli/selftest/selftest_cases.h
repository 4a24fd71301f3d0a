/* `selftest` runs these fixed cases. The result of each is a hash. */
#pragma once

#include "base/error.h"

typedef enum {
    CASE_ARITHMETIC,
    CASE_ISLANDS,
    CASE_MATCH,
    CASE_REPLAY,
    CASE_FRAMES,
    CASE_SOUND,
    CASE_SCREENS,
    CASE_COUNT
} SelftestCase;

typedef struct {
    const char *name;
    uint32_t hash;
    bool consistent; /* The checks that need no known hash have passed. */
    bool skipped;    /* This machine cannot run the case. */
    Error cause;     /* This may say why the case was skipped or is not consistent. */
} SelftestResult;

/* Returns false when memory is short. */
bool selftest_run(SelftestResult results[CASE_COUNT]);
