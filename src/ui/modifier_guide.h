/* The words for an upgrade, a twist or a level of difficulty, from data/modifiers.ini. */
#pragma once

#include "base/short_string.h"
#include "match/match.h"

enum { MODIFIER_TEXT_SIZE = 96 };

typedef struct {
    ShortString title;
    char text[MODIFIER_TEXT_SIZE];
} ModifierGuide;

/* This reads the file each time, so do not call it for every frame. */
ModifierGuide modifier_guide(const Modifier *modifier);

/* Returns the guide to the twist of `journey`, which is empty if it has none. */
ModifierGuide twist_guide(const Match *match, const Journey *journey);
