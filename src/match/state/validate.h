/* Some conditions hold between any two ticks of every match. A loaded state must meet them. */
#pragma once

#include "match/match.h"

/* Returns the first condition that the state breaks, or NULL. Each field must be in its range. */
const char *match_validate(const Match *match);
