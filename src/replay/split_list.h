/* A match goes through a list of waves, numbered from 0 across its islands. Each wave is a segment
 * of the run, and clearing it is a split. Splits follow from the state, so a replay has the same.
 */
#pragma once

#include "match/match.h"

enum { SPLIT_MAX = 64 };

typedef struct {
    int32_t island, wave;
    bool ends_island;
} Segment;

typedef struct {
    int32_t island, wave;
    bool island_won;
    int32_t tick; /* The wave was cleared in this tick. */
    int32_t time; /* This counts the ticks of play since the start of the run. */
} Split;

/* Returns the number of segments. An endless match has SPLIT_MAX, and no match has more. */
int32_t split_list_length(const Rules *rules, MatchSetup setup);

Segment split_list_segment(const Rules *rules, MatchSetup setup, int32_t index);

/* Counts the segments behind the match, with any skipped ones. Endless may pass the length. */
int32_t segments_cleared(const Match *match);

/* True if the tick that has just run cleared a wave. *split then describes it. */
bool split_of_tick(const MatchState *state, Split *split);

/* Call this after each tick. If the tick cleared a segment, the run's time goes into `splits` and
 * the segment's index is returned. Otherwise the result is -1. */
int32_t split_list_note(const Match *match, int32_t splits[SPLIT_MAX]);
