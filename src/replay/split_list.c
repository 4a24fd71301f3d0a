#include "replay/split_list.h"

#include "base/integer.h"

_Static_assert(SPLIT_MAX >= ISLAND_COUNT * WAVE_MAX, "a campaign's splits are all kept");
_Static_assert((int)PLACE_MAX >= ISLAND_COUNT, "each island of a campaign has a place");

static bool has_stops(MatchSetup setup) {
    return mode_of(setup)->difficulty > 0;
}

ShortString segment_name(Segment segment) {
    return string_format("%s %d", segment.is_stop ? "Stop" : "Wave", (int)segment.wave);
}

int32_t place_of_segment(Segment segment) {
    return (segment.is_stop ? segment.wave : segment.island) - 1;
}

int32_t place_of_match(const Match *match) {
    return has_stops(match->setup) ? match->state.journey.stop : match->state.island - 1;
}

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
    if (has_stops(setup)) {
        return int_max(rules->expedition.stops, 1);
    }
    int32_t last = mode_of(setup)->in_order ? rules_island_count(rules) : setup.island;
    return mode_of(setup)->endless ? SPLIT_MAX : segments_before(rules, setup, last + 1);
}

Segment split_list_segment(const Rules *rules, MatchSetup setup, int32_t index) {
    Segment segment = {setup.island, index + 1, .is_stop = has_stops(setup)};
    while (mode_of(setup)->in_order && segment.island < rules_island_count(rules) &&
           segment.wave > waves_of(rules, segment.island)) {
        segment.wave -= waves_of(rules, segment.island++);
    }
    segment.ends_island = segment.is_stop || (!mode_of(setup)->endless &&
                                              segment.wave == waves_of(rules, segment.island));
    return segment;
}

int32_t segments_cleared(const Match *match) {
    const MatchState *state = &match->state;
    if (has_stops(match->setup)) {
        return state->journey.stop + (state->phase == PHASE_VICTORY);
    }
    bool mid_wave = state->wave.overdue_at != 0;
    return segments_before(&match->rules, match->setup, state->island) + state->wave.number -
           mid_wave;
}

bool split_of_tick(const MatchState *state, Split *split) {
    bool found = false;
    *split = (Split){state->island, state->wave.number, false, state->now - 1, state->tally.ticks};
    for (int32_t i = 0; i < state->event_count; i++) {
        const Event *event = &state->events[i];
        if (event->kind == EVENT_WAVE_CLEARED) {
            split->wave = event->amount;
            found = true;
        }
        split->island_won |= event->kind == EVENT_ISLAND_WON;
    }
    return found;
}

int32_t split_list_note(const Match *match, int32_t splits[SPLIT_MAX]) {
    Split split;
    if (!split_of_tick(&match->state, &split) || segments_cleared(match) > SPLIT_MAX ||
        (has_stops(match->setup) && !split.island_won)) {
        return -1;
    }
    int32_t index = segments_cleared(match) - 1;
    splits[index] = split.time;
    return index;
}
