/* Keeps a LiveSplit server's timer in step with the app's. It writes the next lines only when the
 * last have gone, so a server that stalls costs no memory, and gets every split once it reads on.
 */
#pragma once

#include "app/app.h"
#include "os/tcp_client.h"

/* All zero is not connected. */
typedef struct {
    TcpClient *client;
    bool connected;
    int64_t redial_ms; /* when to try again */

    /* What the server has been told. */
    int32_t attempt, split_count, ticks;
    bool missed; /* the attempt was under way before the connection, so it is told nothing */

    char lines[80];
    size_t size, sent;
} LiveSplit;

/* Call it after each frame's ticks. It never waits. */
void livesplit_step(LiveSplit *link, App *app, int64_t now_ms);

void livesplit_close(LiveSplit *link);
