/* A match runs at 60 ticks a second. Its state follows from its rules, setup and commands alone. */
#pragma once

#include "island/island.h"
#include "match/island_tables.h"
#include "match/mode.h"
#include "match/rules.h"
#include "match/state.h"

/* A match holds no pointers. Only `state` changes, until the match moves to another island. */
struct Match {
    Rules given_rules; /* The match started from these, and its replay and saves carry them. */
    Rules rules;       /* These are in force on this island: see modifiers.h. */
    MatchSetup setup;
    Island island;
    IslandTables tables;
    MatchState state;
};

void match_start(Match *match, const Rules *rules, MatchSetup setup);

/* Starts an island afresh, as the match does when it moves on. Only the clock is kept. */
void match_arrive(Match *match, Destination place);

/* Runs one tick. Does nothing once the match is over. */
void match_tick(Match *match, Command command);

/* True if the result is known and the last phase has ended. */
bool match_over(const Match *match);

/* Goes back or forward to a copy of `state` taken from a match of the same rules and setup. */
void match_restore(Match *match, const MatchState *state);

/* Returns what a strike from `plate` towards `facing` would do, if let go in the next tick. */
Cut match_predict(const Match *match, int32_t plate, Direction facing);

/* Does the same for a strike `delay` ticks later, when an enemy's roots may have let go. */
Cut match_predict_later(const Match *match, int32_t plate, Direction facing, int32_t delay);

/* Works out the state's aim and prompt, as every tick does last. */
void match_preview(Match *match);

/* True if a win on this island leads to another island. */
static inline bool match_continues(const Match *match) {
    return mode_of(match->setup)->goes_on && mode_of(match->setup)->goes_on(match);
}

/* True if the island is lost, but the player may still choose to try it again. */
static inline bool match_offers_retry(const Match *match) {
    return match->state.phase == PHASE_DEFEAT && match->state.result == RESULT_NONE &&
           mode_of(match->setup)->in_order;
}

static inline const IslandRules *match_island_rules(const Match *match) {
    return &match->rules.islands[match->state.island - 1];
}
