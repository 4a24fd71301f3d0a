/* A survey is a bot's search for where to stand and which way to strike. It tries a few directions
 * in each tick, as a person would, which also keeps its cost level. */
#pragma once

#include "bot/site.h"

/* A herder means to strike this many ticks before its lure burns out. */
enum { LURE_MARGIN = 35 };

typedef enum { PLAN_NONE, PLAN_CUT, PLAN_BAIT } PlanKind;

typedef struct {
    uint8_t kind;  /* PlanKind */
    uint8_t plate; /* The bot strikes from this plate, or baits the enemy on it. */
    Direction facing;
    uint8_t plates; /* The cut should cost this many plates. */
    int32_t value;
    uint64_t enemies; /* Bit i is set if the cut should catch MatchState.enemies[i]. */
} Plan;

/* A target is an enemy as it will be when the bot can strike at it. */
typedef struct {
    uint8_t slot, plate;
    int32_t worth;
    int32_t wait; /* A cut can take the enemy after this many ticks. */
} Target;

typedef struct {
    Target targets[ENEMY_MAX];
    int32_t target_count;
    PlateSet stands;          /* These plates are worth striking from. */
    uint8_t steps[PLATE_MAX]; /* These count the steps from the player. */
    int32_t spare;            /* The heart can do without this many plates. */
    int32_t looked;           /* This many directions have been tried. */
    Plan best;
    Site site; /* A herder also looks for its next site, while no lure is lit. */
} Survey;

/* `held` is the plan being followed, which a new one must beat by a margin. */
void survey_begin(Survey *survey, const Match *match, const Style *style, Plan held);

/* Returns true once every direction has been tried, with the result in survey->best. */
bool survey_continue(Survey *survey, const Match *match, const Style *style);

/* Estimates how long a lured enemy needs to join the crowd at the lure. */
int32_t survey_ticks_to_lure(const Match *match, const Enemy *enemy);
