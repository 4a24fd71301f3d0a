#include "app/showcase.h"

#include "puzzle/built_in.h"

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

void showcase_start_puzzle(Showcase *showcase, int32_t number) {
    Puzzle puzzle;
    puzzle_built_in(&puzzle, number);
    puzzle_begin(&showcase->match, &puzzle);
    bot_start(&showcase->bot, SKILL_IDLE, 0);
}

bool showcase_tick(Showcase *showcase, bool touring) {
    Match *match = &showcase->match;
    bool puzzle = mode_of(match->setup)->puzzle;
    if (puzzle && !touring) {
        match_tick(match, (Command){0});
        return false;
    }
    if (!puzzle && !match_over(match)) {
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
