/* The real game loop against a mock LiveSplit server on loopback. */
#include "sdl/windowed.h"

#include "os/files.h"
#include "replay/split_list.h"
#include "support/script.h"

#include <arpa/inet.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#define SERVED(test) cmocka_unit_test_setup_teardown(test, start_server, stop_server)

enum { PATIENCE_MS = 20000, HEARD_MAX = 1 << 20 };

static const char START[] = "reset\nstarttimer\npausegametime\nsetgametime 0\n";

/* Its port stays bound all through a test, so that the game can reach no other program. */
static struct {
    int listener, client, port;
    char heard[HEARD_MAX];
    size_t size;
} server;

static Bot bot;
static char expected[2000]; /* the lines of the splits so far, by the test's own reckoning */

static int start_server(void **fixture) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    server.listener = socket(AF_INET, SOCK_STREAM, 0);
    setsockopt(server.listener, SOL_SOCKET, SO_RCVBUF, &(int){2048}, sizeof(int));
    assert_int_equal(bind(server.listener, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(server.listener, (struct sockaddr *)&address, &size), 0);
    server.port = ntohs(address.sin_port);
    server.client = -1;
    server.size = 0;
    server.heard[0] = expected[0] = '\0';
    return make_home(fixture);
}

static int stop_server(void **fixture) {
    close(server.listener);
    close(server.client);
    return remove_home(fixture);
}

static bool is_ready(int socket, int wait_ms) {
    return poll(&(struct pollfd){socket, POLLIN, 0}, 1, wait_ms) > 0;
}

static void open_linked(AppOptions options, bool on) {
    ShortString settings =
        string_format("livesplit = %s\nlivesplit_port = %d\n", on ? "on" : "off", server.port);
    Error error;
    assert_true(file_write(path_join(&home, "settings.ini").text, settings.text,
                           strlen(settings.text), &error));
    options.stored = true;
    options.folder = home.text;
    options.setup = (MatchSetup){MODE_ISLAND, 1, 1, 0};
    assert_true(game_open(&game, options, (DisplayOptions){.size = {240, 160}}, &error));
    assert_int_equal(app_settings(game.app)->values[SETTING_LIVESPLIT_PORT], server.port);
    now = game.pacer.last;
}

/* Passes of the loop in which no tick is due. */
static void idle_until_dialled(void) {
    Error error;
    int waited = 0;
    do {
        assert_true(game_step(&game, now, &error) && waited++ < PATIENCE_MS);
        SDL_Delay(1);
    } while (game.livesplit.client && !game.livesplit.connected);
}

static void answer(void) {
    idle_until_dialled();
    assert_true(game.livesplit.connected && is_ready(server.listener, PATIENCE_MS));
    server.client = accept(server.listener, NULL, NULL);
}

/* False at the end of the stream. */
static bool hear(int wait_ms) {
    while (is_ready(server.client, wait_ms)) {
        ssize_t count =
            read(server.client, server.heard + server.size, HEARD_MAX - 1 - server.size);
        if (count <= 0) {
            return false;
        }
        server.size += count;
        server.heard[server.size] = '\0';
        wait_ms = 0;
    }
    return true;
}

static void quit_and_hear_the_rest(void) {
    for (int i = 0; game.livesplit.sent < game.livesplit.size; i++) {
        assert_true(i < PATIENCE_MS);
        hear(1);
        idle_until_dialled();
    }
    game_close(&game);
    for (int i = 0; hear(1); i++) {
        assert_true(i < PATIENCE_MS);
    }
}

static Command fly(void *user, const Match *match) {
    (void)user;
    Split split;
    if (match->state.phase == PHASE_ARRIVAL) {
        bot_start(&bot, SKILL_CAREFUL, 1);
    } else if (split_of_tick(&match->state, &split)) {
        /* Half of the last place is taken off so that rounding cuts, as the game does. */
        double seconds = split.time / 60.0 - (split.time % 3 == 1 ? 0.5e-7 : 0);
        snprintf(expected + strlen(expected), 40, "setgametime %.7f\nsplit\n", seconds);
    }
    return bot_command(&bot, match);
}

/* Returns in how many frames the link had a line that the socket would not take. */
static int play_match(bool hearing) {
    int blocked = 0;
    while (app_playing(game.app)) {
        step(3);
        blocked += game.livesplit.sent < game.livesplit.size;
        assert_true(!hearing || hear(0));
    }
    assert_int_equal(state()->result, RESULT_WON);
    return blocked;
}

/* The start, and then a clock that never goes back, with each split after its own time. */
static void assert_one_whole_run(void) {
    assert_memory_equal(server.heard, START, strlen(START));
    char splits[sizeof expected] = "";
    double clock = 0;
    const char *before = server.heard;
    for (char *line = server.heard + strlen(START); *line; line = strchr(line, '\n') + 1) {
        if (strncmp(line, "split\n", 6) == 0) {
            snprintf(splits + strlen(splits), sizeof splits - strlen(splits), "%.*s",
                     (int)(line + 6 - before), before);
            continue;
        }
        char *end;
        assert_memory_equal(line, "setgametime ", 12);
        double time = strtod(line + 12, &end);
        assert_true(*end == '\n' && time >= clock);
        clock = time;
        before = line;
    }
    assert_true(strlen(expected) > 0);
    assert_string_equal(splits, expected);
}

TEST(a_run_starts_the_timer_and_splits_at_each_waves_game_time) {
    listen(server.listener, 4);
    open_linked((AppOptions){APP_START_PLAY, .pilot = fly}, true);
    answer();
    play_match(true);
    quit_and_hear_the_rest();
    assert_one_whole_run();
}

