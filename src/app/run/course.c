#include "app/run/course.h"

#include "base/integer.h"
#include "replay/splits.h"

_Static_assert(PROGRESS_SPLIT_MAX >= ISLAND_COUNT * WAVE_MAX, "a campaign's splits are all kept");

static int32_t waves_of(const Rules *rules, int32_t island) {
    return rules_wave_count(&rules->islands[island - 1]);
}

static int32_t legs_before(const Rules *rules, MatchSetup setup, int32_t island) {
    int32_t count = 0;
    for (int32_t earlier = setup.island; earlier < island; earlier++) {
        count += waves_of(rules, earlier);
    }
    return count;
}

int32_t course_length(const Rules *rules, MatchSetup setup) {
    int32_t last = setup.mode == MODE_CAMPAIGN ? rules_island_count(rules) : setup.island;
    return setup.mode == MODE_ENDLESS ? PROGRESS_SPLIT_MAX : legs_before(rules, setup, last + 1);
}

Leg course_leg(const Rules *rules, MatchSetup setup, int32_t index) {
    Leg leg = {setup.island, index + 1, false};
    while (setup.mode == MODE_CAMPAIGN && leg.island < rules_island_count(rules) &&
           leg.wave > waves_of(rules, leg.island)) {
        leg.wave -= waves_of(rules, leg.island++);
    }
    leg.ends_island = setup.mode != MODE_ENDLESS && leg.wave == waves_of(rules, leg.island);
    return leg;
}

int32_t course_cleared(const Match *match) {
    const MatchState *state = &match->state;
    bool mid_wave = state->wave.overdue_at != 0;
    return legs_before(&match->rules, match->setup, state->island) + state->wave.number - mid_wave;
}

int32_t course_note_split(const Match *match, int32_t splits[PROGRESS_SPLIT_MAX]) {
    Split split;
    if (!split_of_tick(&match->state, &split) || course_cleared(match) > PROGRESS_SPLIT_MAX) {
        return -1;
    }
    int32_t index = course_cleared(match) - 1;
    splits[index] = split.time;
    return index;
}

static Mode plays_as(MatchSetup setup) {
    return setup.mode == MODE_DAILY ? MODE_ISLAND : (Mode)setup.mode;
}

bool course_is_same(MatchSetup a, MatchSetup b) {
    return plays_as(a) == plays_as(b) && a.island == b.island &&
           a.skipped_waves == b.skipped_waves && (a.mode == MODE_CAMPAIGN || a.seed == b.seed);
}

bool course_rules_count(const Rules *rules) {
    if (rules_official(rules)) {
        return true;
    }
    Rules built_in;
    rules_built_in(&built_in);
    return rules_digest(rules) == rules_digest(&built_in);
}

MatchSetup course_daily(int64_t utc_seconds) {
    enum { SECONDS_PER_DAY = 24 * 3600 };
    uint32_t day = (uint32_t)(utc_seconds / SECONDS_PER_DAY);
    return (MatchSetup){MODE_DAILY, (int32_t)(day % ISLAND_COUNT) + 1, day, 0};
}
