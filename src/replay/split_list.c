#include "replay/split_list.h"

#include "base/integer.h"
#include "replay/splits.h"

_Static_assert(SPLIT_MAX >= ISLAND_COUNT * WAVE_MAX, "a campaign's splits are all kept");

static int32_t waves_of(const Rules *rules, int32_t island) {
    return rules_wave_count(&rules->islands[island - 1]);
}

static int32_t segments_before(const Rules *rules, MatchSetup setup, int32_t island) {
    int32_t count = 0;
    for (int32_t earlier = setup.island; earlier < island; earlier++) {
        count += waves_of(rules, earlier);
    }
    return count;
}

int32_t split_list_length(const Rules *rules, MatchSetup setup) {
    int32_t last = setup.mode == MODE_CAMPAIGN ? rules_island_count(rules) : setup.island;
    return setup.mode == MODE_ENDLESS ? SPLIT_MAX : segments_before(rules, setup, last + 1);
}

Segment split_list_segment(const Rules *rules, MatchSetup setup, int32_t index) {
    Segment leg = {setup.island, index + 1, false};
    while (setup.mode == MODE_CAMPAIGN && leg.island < rules_island_count(rules) &&
           leg.wave > waves_of(rules, leg.island)) {
        leg.wave -= waves_of(rules, leg.island++);
    }
    leg.ends_island = setup.mode != MODE_ENDLESS && leg.wave == waves_of(rules, leg.island);
    return leg;
}

int32_t segments_cleared(const Match *match) {
    const MatchState *state = &match->state;
    bool mid_wave = state->wave.overdue_at != 0;
    return segments_before(&match->rules, match->setup, state->island) + state->wave.number -
           mid_wave;
}

int32_t split_list_note(const Match *match, int32_t splits[SPLIT_MAX]) {
    Split split;
    if (!split_of_tick(&match->state, &split) || segments_cleared(match) > SPLIT_MAX) {
        return -1;
    }
    int32_t index = segments_cleared(match) - 1;
    splits[index] = split.time;
    return index;
}
