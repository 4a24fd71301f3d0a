/* A pack is called onto the coast here. wave.h decides which pack comes, and when. */
#pragma once

#include "match/match.h"

int32_t pack_size(const Pack *pack);

/* True if the pack has the feet of a colossus in it. */
bool pack_has_boss(const Pack *pack);

bool wave_has_boss(const WaveRules *wave);

/* Marks where each enemy of the wave's next pack will climb. There must be free slots for all. */
void pack_call(Match *match, const Pack *pack);
