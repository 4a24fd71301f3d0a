/* This client keeps a LiveSplit server's timer in step with the app's. It writes new lines only
 * after the last were sent, so a stalled server costs no memory and later gets every split. */
#pragma once

#include "os/tcp_client.h"
#include "sdl/timer_follower.h"

/* A zeroed LiveSplit is not connected. */
typedef struct {
    TcpClient *client;
    bool connected;
    int64_t retry_ms; /* The client tries to connect again at this time. */

    TimerFollower follower;
    int32_t ticks; /* The server has been told this game time. */

    char lines[80];
    size_t size, sent;
} LiveSplit;

/* Call it after each frame's ticks. It never waits. */
void livesplit_step(LiveSplit *link, App *app, int64_t now_ms);

void livesplit_close(LiveSplit *link);
