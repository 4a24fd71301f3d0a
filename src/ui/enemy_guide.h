/* data/enemies/NAME.ini has what players read about a kind of enemy. docs/art.md has the format. */
#pragma once

#include "base/short_string.h"
#include "match/rules.h"

enum { GUIDE_TEXT_SIZE = 256 };

/* The moments that may have advice. An enemy is free while it is dazed, or is no anchor. */
typedef enum { ADVICE_USUAL, ADVICE_SLAMMING, ADVICE_FREE, ADVICE_COUNT } Advice;

typedef struct {
    char title[GUIDE_TEXT_SIZE], text[GUIDE_TEXT_SIZE]; /* These make the page in How to play. */
    char name[GUIDE_TEXT_SIZE];                         /* Only a boss has a name of its own. */
    char advice[ADVICE_COUNT][GUIDE_TEXT_SIZE];
    ShortString resting_model, acting_model;
} EnemyGuide;

/* Reads the kind's texts for these rules. The title and the advice start with the kind's icon. */
EnemyGuide enemy_guide(const Rules *rules, EnemyKind kind);
