/* A second's worth of evidence about the state, from which a desync gets its tick and its part.
 * Replays store these values, so the way that they are made can never change. */
#pragma once

#include "match/state/digest.h"

enum {
    CHECK_TICKS_MAX = TICKS_PER_SECOND,
    CHECK_PART_COUNT = 7, /* the parts that format 1 names; a later one shows in the marks */
    CHECK_MARK_BITS = 20,
    CHECK_HASH_BITS = 30,
};

typedef struct {
    int32_t first, count;             /* the ticks covered */
    int32_t real_ms;                  /* at the last of them */
    uint32_t marks[CHECK_TICKS_MAX];  /* a short digest of the state after each tick */
    uint32_t parts[CHECK_PART_COUNT]; /* each hashes that part after all of the ticks */
} Check;

/* Covers one more tick, after which the state was `state`. Start from zero but for `first`. */
void check_add(Check *check, const MatchState *state);

/* The first tick that is not as recorded. */
typedef struct {
    int32_t tick;   /* -1 when there is none */
    StatePart part; /* the one that went wrong at `tick`, as nearly as the check can tell */
    uint32_t parts; /* a bit for each StatePart that differs by the end of that second */
} Desync;

/* `found` covers the same ticks as `recorded`, or only the first of them. */
Desync check_compare(const Check *recorded, const Check *found);
