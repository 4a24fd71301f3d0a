/* Tests and fuzzers play puzzles at random with this. */
#pragma once

#include "base/random.h"
#include "match/command.h"

/* Returns a command for the next tick. It mostly repeats `last`, as a hand on a pad would. */
Command puzzle_random_command(Random *random, Command last);
