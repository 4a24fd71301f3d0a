/* The first island teaches the game with prompts. No rule depends on them. */
#pragma once

#include "match/match.h"

Prompt lesson_prompt(const Match *match);
