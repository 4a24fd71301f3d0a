#include "app/showcase.h"

void showcase_start(Showcase *showcase, const Rules *rules, int32_t island, uint32_t seed) {
    match_start(&showcase->match, rules, (MatchSetup){MODE_ISLAND, island, seed, 0});
    bot_start(&showcase->bot, SKILL_CAREFUL, seed);
    while (showcase->match.state.phase == PHASE_ARRIVAL) {
        match_tick(&showcase->match, (Command){0});
    }
}

bool showcase_tick(Showcase *showcase, const Rules *rules, bool touring) {
    Match *match = &showcase->match;
    if (!match_over(match)) {
        match_tick(match, bot_command(&showcase->bot, match));
        return false;
    }
    if (touring) {
        int32_t next = match->setup.island % ISLAND_COUNT;
        showcase_start(showcase, rules, next + 1, rules->islands[next].campaign_seed);
    } else {
        showcase_start(showcase, rules, match->setup.island, match->setup.seed);
    }
    return true;
}
