#include "puzzle/finisher.h"

#include "match/ground.h"

FinisherTest finisher_test(const Match *match, PlateSet floor, PlateSet targets) {
    return (FinisherTest){match,
                          floor,
                          targets,
                          ground_anchors(match, match->state.now),
                          {floor, floor, floor, floor},
                          0};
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
            test->obstacles[test->oldest] = chunk;
            test->oldest = (test->oldest + 1) % OBSTACLE_COUNT;
            return true;
        }
        PlateSet beside = plates_and(match->island.neighbours[plate], left);
        pending = plates_or(pending, plates_minus(beside, chunk));
    }
    return false;
}

bool finisher_frees_targets(FinisherTest *test, const Fault *fault) {
    PlateSet left = plates_minus(test->floor, fault->takes);
    for (PlateSet targets = plates_and(test->targets, left); plates_any(targets);) {
        if (is_held(test, left, plates_take(&targets))) {
            return false;
        }
    }
    return true;
}
