/* The match that a bot plays behind the title and its menus. */
#pragma once

#include "bot/bot.h"

typedef struct {
    Match match;
    Bot bot;
} Showcase;

void showcase_start(Showcase *showcase, const Rules *rules, int32_t island, uint32_t seed);

/* A match that is decided gives way to the next island's when `touring`, or else starts again.
 * Returns whether that happened. */
bool showcase_tick(Showcase *showcase, const Rules *rules, bool touring);
