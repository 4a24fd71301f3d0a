/* data/enemies/NAME.ini has what players read about a kind of enemy. docs/art.md has the format. */
#pragma once

#include "base/short_string.h"
#include "match/enemies/kinds.h"

enum { GUIDE_TEXT_SIZE = 256 };

/* Only a kind that roots needs advice for its slam and for its free time. */
typedef enum { ADVICE_USUAL, ADVICE_SLAMMING, ADVICE_FREE, ADVICE_COUNT } Advice;

typedef struct {
    char title[GUIDE_TEXT_SIZE], text[GUIDE_TEXT_SIZE]; /* These make the page in How to play. */
    char advice[ADVICE_COUNT][GUIDE_TEXT_SIZE];
    ShortString resting_model, acting_model;
} EnemyGuide;

/* Reads the kind's file. The title and the advice start with the kind's icon. */
EnemyGuide enemy_guide(EnemyKind kind);