TEST(a_stalled_server_holds_up_no_frame_and_then_gets_every_split) {
    listen(server.listener, 4);
    open_linked((AppOptions){APP_START_PLAY, .pilot = fly}, true);
    answer();
    /* The kernel may make room again at any moment, so the last frame alone shows nothing. */
    assert_true(play_match(false) > 0);
    quit_and_hear_the_rest();
    assert_one_whole_run();
}

TEST(a_server_that_goes_away_is_warned_of_and_gets_the_next_run) {
    listen(server.listener, 4);
    open_linked((AppOptions){APP_START_PLAY, .pilot = fly}, true);
    answer();
    run(200);
    close(server.client);
    for (int i = 0; game.livesplit.connected; i++) {
        assert_true(i < PATIENCE_MS);
        idle_until_dialled();
    }
    assert_contains(app_shared(game.app)->notices.queue[0].text, "Lost LiveSplit");
    run(3 * TICKS_PER_SECOND);
    answer();
    run(100);
    assert_true(state()->now >= 480);
    assert_false(is_ready(server.client, 0));

    tap_key(SDL_SCANCODE_R);
    expected[0] = '\0';
    play_match(true);
    quit_and_hear_the_rest();
    assert_one_whole_run();
}

TEST(with_no_server_the_game_warns_once_and_connects_when_one_comes) {
    open_linked((AppOptions){.start = APP_START_TITLE}, true);
    for (int i = 0; i < 3; i++) {
        idle_until_dialled();
        run(3 * TICKS_PER_SECOND);
    }
    idle_until_dialled();
    assert_int_equal(app_shared(game.app)->notices.warned_count, 1);
    listen(server.listener, 4);
    run(3 * TICKS_PER_SECOND);
    answer();
}

TEST(a_run_continued_from_the_title_is_not_joined_in_the_middle) {
    listen(server.listener, 4);
    open_linked((AppOptions){.start = APP_START_PLAY}, false);
    run(200);
    AS_IF_IN_TICK(app_follow(game.app, route_title(app_shared(game.app))));
    app_settings(game.app)->values[SETTING_LIVESPLIT] = 1;
    answer();
    tap_key(SDL_SCANCODE_RETURN);
    tap_key(SDL_SCANCODE_RETURN);
    run(100);
    assert_true(app_playing(game.app) && state()->now > 300);
    quit_and_hear_the_rest();
    assert_string_equal(server.heard, "");
}

TEST(a_restart_resets_the_timer) {
    listen(server.listener, 4);
    open_linked((AppOptions){.start = APP_START_PLAY}, true);
    answer();
    run(120);
    tap_key(SDL_SCANCODE_R);
    run(30);
    quit_and_hear_the_rest();
    assert_memory_equal(server.heard, START, strlen(START));
    assert_contains(server.heard + 1, START);
}

TEST(nothing_is_sent_while_watching_practising_or_resuming) {
    Script script = script_record(NULL, (MatchSetup){MODE_ISLAND, 1, 1, 0}, 2000);
    Path path = path_join(&home, "run.fwr");
    Error error;
    assert_true(file_write(path.text, script.bytes, script.size, &error));
    script_free(&script);
    listen(server.listener, 4);
    open_linked((AppOptions){.start = APP_START_PLAY}, false);
    run(200);
    game_close(&game);
    assert_false(is_ready(server.listener, 0));

    open_linked((AppOptions){.start = APP_START_TITLE}, true);
    answer();
    tap_key(SDL_SCANCODE_RETURN);
    tap_key(SDL_SCANCODE_RETURN);
    run(100);
    assert_true(app_playing(game.app) && session_resumed(&app_shared(game.app)->session));
    Shared *shared = app_shared(game.app);
    assert_true(viewer_open(&shared->viewer, path.text, &shared->notices, &error));
    app_follow(game.app, route_watch(shared));
    run(1500);
    viewer_seek(&shared->viewer, 1000);
    AS_IF_IN_TICK(app_follow(game.app, route_take_over(shared)));
    tap_key(SDL_SCANCODE_R);
    run(300);
    assert_true(app_playing(game.app) && state()->tally.ticks > 0);
    quit_and_hear_the_rest();
    assert_string_equal(server.heard, "");
}

TEST(a_split_that_a_retry_takes_back_is_undone) {
    listen(server.listener, 4);
    open_linked((AppOptions){APP_START_PLAY, .pilot = fly}, true);
    answer();
    Session *session = &app_shared(game.app)->session;
    while (session->split_count == 0) {
        step(3);
        assert_true(hear(0));
    }
    session->split_count = 0;
    step(1);
    quit_and_hear_the_rest();
    assert_contains(server.heard, "\nsplit\n");
    assert_contains(strstr(server.heard, "\nsplit\n"), "\nunsplit\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SERVED(a_run_starts_the_timer_and_splits_at_each_waves_game_time),
        SERVED(a_stalled_server_holds_up_no_frame_and_then_gets_every_split),
        SERVED(a_server_that_goes_away_is_warned_of_and_gets_the_next_run),
        SERVED(with_no_server_the_game_warns_once_and_connects_when_one_comes),
        SERVED(a_run_continued_from_the_title_is_not_joined_in_the_middle),
        SERVED(a_restart_resets_the_timer),
        SERVED(nothing_is_sent_while_watching_practising_or_resuming),
        SERVED(a_split_that_a_retry_takes_back_is_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
