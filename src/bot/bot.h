/* Bots: state in, command out. They play by the real rules, with a player's reaction time and
 * turning speed, and read nothing that the screen does not show. */
#pragma once

#include "base/serializer.h"
#include "bot/survey.h"

typedef enum {
    SKILL_CAREFUL, /* twin sticks */
    SKILL_NORMAL,  /* a d-pad and buttons */
    SKILL_NOVICE,  /* a d-pad; late, loose, and forgets to raise */
    /* Controls: ways to play that the rules must not reward. */
    SKILL_IDLE,
    SKILL_BLIND,       /* strikes at the nearest enemy without asking predict */
    SKILL_NIBBLER,     /* careful, but takes only the smallest cuts */
    SKILL_SPENDTHRIFT, /* careful, but ignores the cost of land */
    SKILL_CAMPER,      /* careful, but stays by the heart except to bait a Keeper */
    SKILL_SPLITTER,    /* careful, but strikes only from the heart's own plate */
    SKILL_COUNT
} Skill;

/* In lower case, as the command line spells them. */
extern const char *const SKILL_NAMES[SKILL_COUNT];

/* Plain data with no pointers. */
typedef struct {
    uint8_t skill; /* Skill */
    Random random;
    Survey survey;
    bool surveying;
    Stamp survey_at; /* when the next one starts */
    Plan plan;
    Stamp acts_at;            /* it does nothing about a new plan until then */
    int32_t error;            /* in its aim for this plan, in directions */
    uint8_t steps[PLATE_MAX]; /* to `goal`, over `floor` */
    int32_t goal;
    PlateSet floor;
} Bot;

/* The same skill and seed always play a match in the same way. Pass the match's seed. */
void bot_start(Bot *bot, Skill skill, uint32_t seed);

/* What to pass to the next match_tick. Call it once a tick. */
Command bot_command(Bot *bot, const Match *match);

/* Plays the rest of the match. */
void bot_finish(Bot *bot, Match *match);

/* Writes or reads a bot that is playing `match`, for a save state. */
void bot_serialize(Bot *bot, const Match *match, Serializer *io);
