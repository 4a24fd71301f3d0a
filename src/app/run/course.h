/* The waves that a match goes through, numbered from 0 across its islands. Each is a leg of the
 * run, and clearing it is a split. */
#pragma once

#include "app/store/progress.h"

typedef struct {
    int32_t island, wave;
    bool ends_island;
} Leg;

/* At most PROGRESS_SPLIT_MAX, which is what endless has. */
int32_t course_length(const Rules *rules, MatchSetup setup);

Leg course_leg(const Rules *rules, MatchSetup setup, int32_t index);

/* How many legs lie behind the match, skipped waves included. In endless it passes the length. */
int32_t course_cleared(const Match *match);

/* Call after each tick. If it cleared a leg, puts the run's time at that leg's place in `splits`
 * and returns the place; otherwise -1. */
int32_t course_note_split(const Match *match, int32_t splits[PROGRESS_SPLIT_MAX]);

/* The daily match of the UTC day that holds this moment. */
MatchSetup course_daily(int64_t utc_seconds);

/* Whether both meet the same waves on the same islands. */
bool course_is_same(MatchSetup a, MatchSetup b);

/* Whether runs with these rules count. A build's own do, even between releases. */
bool course_rules_count(const Rules *rules);
