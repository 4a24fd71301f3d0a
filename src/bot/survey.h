/* A bot's search for where to stand and which way to strike. It looks in a few directions each
 * tick, as a person would, which also keeps its cost level. */
#pragma once

#include "match/match.h"

typedef enum { PLAN_NONE, PLAN_CUT, PLAN_BAIT } PlanKind;

typedef struct {
    uint8_t kind;  /* PlanKind */
    uint8_t plate; /* to strike from, or the Keeper's */
    Direction facing;
    uint8_t plates; /* that it should cost */
    int32_t value;
    uint64_t enemies; /* that it should catch: bit i is MatchState.enemies[i] */
} Plan;

/* An enemy, as it will be when the bot can strike at it. */
typedef struct {
    uint8_t slot, plate;
    int32_t worth;
    int32_t wait; /* ticks until a cut can take it */
} Target;

typedef struct {
    Target targets[ENEMY_MAX];
    int32_t target_count;
    PlateSet stands;          /* the plates worth striking from */
    uint8_t steps[PLATE_MAX]; /* from the player */
    int32_t spare;            /* plates that the heart can do without */
    int32_t looked;           /* directions tried so far */
    Plan best;
} Survey;

typedef struct Style Style;

/* `held` is the plan being followed, which a new one must beat by a margin. */
void survey_begin(Survey *survey, const Match *match, const Style *style, Plan held);

/* Returns true once every direction has been tried, with the result in survey->best. */
bool survey_continue(Survey *survey, const Match *match, const Style *style);
