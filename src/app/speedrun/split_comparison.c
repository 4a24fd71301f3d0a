#include "app/speedrun/split_comparison.h"

#include "base/integer.h"

#include <string.h>

SplitComparison split_compare(const Race *race, int32_t index) {
    const Match *match = race->match;
    const Record *against = race->against;
    SplitComparison standing = {
        .leg = split_list_segment(&match->rules, match->setup, index),
        .cleared = index < segments_cleared(match),
        .target = index < against->split_count ? against->splits[index] : 0,
        .best_segment = index < against->segment_count ? against->segments[index] : 0,
    };
    if (standing.cleared && race->splits[index] > 0) {
        standing.time = race->splits[index];
        standing.segment = standing.time - (index > 0 ? race->splits[index - 1] : 0);
        standing.gold = standing.segment < standing.best_segment;
    }
    return standing;
}

int32_t sum_of_best(const Race *race) {
    int32_t sum = 0;
    for (int32_t i = split_list_length(&race->match->rules, race->match->setup) - 1; i >= 0; i--) {
        SplitComparison standing = split_compare(race, i);
        bool own = standing.gold || standing.best_segment == 0;
        int32_t best = own ? standing.segment : standing.best_segment;
        if (best == 0) {
            return 0;
        }
        sum += int_min(best, PROGRESS_TICKS_MAX);
    }
    return sum;
}

ShortString format_gap(int32_t ticks) {
    ShortString time = format_time(int_abs(ticks));
    const char *start = time.text;
    if (strncmp(start, "0:", 2) == 0) {
        start += start[2] == '0' ? 3 : 2;
    }
    return string_format("%s%s", ticks < 0 ? "-" : ticks > 0 ? "+" : "", start);
}
