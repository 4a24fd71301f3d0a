#include "sdl/timer_follower.h"

enum { LATE_TICKS = TICKS_PER_SECOND / 4 };

/* Starting a timer in mid-run would put false real times among the runner's best segments. */
TimerFollower timer_join(const AppTimer *timer) {
    bool late = timer->ticks > LATE_TICKS;
    return (TimerFollower){.attempt = late ? timer->attempt : 0, .missed = late};
}

TimerEvent timer_follow(TimerFollower *follower, const AppTimer *timer) {
    if (timer->attempt == 0 || (follower->missed && timer->attempt == follower->attempt)) {
        return TIMER_IDLE;
    }
    if (timer->attempt != follower->attempt) {
        *follower = (TimerFollower){.attempt = timer->attempt};
        return TIMER_START;
    }
    if (follower->split_count == timer->split_count) {
        return TIMER_RUNNING;
    }
    bool forward = follower->split_count < timer->split_count;
    follower->split_count += forward ? 1 : -1;
    return forward ? TIMER_SPLIT : TIMER_UNSPLIT;
}
