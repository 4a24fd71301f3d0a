#include "app/speedrun/split_comparison.h"

#include "base/integer.h"

#include <string.h>

SplitComparison split_compare(const Race *race, int32_t index) {
    const Match *match = race->match;
    const Record *against = race->against;
    SplitComparison split = {
        .segment = split_list_segment(&match->given_rules, match->setup, index),
        .cleared = index < segments_cleared(match),
        .target = index < against->split_count ? against->splits[index] : 0,
        .best_duration = index < against->segment_count ? against->segments[index] : 0,
    };
    if (split.cleared && race->splits[index] > 0) {
        split.time = race->splits[index];
        split.duration = split.time - (index > 0 ? race->splits[index - 1] : 0);
        split.gold = split.duration < split.best_duration;
    }
    return split;
}

int32_t sum_of_best(const Race *race) {
    int32_t sum = 0;
    for (int32_t i = split_list_length(&race->match->given_rules, race->match->setup) - 1; i >= 0;
         i--) {
        SplitComparison split = split_compare(race, i);
        bool own = split.gold || split.best_duration == 0;
        int32_t best = own ? split.duration : split.best_duration;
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
