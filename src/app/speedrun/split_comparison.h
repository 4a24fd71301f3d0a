/* How a run's splits stand against the bests that it is up against. Times are in ticks, and 0 is
 * one that is not known. */
#pragma once

#include "save/progress.h"
#include "ui/labels.h"

typedef struct {
    const Match *match;
    const int32_t *splits; /* by leg; those that the match has not cleared are ignored */
    const Record *against;
} Race;

typedef struct {
    Segment leg;
    bool cleared;
    int32_t time, segment;        /* once cleared */
    int32_t target, best_segment; /* what it is up against */
    bool gold;                    /* the segment beat the best */
} SplitComparison;

/* `index` is below split_list_length. */
SplitComparison split_compare(const Race *race, int32_t index);

/* The fastest segments added up; 0 while any is missing. */
int32_t sum_of_best(const Race *race);

/* "+0.35", "-1:02.50" */
ShortString format_gap(int32_t ticks);
