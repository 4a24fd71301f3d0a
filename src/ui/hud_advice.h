/* This module chooses what the strip at the bottom of a match says. hud_message.c has the words. */
#pragma once

#include "ui/enemy_guide.h"

#include "match/match.h"

/* A message is a Prompt, or one of these. */
enum {
    ALARM_LAND = PROMPT_COUNT,
    ALARM_OVERDUE,
    ADVICE_WOULD_FALL, /* This is PROMPT_CONFIRM, with another reason. */
    ADVICE_WAIT,
    ADVICE_TOO_BIG,
    ADVICE_TOO_FEW,
    ADVICE_SMALL_CUTS,
    ADVICE_WELL_DONE,
    ADVICE_BURNT_OUT,
    ADVICE_BEDROCK,
    ADVICE_SHRINE,
    ADVICE_BRITTLE,
    ADVICE_EMBER,
    ADVICE_ON_ENEMY, /* Each EnemyKind has ADVICE_COUNT messages from here on. */
};

/* Returns the most urgent message, or PROMPT_NONE. */
int32_t advice_message(const Match *match);

/* True for a few seconds after the catch that ends the lesson. */
bool advice_celebrates(const Match *match);
