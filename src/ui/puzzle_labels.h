/* These functions put a puzzle's goal, and what has gone wrong, into words. */
#pragma once

#include "match/puzzle/goal.h"
#include "ui/page.h"

/* Returns the name, or "Your puzzle" if it has none. */
const char *puzzle_name(const Match *match);

/* Returns a line such as "Drop them all in 2 strikes". */
ShortString puzzle_goal_line(const PuzzleRules *rules);

/* Writes the goal and every limit as sentences, and then the author's note. */
void puzzle_goal_text(const PuzzleRules *rules, Page *page);

/* The first says what a cut would do, and the second what it has done. */
const char *puzzle_failure_warning(PuzzleFailure failure);
const char *puzzle_failure_news(PuzzleFailure failure);

/* Says why a solved puzzle has its medal. */
const char *puzzle_medal_reason(Medal medal);
