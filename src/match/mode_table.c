#include "match/mode.h"

static int32_t next_in_order(const MatchState *won) {
    return won->island + 1;
}

const ModeInfo MODES[MODE_COUNT] = {
    [MODE_ISLAND] = {"island", "", SEED_CHOSEN, RANK_BY_TIME, MODE_ISLAND, .opens_islands = true},
    [MODE_CAMPAIGN] = {"campaign", "", SEED_OF_ISLAND, RANK_BY_TIME, MODE_CAMPAIGN,
                       .continues = true, .opens_islands = true, .next_island = next_in_order,
                       .carries = (const Carried[]){CARRIED(tally), {0}}},
    [MODE_DAILY] = {"daily", "Daily", SEED_OF_DAY, RANK_BY_TIME, .plays_as = MODE_ISLAND},
    [MODE_ENDLESS] = {"endless", "Endless", SEED_CHOSEN, RANK_BY_SCORE, MODE_ENDLESS,
                      .endless = true},
    /* The setup's seed is the number of a built-in puzzle, or 0 for a player's own. */
    [MODE_PUZZLE] = {"puzzle", "Puzzle", SEED_OF_ISLAND, RANK_BY_TIME, MODE_PUZZLE, .puzzle = true},
};
