/* A puzzle's turns: strikes, undo and hints. The ground, the strike and the enemies keep their
 * usual rules, but time stands still (see still.h). The raise button undoes, and dash asks for a
 * hint. */
#pragma once

#include "match/match.h"

/* Lays the puzzle out on an island that has just been made. */
void puzzle_start(Match *match);

/* Runs player_tick, with undo and hints in place of every move but walking and striking. */
void puzzle_player_tick(Match *match, Command command);

/* Sets the medal of a solved puzzle: bronze after a hint, gold at par, and otherwise silver. */
void puzzle_award(Match *match);

/* Makes a strike and plays out all that follows from it, with no time passing. The plate must be in
 * puzzle_reach, and the puzzle must have a strike left. */
void puzzle_strike_now(Match *match, PuzzleStrike strike);

/* Returns the plates that the warden can walk to. */
PlateSet puzzle_reach(const Match *match);

/* Two states with equal positions allow the same strikes, with the same results. It has no padding,
 * so memcmp compares it. */
typedef struct {
    PlateSet standing, open, reach;
    uint64_t thrown;
    uint8_t enemy_states[PUZZLE_ENEMY_MAX], enemy_plates[PUZZLE_ENEMY_MAX];
} PuzzlePosition;

PuzzlePosition puzzle_position(const Match *match);
