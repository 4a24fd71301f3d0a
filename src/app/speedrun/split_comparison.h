/* A run's splits compared with the bests. Times are in ticks, and 0 is a time that is not known. */
#pragma once

#include "save/progress.h"
#include "ui/labels.h"

typedef struct {
    const Match *match;
    const int32_t *splits; /* Splits of segments that the match has not cleared are ignored. */
    const Record *against;
} Race;

typedef struct {
    Segment segment;
    bool cleared;
    int32_t time, duration;        /* These are set once the segment is cleared. */
    int32_t target, best_duration; /* These come from the bests. */
    bool gold;                     /* The segment was faster than ever before. */
} SplitComparison;

/* `index` must be less than split_list_length. */
SplitComparison split_compare(const Race *race, int32_t index);

/* Adds up the fastest time of every segment. It returns 0 while any of them is missing. */
int32_t sum_of_best(const Race *race);

/* Returns text such as "+0.35" or "-1:02.50". */
ShortString format_gap(int32_t ticks);
