/* A list of replays shows a summary of each, which is read from the two ends of its file. */
#pragma once

#include "replay/replay.h"

enum { SUMMARY_END_BYTES = 4096 }; /* A second of the busiest play takes fewer bytes. */

typedef struct {
    MatchSetup setup;
    int64_t date;
    bool ended;
    Outcome claimed; /* Without an end record, only `ticks` is set, from the last check. */
} ReplaySummary;

/* `head` and `tail` are at least the first and the last SUMMARY_END_BYTES of the file, and both may
 * be the whole file. Returns false if the file does not begin as a replay. */
bool replay_summarize(ReplaySummary *summary, Text head, Text tail);
