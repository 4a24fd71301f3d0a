/* What a player or a bot does in one tick: the state of the controls, not their meaning. */
#pragma once

#include "base/angle.h"

#include <stdbool.h>

enum { TICKS_PER_SECOND = 60, DIRECTION_COUNT = 64 };

/* 0..63, clockwise on screen from right: 16 is down. A d-pad gives the multiples of 8. */
typedef uint8_t Direction;

typedef enum {
    BUTTON_STRIKE = 1, /* strikes on release; while it is held, `move` turns instead of walking */
    BUTTON_RAISE = 2,
    BUTTON_DASH = 4,
} Button;

/* All zero is "hands off". */
typedef struct {
    bool moving, aiming;
    Direction move;  /* 0 unless `moving` */
    Direction aim;   /* 0 unless `aiming`; a right stick, a mouse or auto-aim faces it directly */
    uint8_t buttons; /* those held down */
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

/* The shortest turn from `from` to `to`: -32..31. */
static inline int32_t direction_turn(Direction from, Direction to) {
    return direction_add(to, DIRECTION_COUNT / 2 - from) - DIRECTION_COUNT / 2;
}
