/* Commands name a puzzle as N|FILE: the number of a built-in one, or a player's own file. */
#pragma once

#include "cli/arguments.h"
#include "puzzle/built_in.h"

#define OPTION_PUZZLE(help)                                                                        \
    { "puzzle", "N|FILE", help, false }

/* A file that is still being written may be a `draft`: only its lines must be right, not its sense.
 */
bool puzzle_argument_read(Puzzle *puzzle, const char *argument, bool draft, Error *error);

/* Reads --puzzle, and refuses the options that would choose another match. */
bool puzzle_option_read(Puzzle *puzzle, const Arguments *arguments, bool draft, Error *error);
