#include "cli/verify/ranking.h"

#include "base/short_string.h"

#include <inttypes.h>
#include <stdio.h>

const char *const UNRANKED_NAMES[UNRANKED_COUNT] = {
    "desync",         "unchecked",  "incomplete", "unofficial-rules", "assisted",    "resumed",
    "pause-buffered", "unfinished", "lost",       "partial-campaign", "custom-seed", "wrong-day",
};

/* An expedition has no standard seed: each run is meant to be a new one. */
static bool has_custom_seed(const Replay *replay) {
    MatchSetup setup = replay->setup;
    return mode_of(setup)->seeds == SEED_CHOSEN && mode_of(setup)->difficulty == 0 &&
           setup.seed != replay->rules.islands[setup.island - 1].campaign_seed;
}

uint32_t ranking_reasons(const Replay *replay, const Verdict *verdict) {
    const ModeInfo *mode = mode_of(replay->setup);
    const Outcome *outcome = &verdict->outcome;
    const bool applies[UNRANKED_COUNT] = {
        [UNRANKED_DESYNC] = verdict->status == VERDICT_DESYNC,
        [UNRANKED_UNCHECKED] = verdict->status == VERDICT_UNCHECKED,
        [UNRANKED_INCOMPLETE] = verdict->status == VERDICT_INCOMPLETE,
        [UNRANKED_UNOFFICIAL_RULES] = !verdict->official,
        [UNRANKED_ASSISTED] = outcome->assisted,
        [UNRANKED_RESUMED] = outcome->resumed,
        [UNRANKED_PAUSE_BUFFERED] = replay->pause_buffered,
        [UNRANKED_UNFINISHED] = outcome->result == RESULT_NONE,
        [UNRANKED_LOST] = outcome->result == RESULT_LOST && !mode->endless,
        [UNRANKED_PARTIAL_CAMPAIGN] = mode->goes_on && replay->setup.island != 1,
        [UNRANKED_CUSTOM_SEED] = has_custom_seed(replay),
        [UNRANKED_WRONG_DAY] = mode->seeds == SEED_OF_DAY &&
                               !setup_is_same_course(replay->setup, setup_daily(replay->date)),
    };
    uint32_t reasons = 0;
    for (int32_t reason = 0; reason < UNRANKED_COUNT; reason++) {
        reasons |= (uint32_t)applies[reason] << reason;
    }
    return reasons;
}

/* Other rules go by their digest, so that two home-made sets never share a category. */
static ShortString rules_name(const Rules *rules) {
    Ruleset ruleset = RULESET_NEWEST;
    return ruleset_find(rules, &ruleset) ? string_of(RULESETS[ruleset].name)
                                         : string_format("rules-%016" PRIx64, rules_digest(rules));
}

static ShortString course_name(const Replay *replay) {
    MatchSetup setup = replay->setup;
    const ModeInfo *mode = mode_of(setup);
    if (mode->goes_on) {
        return setup.island == 1 ? string_of(mode->name)
                                 : string_format("%s from %d", mode->name, (int)setup.island);
    }
    if (mode->puzzle) {
        return string_format("%s %" PRIu32, mode->name, setup.seed);
    }
    bool shows_seed = mode->seeds == SEED_OF_DAY || has_custom_seed(replay);
    return string_format("%s %d%s", mode->name, (int)setup.island,
                         shows_seed ? string_format(" seed %" PRIu32, setup.seed).text : "");
}

Category ranking_category(const Replay *replay) {
    Category category;
    snprintf(category.text, sizeof category.text, "%.24s %.40s%s", rules_name(&replay->rules).text,
             course_name(replay).text, replay->noted[NOTE_AUTO_AIM] > 0 ? " auto-aim" : "");
    return category;
}
