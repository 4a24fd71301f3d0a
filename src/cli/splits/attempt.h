/* An attempt is one run as a split timer would have seen it. */
#pragma once

#include "replay/replay.h"
#include "replay/split_list.h"

/* Real time starts with the run's first tick of play, and includes pauses and the time between
 * islands. A time of 0 is not known. */
typedef struct {
    int32_t ticks, real_ms;
} Times;

typedef struct {
    int64_t began, ended; /* These are Unix seconds, or 0 if unknown. */
    Result result;
    int32_t ticks, score;
    bool fair; /* It was not assisted, resumed or pause-buffered. */
    bool retried;
    int32_t split_count;
    int32_t splits[SPLIT_MAX], real_splits_ms[SPLIT_MAX];
} Attempt;

/* Plays the replay. It fails at a desync, with an error that names `path`. */
bool attempt_play(Attempt *attempt, const Replay *replay, const char *path, Error *error);

/* These give the time from the start to a split, and from the split before. Both are 0 for a split
 * that the attempt does not have. */
Times attempt_split(const Attempt *attempt, int32_t index);
Times attempt_segment(const Attempt *attempt, int32_t index);
