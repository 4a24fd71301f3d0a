/* The waves that a match goes through, numbered from 0 across its islands. Each is a leg of the
 * run, and clearing it is a split. */
#pragma once

#include "match/match.h"

enum { SPLIT_MAX = 64 };

typedef struct {
    int32_t island, wave;
    bool ends_island;
} Segment;

/* At most SPLIT_MAX, which is what endless has. */
int32_t split_list_length(const Rules *rules, MatchSetup setup);

Segment split_list_segment(const Rules *rules, MatchSetup setup, int32_t index);

/* How many legs lie behind the match, skipped waves included. In endless it passes the length. */
int32_t segments_cleared(const Match *match);

/* Call after each tick. If it cleared a leg, puts the run's time at that leg's place in `splits`
 * and returns the place; otherwise -1. */
int32_t split_list_note(const Match *match, int32_t splits[SPLIT_MAX]);
