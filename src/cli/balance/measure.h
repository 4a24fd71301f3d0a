/* Plays one bot's match and measures it, for `balance`. */
#pragma once

#include "bot/bot.h"

/* A handicap takes one thing out of the game, to show how much that thing matters. */
typedef enum {
    WITHOUT_NOTHING,
    /* The bot cannot use this move. */
    WITHOUT_RAISE,
    WITHOUT_DASH,
    /* The enemies lack this ability. */
    WITHOUT_LUNGE,
    WITHOUT_ROOTS,
    WITHOUT_LEAP,
    WITHOUT_MEND,
    /* The bot sees these plates as plain ones. They are in the order of PlateKind. */
    WITHOUT_BEDROCK,
    WITHOUT_SHRINES,
    WITHOUT_BRITTLE,
    WITHOUT_EMBERS,
    HANDICAP_COUNT
} Handicap;

extern const char *const HANDICAP_NAMES[HANDICAP_COUNT];

/* Every measure is a count, so the measures of several matches can be added up. */
typedef enum {
    MEASURE_WINS,
    MEASURE_WON_TICKS, /* This and the next count only a match that was won. */
    MEASURE_WON_SCORE,
    MEASURE_TICKS,
    MEASURE_KILLS,
    MEASURE_CHUNKS, /* These fell with an enemy on them. */
    MEASURE_HEAVY_CHUNKS,
    MEASURE_PLATES,
    MEASURE_ENEMY_TICKS, /* Each tick adds the enemies that are on the land. */
    MEASURE_EMPTY_TICKS,
    MEASURE_BLOWS,
    MEASURE_SILVER, /* The match won this medal or a better one. */
    MEASURE_GOLD,
    MEASURE_SAFE_TICKS, /* These passed before the heart first fell to half its health. */
    MEASURE_QUIET_ENDS, /* The match was lost with at most three enemies alive. */
    MEASURE_ISLANDS,    /* This many were held. */
    MEASURE_DAMAGE,     /* The heart lost this much health, whatever it then regained. */
    MEASURE_COUNT
} Measure;

typedef struct {
    int64_t of[MEASURE_COUNT];
} Measures;

Measures measure_match(const Rules *rules, MatchSetup setup, Skill skill, Handicap handicap);

/* Makes every expedition start with the upgrade of this name and find no other. The name "none"
 * gives no upgrade at all. */
bool force_upgrade(Rules *rules, Slice name, Error *error);
