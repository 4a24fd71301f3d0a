/* These functions keep the Heartstone's health. */
#pragma once

#include "match/match.h"

void heart_start(Match *match);

/* Hunger and rooted enemies take health from the heart once a second. */
void heart_tick(Match *match);

void heart_hurt(Match *match, int32_t damage);
void heart_heal(Match *match, int32_t amount);
