#include "match/expedition.h"

static bool has_later_island(const Match *match) {
    return match->state.island < rules_island_count(&match->given_rules);
}

static Destination next_in_order(const Match *won) {
    return (Destination){.island = won->state.island + 1};
}

static const Carried TALLY[] = {CARRIED(tally), {0}};

#define EXPEDITION(n)                                                                              \
    [MODE_EXPEDITION + (n)-1] = {"expedition" #n,                                                  \
                                 "Expedition " #n,                                                 \
                                 SEED_CHOSEN,                                                      \
                                 RANK_BY_TIME,                                                     \
                                 .difficulty = (n),                                                \
                                 .goes_on = expedition_goes_on,                                    \
                                 .next = expedition_next,                                          \
                                 .carries = TALLY}

const ModeInfo MODES[MODE_COUNT] = {
    [MODE_ISLAND] = {"island", "", SEED_CHOSEN, RANK_BY_TIME, .opens_islands = true},
    [MODE_CAMPAIGN] = {"campaign", "", SEED_OF_ISLAND, RANK_BY_TIME, .in_order = true,
                       .opens_islands = true, .goes_on = has_later_island, .next = next_in_order,
                       .carries = TALLY},
    [MODE_DAILY] = {"daily", "Daily", SEED_OF_DAY, RANK_BY_TIME, .twisted = true},
    [MODE_ENDLESS] = {"endless", "Endless", SEED_CHOSEN, RANK_BY_SCORE, .endless = true},
    /* The setup's seed is the number of a built-in puzzle, or 0 for a player's own. */
    [MODE_PUZZLE] = {"puzzle", "Puzzle", SEED_OF_ISLAND, RANK_BY_TIME, .puzzle = true},
    EXPEDITION(1),
    EXPEDITION(2),
    EXPEDITION(3),
    EXPEDITION(4),
    EXPEDITION(5),
};
