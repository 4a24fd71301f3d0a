/* Rule files write a modifier as "boots player.speed_cm_s +130, each_wave.brute +1": a name, and
 * then its changes. The section "island" means the island in play. */
#pragma once

#include "match/rules.h"

/* "none" gives an empty modifier. */
bool modifier_text_read(Slice text, Modifier *modifier, Error *error);

void modifier_text_write(const Modifier *modifier, char text[RULE_VALUE_SIZE]);
