/* A puzzle is a section of the rules, so a replay or a save state carries it like any other rule.
 * Only MODE_PUZZLE reads it. docs/puzzles.md explains each value. */
#pragma once

#include "match/state.h"

enum { PUZZLE_NAME_MAX = 18, PUZZLE_NOTE_MAX = 46 }; /* These count characters. */

typedef struct {
    PlateSet gone;
    PlateSet kinds[PLATE_KIND_COUNT];   /* The set for PLATE_PLAIN is empty. */
    PlateSet enemies[ENEMY_KIND_COUNT]; /* One enemy of the kind stands on each of these plates. */
    int32_t strikes;
    int32_t most_lost;   /* No more plates than this may fall. 0 means no limit. */
    int32_t throws;      /* Chasms may open under this many enemies. */
    StrikeList solution; /* Hints come from this list, and its length is the par. */
    _Alignas(int32_t) char name[PUZZLE_NAME_MAX + 1];
    _Alignas(int32_t) char note[PUZZLE_NOTE_MAX + 1];
} PuzzleRules;
