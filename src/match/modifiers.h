/* Upgrades, twists and levels of difficulty are modifiers: lists of changes to the rule values. The
 * rest of the game reads the changed values, and knows nothing of what changed them. */
#pragma once

#include "match/match.h"

/* Works out match->rules from match->given_rules, the mode, and the state's island and journey. */
void modifiers_apply(Match *match);

/* Counts the modifiers of a list, which ends at the first that has no name. */
int32_t modifiers_count(const Modifier *list, int32_t capacity);
