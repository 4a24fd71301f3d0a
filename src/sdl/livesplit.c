#include "sdl/livesplit.h"

#include <stdio.h>

enum { RETRY_MS = 2000 };

void livesplit_close(LiveSplit *link) {
    tcp_close(link->client);
    *link = (LiveSplit){0};
}

static void write_lines(LiveSplit *link, const char *lines) {
    link->size = (size_t)snprintf(link->lines, sizeof link->lines, "%s", lines);
}

/* LiveSplit counts in tenths of a microsecond. */
static void write_time(LiveSplit *link, int32_t ticks, const char *then) {
    link->ticks = ticks;
    link->size = (size_t)snprintf(
        link->lines, sizeof link->lines, "setgametime %d.%07d\n%s", (int)(ticks / TICKS_PER_SECOND),
        (int)(ticks % TICKS_PER_SECOND * 10000000 / TICKS_PER_SECOND), then);
}

/* Game time stays paused, so that only we set it. Returns false if nothing has changed. */
static bool write_update(LiveSplit *link, const AppTimer *timer) {
    switch (timer_follow(&link->follower, timer)) {
    case TIMER_IDLE:
        return false;
    case TIMER_START:
        link->ticks = 0;
        write_lines(link, "reset\nstarttimer\npausegametime\nsetgametime 0\n");
        break;
    case TIMER_SPLIT:
        write_time(link, timer->splits[link->follower.split_count - 1], "split\n");
        break;
    case TIMER_UNSPLIT:
        write_lines(link, "unsplit\n");
        break;
    case TIMER_RUNNING:
        if (link->ticks == timer->ticks) {
            return false;
        }
        write_time(link, timer->ticks, "");
    }
    link->sent = 0;
    return true;
}

static void send_updates(LiveSplit *link, const AppTimer *timer) {
    while (link->sent < link->size || write_update(link, timer)) {
        link->sent += tcp_send(link->client, link->lines + link->sent, link->size - link->sent);
        if (link->sent < link->size) {
            return;
        }
    }
}

static void greet(LiveSplit *link, App *app, const AppTimer *timer) {
    link->connected = true;
    link->follower = timer_join(timer);
    app_remark(app, link->follower.missed ? "LiveSplit will time the next run"
                                          : "LiveSplit is connected");
}

static void give_up(LiveSplit *link, App *app, int64_t now_ms) {
    const Settings *settings = app_settings(app);
    Error warning;
    error_set(&warning, "%s LiveSplit's server at %s, port %d. Still trying.",
              link->connected ? "Lost" : "Cannot reach", settings->livesplit_host,
              (int)settings->values[SETTING_LIVESPLIT_PORT]);
    /* Warn on a loss or on the first failure, but not on each retry. */
    if (link->connected || link->retry_ms == 0) {
        app_warn(app, warning.message);
    }
    livesplit_close(link);
    link->retry_ms = now_ms + RETRY_MS;
}

void livesplit_step(LiveSplit *link, App *app, int64_t now_ms) {
    const Settings *settings = app_settings(app);
    AppTimer timer = app_timer(app);
    if (!settings->values[SETTING_LIVESPLIT]) {
        livesplit_close(link);
        return;
    }
    if (!link->client) {
        if (!timer.wanted || now_ms < link->retry_ms) {
            return;
        }
        link->client =
            tcp_connect(settings->livesplit_host, settings->values[SETTING_LIVESPLIT_PORT]);
    }
    TcpState state = link->client ? tcp_check(link->client) : TCP_BROKEN;
    if (state == TCP_BROKEN) {
        give_up(link, app, now_ms);
    } else if (state == TCP_OPEN) {
        if (!link->connected) {
            greet(link, app, &timer);
        }
        send_updates(link, &timer);
    }
}
