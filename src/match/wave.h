/* Waves decide which packs come, and when and where they climb. */
#pragma once

#include "match/match.h"

void wave_start(Match *match);

/* Returns true when the island's last wave has just been cleared. */
bool wave_tick(Match *match);

/* Returns 100, except in an endless match, whose enemies get faster with each wave. */
int32_t wave_speed_percent(const Match *match);
