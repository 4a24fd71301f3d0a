/* Puzzle files, which docs/puzzles.md describes. A puzzle is the rules and the setup of its match:
 *
 *     Puzzle puzzle;
 *     if (puzzle_read(&puzzle, text, &error)) match_start(match, &puzzle.rules, puzzle.setup); */
#pragma once

#include "base/buffer.h"
#include "match/match.h"

enum { PUZZLE_FILE_MAX = 64 << 10 }; /* bytes */

typedef struct {
    Rules rules;
    MatchSetup setup;
} Puzzle;

/* Starts a puzzle with nothing on it. `plates` is the island's size, or 0 for its usual size. */
void puzzle_blank(Puzzle *puzzle, int32_t island, uint32_t seed, int32_t plates);

/* The error gives the line and the cause. A `solution` must solve the puzzle. */
bool puzzle_read(Puzzle *puzzle, Text text, Error *error);

/* Reads a file that is known to be sound. It is quick, because it makes no island to check. */
bool puzzle_read_trusted(Puzzle *puzzle, Text text, Error *error);

/* Appends a file that puzzle_read turns into the same puzzle. */
void puzzle_write(const Puzzle *puzzle, Buffer *out);

/* Starts the puzzle's match, and runs it until the player has control. */
void puzzle_begin(Match *match, const Puzzle *puzzle);

/* Makes the strikes of `list` after puzzle_begin, and returns true if they solve the puzzle. */
bool puzzle_try_strikes(Match *match, const StrikeList *list);
