/* Slow motion, fast forward and freezing: how many ticks of a match run in one tick of the app. */
#pragma once

#include "match/command.h"
#include "ui/labels.h"

enum { SPEED_SLOWEST = -4, SPEED_NORMAL = 0, SPEED_FASTEST = 4 };
enum { CONTROL_BAR_TICKS = 4 * TICKS_PER_SECOND };

/* All zero is normal play. */
typedef struct {
    bool frozen;
    int32_t level;     /* SPEED_SLOWEST..SPEED_FASTEST */
    int32_t eighths;   /* This part of a tick is carried over to the next. */
    int32_t bar_ticks; /* The control bar shows for this many more ticks. */
} PlaybackSpeed;

/* Goes `steps` levels up, or down if it is negative, and no higher than `fastest`. */
void speed_shift(PlaybackSpeed *speed, int32_t steps, int32_t fastest);

/* Call this once in each tick of the app. It returns how many ticks of the match are due. */
int32_t speed_take(PlaybackSpeed *speed);

/* Returns a label such as "1/4" or "2", followed by a times sign. */
ShortString speed_label(const PlaybackSpeed *speed);
