/* Slow motion, fast forward and standing still: how many of a match's ticks run in one of the
 * app's. */
#pragma once

#include "ui/labels.h"

#include <stdbool.h>

enum { SPEED_SLOWEST = -4, SPEED_NORMAL = 0, SPEED_FASTEST = 4 };

/* All zero is normal play. */
typedef struct {
    bool frozen;
    int32_t speed;   /* SPEED_SLOWEST..SPEED_FASTEST */
    int32_t eighths; /* of a tick, carried over */
} PlaybackSpeed;

/* Goes `steps` speeds up, or down, and no higher than `fastest`. */
void speed_shift(PlaybackSpeed *tempo, int32_t steps, int32_t fastest);

/* Call once in each tick of the app. Returns how many of the match's are due. */
int32_t speed_take(PlaybackSpeed *tempo);

/* The speed: "1/4", "2" and a times sign. */
ShortString speed_label(const PlaybackSpeed *tempo);
