/* Auto-aim picks a safe cut for a player on any device. It keeps no state. */
#pragma once

#include "match/match.h"

/* Pass every tick's command through this, and record and run what it returns. While a strike is
 * being aimed or let go, it sets `aim` to the best cut for its cost, and never to one that would
 * drop the player. Other commands come back unchanged. */
Command auto_aim(const Match *match, Command command);
