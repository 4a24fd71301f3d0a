/* This client starts and splits LibreSplit's timer, which measures real time by itself. */
#pragma once

#include "sdl/timer_follower.h"

/* A zeroed LibreSplit is ready for use, and needs no closing. */
typedef struct {
    bool on;
    TimerFollower follower;
    TimerEvent event; /* Its commands are being sent. */
    int32_t sent;     /* This many of them have gone. */
} LibreSplit;

/* Call it after each frame's ticks. It never waits. */
void libresplit_step(LibreSplit *link, App *app);
