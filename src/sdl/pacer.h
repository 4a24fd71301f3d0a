/* The pacer decides when to tick, draw and sleep. It reads no clock, so a test can supply one.
 *
 * Ticks follow the clock and never the screen: a loop sleeps for pacer_sleep, reads input, runs the
 * ticks that pacer_take gives, and then draws once. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t microseconds; /* This is monotonic, and may stand still in a suspend. */
    int64_t utc_seconds;
} Clock;

typedef struct {
    Clock last;
    int32_t owed;      /* millionths of a tick */
    int64_t asleep_ms; /* The steady clock has stood still for this long in suspends. */
} Pacer;

typedef struct {
    int32_t ticks;
    bool suspended; /* Time jumped. The ticks are dropped, and the game should pause. */
} Pace;

/* The first tick is due at once. */
Pacer pacer_start(Clock now);

Pace pacer_take(Pacer *pacer, Clock now);

/* Returns the real time of the last pacer_take, on a clock that runs on through a suspend. */
int64_t pacer_real_ms(const Pacer *pacer);

/* Returns the milliseconds until `ticks` more are due. It rounds up, to avoid waking too early. */
int32_t pacer_sleep(const Pacer *pacer, Clock now, int32_t ticks);
