/* A check holds hashes of up to a second of states, which give a desync its tick and its part.
 * Replays store these values, so the way that they are made can never change. */
#pragma once

#include "match/state/digest.h"

enum {
    CHECK_TICKS_MAX = TICKS_PER_SECOND,
    CHECK_PART_COUNT = 7, /* Format 1 names this many parts. A later part shows in the marks. */
    CHECK_MARK_BITS = 20,
    CHECK_HASH_BITS = 30,
};

typedef struct {
    int32_t first, count;             /* The check covers these ticks. */
    int32_t real_ms;                  /* This is the real time at the last of them. */
    uint32_t marks[CHECK_TICKS_MAX];  /* Each is a short hash of the state after one tick. */
    uint32_t parts[CHECK_PART_COUNT]; /* Each hashes one part over all of the ticks. */
} Check;

/* Adds one tick, after which the state was `state`. A new check is all zeros except for `first`. */
void check_add(Check *check, const MatchState *state);

/* A desync is the first tick whose state is not as recorded. */
typedef struct {
    int32_t tick;   /* This is -1 when there is no desync. */
    StatePart part; /* This part most likely went wrong at `tick`. */
    uint32_t parts; /* Each StatePart that differs by the end of that second has its bit set. */
} Desync;

/* `found` covers the same ticks as `recorded`, or only the first of them. */
Desync check_compare(const Check *recorded, const Check *found);
