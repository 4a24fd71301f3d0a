/* A match goes through a list of waves, numbered from 0 across its islands. Each wave is a segment
 * of the run, and clearing it is a split. An expedition's waves depend on the player's choices, so
 * its segments are whole stops. Splits follow from the state, so a replay has the same. */
#pragma once

#include "base/short_string.h"
#include "match/match.h"

enum { SPLIT_MAX = 64 };

typedef struct {
    int32_t island, wave;
    bool ends_island;
    bool is_stop; /* The segment is a stop of an expedition, and `wave` is the stop's number. */
} Segment;

/* Returns "Wave 3", or "Stop 3". */
ShortString segment_name(Segment segment);

/* A run may meet an island twice, so these give each visit a place of its own, below PLACE_MAX. */
enum { PLACE_MAX = STOP_MAX };
int32_t place_of_segment(Segment segment);
int32_t place_of_match(const Match *match);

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
