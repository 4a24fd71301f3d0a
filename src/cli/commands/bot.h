/* What the bot and balance commands share. */
#pragma once

#include "bot/bot.h"

#define SKILL_LIST "careful, normal, novice, idle, blind, nibbler, spendthrift, camper and splitter"

bool skill_read(const char *name, Skill *skill, Error *error);
