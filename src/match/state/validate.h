/* What holds between any two ticks of every match. */
#pragma once

#include "match/match.h"

/* The first thing wrong with a state whose fields are each in range, or NULL. */
const char *match_validate(const Match *match);
