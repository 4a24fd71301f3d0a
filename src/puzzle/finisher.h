/* A quick test that spares the solver most calls of predict. It rules out faults that cannot be a
 * puzzle's last strike, and never rules out one that can. */
#pragma once

#include "puzzle/aims.h"

enum { OBSTACLE_COUNT = 4 };

typedef struct {
    const Match *match;
    PlateSet floor;   /* These plates stand. */
    PlateSet targets; /* All of these must fall. */
    PlateSet anchors;
    /* Each of these is a group of joined plates that holds a target up, so a fault that misses one
     * is of no use. They start as the whole floor, and are then what stopped the latest faults. */
    PlateSet obstacles[OBSTACLE_COUNT];
    int32_t oldest;
} FinisherTest;

FinisherTest finisher_test(const Match *match, PlateSet floor, PlateSet targets);

/* This is the slow part of finisher_may_be. */
bool finisher_frees_targets(FinisherTest *test, const Fault *fault);

/* Returns false only if `fault` cannot drop every target. A chasm throws an enemy onto land that
 * stays, so a fault under a target is no finisher. */
static inline bool finisher_may_be(FinisherTest *test, const Fault *fault) {
    bool possible = !plates_any(plates_and(fault->opens, test->targets));
    for (int32_t i = 0; i < OBSTACLE_COUNT; i++) {
        possible &= plates_any(plates_and(fault->takes, test->obstacles[i]));
    }
    return possible && finisher_frees_targets(test, fault);
}
