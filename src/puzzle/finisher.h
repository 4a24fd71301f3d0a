/* A quick test that spares the solver most calls of predict. It rules out faults that cannot be a
 * puzzle's last strike, and never rules out one that can. */
#pragma once

#include "puzzle/aims.h"

typedef struct {
    const Match *match;
    PlateSet floor;   /* These plates stand. */
    PlateSet targets; /* All of these must fall. */
    PlateSet anchors;
    /* These joined plates hold a target up, so a fault that misses them all is of no use. It starts
     * as all of the floor, and is then what stopped the last fault. */
    PlateSet obstacle;
} FinisherTest;

FinisherTest finisher_test(const Match *match, PlateSet floor, PlateSet targets);

/* Returns false only if `fault` cannot drop every target. */
bool finisher_may_be(FinisherTest *test, const Fault *fault);
