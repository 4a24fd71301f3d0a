/* When to tick, draw and sleep. It reads no clock, so a test can feed it any.
 *
 * Ticks follow the clock and never the screen: a loop sleeps for pacer_sleep, reads input, runs the
 * ticks that pacer_take gives, and then draws once. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t microseconds; /* from any start; never goes back, and may stand still in a suspend */
    int64_t utc_seconds;
} Clock;

typedef struct {
    Clock last;
    int32_t owed; /* millionths of a tick */
} Pacer;

typedef struct {
    int32_t ticks;
    bool suspended; /* time jumped; it is not made up for, and the game should pause */
} Pace;

/* The first tick is due at once. */
Pacer pacer_start(Clock now);

Pace pacer_take(Pacer *pacer, Clock now);

/* Milliseconds until `ticks` more are due, rounded up so that waking is never for nothing. */
int32_t pacer_sleep(const Pacer *pacer, Clock now, int32_t ticks);
