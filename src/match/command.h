/* A command is the state of the controls in one tick. Players and bots both send commands. */
#pragma once

#include "base/angle.h"

#include <stdbool.h>

enum { TICKS_PER_SECOND = 60, DIRECTION_COUNT = 64 };

/* Directions go from 0 to 63, clockwise on screen from right. A d-pad gives the multiples of 8. */
typedef uint8_t Direction;

typedef enum {
    BUTTON_STRIKE = 1, /* The strike comes on release. Until then, `move` turns the player. */
    BUTTON_RAISE = 2,
    BUTTON_DASH = 4,
    BUTTON_LURE = 8,
    BUTTONS_ALL = 15,
} Button;

/* A command of all zeros touches no control and makes no choice. */
typedef struct {
    bool moving, aiming;
    Direction move;  /* This is 0 unless `moving` is set. */
    Direction aim;   /* The player faces this way at once. It is 0 unless `aiming` is set. */
    uint8_t buttons; /* These are held down. */
    uint8_t choice;  /* The player picks this option, from 1, of those that the mode offers. */
} Command;

static inline Angle direction_angle(Direction direction) {
    return (Angle)(direction << 10);
}

static inline Direction direction_nearest(Angle angle) {
    return (Direction)((Angle)(angle + 512) >> 10);
}

static inline Direction direction_add(Direction direction, int32_t steps) {
    return (Direction)((direction + steps) & (DIRECTION_COUNT - 1));
}

/* Returns the shortest turn from `from` to `to`, -32..31. */
static inline int32_t direction_turn(Direction from, Direction to) {
    return direction_add(to, DIRECTION_COUNT / 2 - from) - DIRECTION_COUNT / 2;
}
