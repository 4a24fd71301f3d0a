#include "puzzle/finisher.h"

#include "match/ground.h"

FinisherTest finisher_test(const Match *match, PlateSet floor, PlateSet targets) {
    return (FinisherTest){match, floor, targets, ground_anchors(match, match->state.now), floor};
}

/* Searches from `target` until it meets an anchor, or has too many plates for a light chunk. */
static bool is_held(FinisherTest *test, PlateSet left, int32_t target) {
    const Match *match = test->match;
    PlateSet chunk = plates_none();
    PlateSet pending = plates_one(target);
    for (int32_t size = 1; plates_any(pending); size++) {
        int32_t plate = plates_take(&pending);
        plates_add(&chunk, plate);
        if (size > match->rules.ground.light_plates || plates_has(test->anchors, plate)) {
            test->obstacle = chunk;
            return true;
        }
        PlateSet beside = plates_and(match->island.neighbours[plate], left);
        pending = plates_or(pending, plates_minus(beside, chunk));
    }
    return false;
}

/* A chasm throws an enemy onto land that stays, so a fault under a target is no finisher. */
bool finisher_may_be(FinisherTest *test, const Fault *fault) {
    if (!plates_any(plates_and(fault->takes, test->obstacle)) ||
        plates_any(plates_and(fault->opens, test->targets))) {
        return false;
    }
    PlateSet left = plates_minus(test->floor, fault->takes);
    for (PlateSet targets = plates_and(test->targets, left); plates_any(targets);) {
        if (is_held(test, left, plates_take(&targets))) {
            return false;
        }
    }
    return true;
}
