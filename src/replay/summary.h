/* What a list of replays shows of each, from the two ends of its file and without playing it. */
#pragma once

#include "replay/replay.h"

enum { SUMMARY_END_BYTES = 4096 }; /* more than a second of the busiest play */

typedef struct {
    MatchSetup setup;
    int64_t date;
    bool ended;
    Outcome claimed; /* unless `ended`, only `ticks`: as far as the last check */
} ReplaySummary;

/* `head` and `tail` are at least the first and the last SUMMARY_END_BYTES of the file; both may be
 * the whole of it. False when it does not begin as a replay. */
bool replay_summarize(ReplaySummary *summary, Text head, Text tail);
