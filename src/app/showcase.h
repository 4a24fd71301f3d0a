/* The match that a bot plays behind the title and its menus. */
#pragma once

#include "bot/bot.h"

typedef struct {
    const Rules *rules; /* Set this first. */
    Match match;
    Bot bot;
} Showcase;

void showcase_start(Showcase *showcase, int32_t island, uint32_t seed);
/* Starts the island on its campaign seed. */
void showcase_start_usual(Showcase *showcase, int32_t island);
/* Shows a built-in puzzle. No bot plays it, because that would give the solution away. */
void showcase_start_puzzle(Showcase *showcase, int32_t number);

/* Runs a tick. When the match is over, it starts the next island if `touring`, or else the same
 * island again, and returns true. */
bool showcase_tick(Showcase *showcase, bool touring);
