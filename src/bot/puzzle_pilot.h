/* In a puzzle, every bot walks through the solution that the puzzle's rules hold. */
#pragma once

#include "match/match.h"

/* Strikes that are not the solution's are undone first. With no solution, the pilot stands still.
 */
Command puzzle_pilot_command(const Match *match);
