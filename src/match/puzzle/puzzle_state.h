/* The part of a match's state that only a puzzle uses. It is all zero in any other mode. */
#pragma once

#include "match/command.h"

enum { PUZZLE_STRIKE_MAX = 5, PUZZLE_ENEMY_MAX = 16 };
enum { PUZZLE_THROW_MAX = PUZZLE_STRIKE_MAX * PUZZLE_ENEMY_MAX };

/* A strike's result depends on the warden's plate, and not on the place within that plate. */
typedef struct {
    uint8_t plate;
    Direction facing;
} PuzzleStrike;

typedef struct {
    int32_t count;
    PuzzleStrike strikes[PUZZLE_STRIKE_MAX];
} StrikeList;

/* Replays hash these numbers, so add a new hint at the end. */
typedef enum {
    HINT_NONE,
    HINT_PLATE,   /* The warden was carried to the plate of the solution's next strike. */
    HINT_AIM,     /* The warden was also turned to face the right way. */
    HINT_UNDO,    /* The strikes so far are not those of the solution. */
    HINT_MISSING, /* The puzzle has no stored solution. */
    HINT_COUNT
} Hint;

typedef struct {
    StrikeList made; /* Undo lays the puzzle out again, and repeats all of these but the last. */
    int32_t thrown;  /* The strikes have opened the plates under this many enemies. */
    uint8_t hint;    /* This Hint was given since the last strike or undo. */
    bool hinted;     /* A hint has shown a strike. Undo does not clear this. */
} PuzzleState;
