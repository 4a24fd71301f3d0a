/* Rule files write a wave as "4 crawlers / 3 crawlers 1 brute & 1 keeper". A slash starts the next
 * pack, and an ampersand starts a pack that comes at the same time on the opposite coast. */
#pragma once

#include "match/rules.h"

/* "none" gives a wave with no packs. */
bool wave_text_read(Slice text, WaveRules *wave, Error *error);

void wave_text_write(const WaveRules *wave, char text[RULE_VALUE_SIZE]);
