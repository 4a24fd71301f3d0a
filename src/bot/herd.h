/* How a bot gathers a crowd: it plants the lure, waits by the fault, and heaves the enemies that
 * the cut would miss. The survey then finds the cut itself. */
#pragma once

#include "bot/bot.h"

/* Sets *command and returns true, if gathering comes before the bot's plan in this tick. */
bool herd(Bot *bot, const Match *match, Command *command);

/* True if a herder that is aiming should hold its strike, because more of its catch is on the way.
 */
bool herd_is_early(const Bot *bot, const Match *match);
