/* A bot reads the state and returns a command. It plays by the real rules, with a player's reaction
 * time and turning speed, and reads nothing that the screen does not show. */
#pragma once

#include "base/serializer.h"
#include "bot/site.h"
#include "bot/survey.h"

typedef enum {
    SKILL_CAREFUL, /* This bot uses two sticks. */
    SKILL_NORMAL,  /* This bot uses a d-pad and buttons. */
    SKILL_NOVICE,  /* This bot uses a d-pad, reacts late, aims badly and never raises. */
    /* The rest are ways to play that the rules must not reward. */
    SKILL_IDLE,
    SKILL_BLIND,       /* This bot strikes at the nearest enemy without asking predict. */
    SKILL_NIBBLER,     /* This careful bot takes only the smallest cuts. */
    SKILL_SPENDTHRIFT, /* This careful bot ignores the cost of land. */
    SKILL_CAMPER,      /* This careful bot leaves the heart only to bait a rooted enemy. */
    SKILL_SPLITTER,    /* This careful bot strikes only from the heart's own plate. */
    SKILL_HASTY,       /* This bot is careful, but it cuts as soon as it can and never herds. */
    SKILL_COUNT
} Skill;

/* The command line spells the skills this way. */
extern const char *const SKILL_NAMES[SKILL_COUNT];

/* A bot holds no pointers, so it may be copied. */
typedef struct {
    uint8_t skill; /* Skill */
    Random random;
    Survey survey;
    bool surveying;
    Stamp survey_at; /* The next survey starts then. */
    Plan plan;
    Site site;                /* The bot gathers its crowd here. */
    Stamp acts_at;            /* The bot does nothing about a new plan until then. */
    int32_t error;            /* The aim for this plan is wrong by this many directions. */
    uint8_t steps[PLATE_MAX]; /* These count the steps to `goal`, over `floor`. */
    int32_t goal;
    PlateSet floor;
} Bot;

/* The same skill and seed always play a match in the same way. Pass the match's seed. */
void bot_start(Bot *bot, Skill skill, uint32_t seed);

/* Returns the command for the next match_tick. Call it once a tick. */
Command bot_command(Bot *bot, const Match *match);

/* Plays the rest of the match. */
void bot_finish(Bot *bot, Match *match);

/* Writes or reads a bot that is playing `match`, for a save state. */
void bot_serialize(Bot *bot, const Match *match, Serializer *io);
