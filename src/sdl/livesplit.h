/* This client keeps a LiveSplit server's timer in step with the app's. It writes new lines only
 * after the last were sent, so a stalled server costs no memory and later gets every split. */
#pragma once

#include "app/app.h"
#include "os/tcp_client.h"

/* A zeroed LiveSplit is not connected. */
typedef struct {
    TcpClient *client;
    bool connected;
    int64_t retry_ms; /* The client tries to connect again at this time. */

    /* The server has been told these values. */
    int32_t attempt, split_count, ticks;
    bool missed; /* The attempt began before the connection, so it is not reported. */

    char lines[80];
    size_t size, sent;
} LiveSplit;

/* Call it after each frame's ticks. It never waits. */
void livesplit_step(LiveSplit *link, App *app, int64_t now_ms);

void livesplit_close(LiveSplit *link);
