/* A player who never plans. The miner and the tests use it to find puzzles that are too plain. */
#pragma once

#include "puzzle/puzzle_file.h"

/* Each strike drops the most enemies and embers that it can within the limits, for the fewest
 * plates. Where several strikes are equally good, it tries each. Returns true if any such play
 * solves the puzzle. `match` must come from puzzle_begin, and is left as it was. */
bool greedy_solves(Match *match);
