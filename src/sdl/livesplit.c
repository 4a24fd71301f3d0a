#include "sdl/livesplit.h"

#include <stdio.h>

enum { RETRY_MS = 2000, LATE_TICKS = TICKS_PER_SECOND / 4 };

void livesplit_close(LiveSplit *link) {
    tcp_close(link->client);
    *link = (LiveSplit){0};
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
    if (timer->attempt == 0 || (link->missed && timer->attempt == link->attempt)) {
        return false;
    }
    if (timer->attempt != link->attempt) {
        link->attempt = timer->attempt;
        link->split_count = link->ticks = 0;
        link->missed = false;
        link->size = (size_t)snprintf(link->lines, sizeof link->lines,
                                      "reset\nstarttimer\npausegametime\nsetgametime 0\n");
    } else if (link->split_count < timer->split_count) {
        write_time(link, timer->splits[link->split_count++], "split\n");
    } else if (link->ticks != timer->ticks) {
        write_time(link, timer->ticks, "");
    } else {
        return false;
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

/* Starting a timer in mid-run would put false real times among the runner's best segments. */
static void greet(LiveSplit *link, App *app, const AppTimer *timer) {
    link->connected = true;
    link->missed = timer->ticks > LATE_TICKS;
    link->attempt = link->missed ? timer->attempt : 0;
    app_remark(app, link->missed ? "LiveSplit will time the next run" : "LiveSplit is connected");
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
