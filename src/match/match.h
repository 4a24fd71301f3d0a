/* A match: state = f(rules, setup, commands), at 60 ticks a second. */
#pragma once

#include "island/island.h"
#include "match/rules.h"
#include "match/state.h"

typedef enum {
    MODE_ISLAND,
    MODE_CAMPAIGN, /* from `island` to the last, each on its campaign seed */
    MODE_DAILY,    /* plays as MODE_ISLAND */
    MODE_ENDLESS,
    MODE_COUNT
} Mode;

typedef struct {
    uint8_t mode;   /* Mode */
    int32_t island; /* 1..5 */
    uint32_t seed;
    int32_t skipped_waves; /* practice starts this many waves in */
} MatchSetup;

/* Plain data with no pointers. Only `state` changes, but for `island` when a campaign moves on. */
typedef struct {
    Rules rules;
    MatchSetup setup;
    Island island;
    MatchState state;
} Match;

void match_start(Match *match, const Rules *rules, MatchSetup setup);

/* Runs one tick. Does nothing once the match is over. */
void match_tick(Match *match, Command command);

/* Whether the result is in and its last phase has played out. */
bool match_over(const Match *match);

/* Goes back or forward to a copy of `state` taken from a match of the same rules and setup. */
void match_restore(Match *match, const MatchState *state);

/* What a strike from `plate` towards `facing` would do. Changes nothing. */
Cut match_predict(const Match *match, int32_t plate, Direction facing);
