/* The game's own puzzles are the files data/puzzles/01.ini and onwards, in chapters of six.
 * Progress keeps a medal for each number, so a released puzzle never changes and a new one goes at
 * the end. */
#pragma once

#include "puzzle/puzzle_file.h"

enum { CHAPTER_COUNT = 11, CHAPTER_PUZZLES = 6, PUZZLE_COUNT = CHAPTER_COUNT * CHAPTER_PUZZLES };

typedef struct {
    const char *name;
    const char *idea; /* The menu shows this under the puzzle's name. */
} Chapter;

/* In these three functions, `number` is from 1 to PUZZLE_COUNT. */
const Chapter *puzzle_chapter(int32_t number);
Text puzzle_built_in_text(int32_t number);
void puzzle_built_in(Puzzle *puzzle, int32_t number);

/* Returns the number that a puzzle's setup claims, or 0 for any other setup. */
static inline int32_t puzzle_number(MatchSetup setup) {
    return mode_of(setup)->puzzle && setup.seed <= PUZZLE_COUNT ? (int32_t)setup.seed : 0;
}

/* True if the rules are exactly those of the built-in puzzle that the setup names. */
bool puzzle_is_built_in(const Rules *rules, MatchSetup setup);
