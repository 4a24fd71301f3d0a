#include "app/showcase.h"

void showcase_start(Showcase *showcase, int32_t island, uint32_t seed) {
    match_start(&showcase->match, showcase->rules, (MatchSetup){MODE_ISLAND, island, seed, 0});
    bot_start(&showcase->bot, SKILL_CAREFUL, seed);
    while (showcase->match.state.phase == PHASE_ARRIVAL) {
        match_tick(&showcase->match, (Command){0});
    }
}

void showcase_start_usual(Showcase *showcase, int32_t island) {
    showcase_start(showcase, island, showcase->rules->islands[island - 1].campaign_seed);
}

bool showcase_tick(Showcase *showcase, bool touring) {
    Match *match = &showcase->match;
    if (!match_over(match)) {
        match_tick(match, bot_command(&showcase->bot, match));
        return false;
    }
    if (touring) {
        showcase_start_usual(showcase, match->setup.island % rules_island_count(&match->rules) + 1);
    } else {
        showcase_start(showcase, match->setup.island, match->setup.seed);
    }
    return true;
}
