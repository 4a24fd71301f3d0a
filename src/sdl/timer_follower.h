/* A follower remembers what a split timer outside the game has been told, and says what is next. */
#pragma once

#include "app/app.h"

typedef enum {
    TIMER_IDLE,    /* No run is being timed. */
    TIMER_RUNNING, /* The timer has every split so far. */
    TIMER_START,
    TIMER_SPLIT,
    TIMER_UNSPLIT, /* A campaign tries a lost island again, so its last split is taken back. */
} TimerEvent;

typedef struct {
    int32_t attempt, split_count;
    bool missed; /* The timer did not get the start of this attempt, so it gets none of it. */
} TimerFollower;

/* Returns the follower of a timer that has just been reached. */
TimerFollower timer_join(const AppTimer *timer);

/* Returns the next event, and counts it as told. */
TimerEvent timer_follow(TimerFollower *follower, const AppTimer *timer);
