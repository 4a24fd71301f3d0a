/* A bot gets out of the way of the attacks that it has had time to notice. */
#pragma once

#include "bot/bot.h"

/* Sets *command and returns true, if an attack would hit the player where they stand. */
bool dodge(const Bot *bot, const Match *match, Command *command);
