/* A match: state = f(rules, setup, commands), at 60 ticks a second. */
#pragma once

#include "island/island.h"
#include "match/island_tables.h"
#include "match/mode.h"
#include "match/rules.h"
#include "match/state.h"

/* Plain data with no pointers. Only `state` changes, until a campaign moves on. */
typedef struct {
    Rules rules;
    MatchSetup setup;
    Island island;
    IslandTables tables;
    MatchState state;
} Match;

void match_start(Match *match, const Rules *rules, MatchSetup setup);

/* Runs one tick. Does nothing once the match is over. */
void match_tick(Match *match, Command command);

/* Whether the result is in and its last phase has played out. */
bool match_over(const Match *match);

/* Goes back or forward to a copy of `state` taken from a match of the same rules and setup. */
void match_restore(Match *match, const MatchState *state);

/* What a strike from `plate` towards `facing` would do, let go in the next tick. Changes nothing.
 */
Cut match_predict(const Match *match, int32_t plate, Direction facing);

/* The same, for a strike that is let go `delay` ticks later: Keepers may have slammed by then. */
Cut match_predict_later(const Match *match, int32_t plate, Direction facing, int32_t delay);

/* Works out the state's aim and prompt, as every tick does last. */
void match_preview(Match *match);

static inline const IslandRules *match_island_rules(const Match *match) {
    return &match->rules.islands[match->state.island - 1];
}
