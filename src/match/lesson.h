/* The prompts with which the first island teaches the game. No rule depends on them. */
#pragma once

#include "match/match.h"

Prompt lesson_prompt(const Match *match);
