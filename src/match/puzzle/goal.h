/* A puzzle is solved when every enemy but the Keepers, and every ember, has fallen within its
 * limits. It is never lost: after a failure the player can only undo. */
#pragma once

#include "match/match.h"

typedef enum {
    FAILURE_NONE,
    FAILURE_WARDEN, /* The warden has fallen. */
    FAILURE_THROW,  /* Chasms have opened under more enemies than `throws`. */
    FAILURE_SHRINE, /* A shrine has opened or fallen. */
    FAILURE_EMBER,  /* An ember has opened, so it can never fall. */
    FAILURE_LAND,   /* More plates have fallen than `most_lost`. */
    FAILURE_COUNT
} PuzzleFailure;

/* Returns the limit that is broken now, or that would be after `cut`, which may be NULL. */
PuzzleFailure puzzle_failure(const Match *match, const Cut *cut);

bool puzzle_is_solved(const Match *match);

/* Returns the enemies that have yet to fall. Bit i is MatchState.enemies[i]. */
uint64_t puzzle_enemies_left(const Match *match);
PlateSet puzzle_embers_left(const Match *match);
int32_t puzzle_strikes_left(const Match *match);

/* Counts the enemies that stand on `plates`. */
int32_t puzzle_enemies_on(const Match *match, PlateSet plates);

/* Returns the plates that have fallen. A chasm's plates are not lost. */
PlateSet puzzle_lost(const Match *match);
