/* How a run's splits stand against the bests that it is up against. Times are in ticks, and 0 is
 * one that is not known. */
#pragma once

#include "app/run/course.h"
#include "ui/words.h"

typedef struct {
    const Match *match;
    const int32_t *splits; /* by leg; those that the match has not cleared are ignored */
    const Record *against;
} Race;

typedef struct {
    Leg leg;
    bool cleared;
    int32_t time, segment;        /* once cleared */
    int32_t target, best_segment; /* what it is up against */
    bool gold;                    /* the segment beat the best */
} Standing;

/* `index` is below course_length. */
Standing standing_at(const Race *race, int32_t index);

/* The fastest segments added up; 0 while any is missing. */
int32_t standing_sum_of_best(const Race *race);

/* "+0.35", "-1:02.50" */
Words standing_gap(int32_t ticks);
