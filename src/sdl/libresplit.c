#include "sdl/libresplit.h"

#include "os/local_socket.h"

/* LibreSplit's shared.h gives these numbers. */
enum { START_OR_SPLIT = 0, STOP_OR_RESET = 1, UNSPLIT = 3 };

/* LibreSplit cannot be asked for its state, and two of STOP_OR_RESET reset it from any state. */
static const struct {
    int32_t count;
    uint32_t commands[3];
} COMMANDS[] = {
    [TIMER_START] = {3, {STOP_OR_RESET, STOP_OR_RESET, START_OR_SPLIT}},
    [TIMER_SPLIT] = {1, {START_OR_SPLIT}},
    [TIMER_UNSPLIT] = {1, {UNSPLIT}},
};

/* Each connection carries one command: its size in big-endian order, then it in the CPU's order. */
static LocalSend send_command(const Path *socket, uint32_t command) {
    const struct {
        uint8_t size[4];
        uint32_t command;
    } message = {{0, 0, 0, sizeof command}, command};
    return local_socket_send(socket, &message, sizeof message);
}

/* Returns true if there is a command to send. */
static bool find_command(LibreSplit *link, const AppTimer *timer) {
    if (link->sent == COMMANDS[link->event].count) {
        link->event = timer_follow(&link->follower, timer);
        link->sent = 0;
    }
    return link->sent < COMMANDS[link->event].count;
}

/* A LibreSplit that comes back in mid-run would take the next split for a start. */
static void miss_run(LibreSplit *link, App *app, const Path *socket) {
    Error warning;
    error_set(&warning, "Cannot reach LibreSplit%s%s. Trying again at the next run.",
              socket->text[0] != '\0' ? " at " : ", which needs Linux", socket->text);
    app_warn(app, warning.message);
    link->follower.missed = true;
    link->event = TIMER_IDLE;
    link->sent = 0;
}

void libresplit_step(LibreSplit *link, App *app) {
    if (!app_settings(app)->values[SETTING_LIBRESPLIT]) {
        link->on = false;
        return;
    }
    AppTimer timer = app_timer(app);
    if (!link->on) {
        *link = (LibreSplit){.on = true, .follower = timer_join(&timer)};
    }
    while (find_command(link, &timer)) {
        Path socket = local_socket_path("libresplit.sock");
        LocalSend result = send_command(&socket, COMMANDS[link->event].commands[link->sent]);
        if (result == LOCAL_UNREACHABLE) {
            miss_run(link, app, &socket);
        }
        if (result != LOCAL_SENT) {
            return;
        }
        link->sent++;
    }
}
