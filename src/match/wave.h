/* Waves: which packs come, when and where. */
#pragma once

#include "match/match.h"

void wave_start(Match *match);

/* Returns true when the island's last wave has just been cleared. */
bool wave_tick(Match *match);

/* 100, but for an endless match, whose enemies quicken with each wave. */
int32_t wave_speed_percent(const Match *match);
