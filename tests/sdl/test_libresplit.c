/* The real game loop against a mock LibreSplit, on a socket in the test's own folder. The mock
 * reads messages and moves its timer as LibreSplit's server.c and gui/timer.c do. */
#include "sdl/windowed.h"

#include "replay/split_list.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <string.h>
#include <sys/un.h>
#include <unistd.h>

#define MOCKED(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

static struct {
    int listener;
    bool started, running;
    int length; /* The timer stops after this many splits. */
    int splits, attempts, messages;
} mock;

static Bot bot;
static bool bot_plays;

static int set_up(void **fixture) {
    make_home(fixture);
    setenv("XDG_RUNTIME_DIR", home.text, 1);
    memset(&mock, 0, sizeof mock);
    mock.listener = -1;
    bot_plays = true;
    return 0;
}

static int tear_down(void **fixture) {
    close(mock.listener);
    return remove_home(fixture);
}

static void start_mock(int backlog) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    Path path = path_join(&home, "libresplit.sock");
    assert_true(strlen(path.text) < sizeof address.sun_path);
    memcpy(address.sun_path, path.text, strlen(path.text));
    unlink(path.text);
    mock.listener = socket(AF_UNIX, SOCK_STREAM, 0);
    assert_int_equal(bind(mock.listener, (struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(listen(mock.listener, backlog), 0);
    assert_int_equal(fcntl(mock.listener, F_SETFL, O_NONBLOCK), 0);
}

static void obey(uint32_t command) {
    assert_true(command == 0 || command == 1 || command == 3);
    if (command == 0 && !mock.started) {
        mock.started = mock.running = true;
        mock.attempts++;
    } else if (command == 0) {
        assert_true(mock.running);
        mock.running = ++mock.splits < mock.length;
    } else if (command == 3) {
        assert_true(mock.splits-- > 0);
    } else if (mock.running) {
        mock.running = false;
    } else {
        mock.started = false;
        mock.splits = 0;
    }
}

static void serve(void) {
    for (int client; (client = accept(mock.listener, NULL, NULL)) >= 0; mock.messages++) {
        uint32_t words[3];
        assert_int_equal(read(client, words, sizeof words), 2 * sizeof *words);
        assert_int_equal(ntohl(words[0]), sizeof *words);
        obey(words[1]);
        close(client);
    }
}

/* Without the bot, the player stands still until the island is lost, and then retries it. */
static Command fly(void *user, const Match *match) {
    (void)user;
    if (match->state.phase == PHASE_ARRIVAL) {
        bot_start(&bot, SKILL_CAREFUL, 1);
    }
    return bot_plays ? bot_command(&bot, match)
                     : (Command){.buttons = match_offers_retry(match) ? BUTTON_STRIKE : 0};
}

static void open_linked(Mode mode, bool practice) {
    AppOptions options = {APP_START_PLAY, .setup = {mode, 1, 1, 0}, .practice = practice,
                          .pilot = fly};
    Error error;
    assert_true(game_open(&game, options, (DisplayOptions){.size = {240, 160}}, &error));
    app_settings(game.app)->values[SETTING_LIBRESPLIT] = 1;
    now = game.pacer.last;
    mock.length = split_list_length(&app_match(game.app)->rules, options.setup);
}

/* After each frame the timer must be where the match is. */
static void step_in_time(void) {
    step(10);
    serve();
    assert_true(app_playing(game.app));
    assert_int_equal(mock.started, state()->tally.ticks > 0);
    assert_int_equal(mock.splits, segments_cleared(app_match(game.app)));
}

static void restart(void) {
    tap_key(SDL_SCANCODE_R);
    for (int i = 0; i < 10; i++) {
        step(3);
        serve();
    }
}

TEST(the_timer_starts_with_play_splits_at_each_wave_and_restarts_from_any_state) {
    start_mock(20);
    open_linked(MODE_ISLAND, false);
    while (state()->result == RESULT_NONE) {
        step_in_time();
    }
    assert_true(mock.splits == mock.length && !mock.running && mock.attempts == 1);
    for (int attempt = 2; attempt <= 3; attempt++) {
        restart();
        assert_true(mock.running && mock.splits == 0 && mock.attempts == attempt);
    }
}

TEST(a_retry_takes_back_the_lost_islands_splits) {
    start_mock(20);
    open_linked(MODE_CAMPAIGN, false);
    while (mock.splits < 2) {
        step_in_time();
    }
    bot_plays = false;
    while (state()->tally.retries == 0) {
        step_in_time();
    }
    assert_true(mock.running && mock.splits == 0 && mock.attempts == 1);
}

TEST(a_stalled_timer_holds_up_no_frame_and_then_gets_every_command) {
    start_mock(0);
    open_linked(MODE_ISLAND, false);
    while (segments_cleared(app_match(game.app)) < 2) {
        step(30);
    }
    for (int i = 0; i < 5; i++) {
        serve();
        step(1);
    }
    step_in_time();
    assert_int_equal(app_shared(game.app)->notices.warned_count, 0);
}

TEST(a_timer_that_was_away_is_warned_of_and_gets_only_the_next_run) {
    open_linked(MODE_ISLAND, false);
    wait_for_play();
    run(30);
    assert_contains(app_shared(game.app)->notices.queue[0].text, "Cannot reach LibreSplit at");
    start_mock(20);
    while (segments_cleared(app_match(game.app)) < 1) {
        step(30);
    }
    serve();
    assert_int_equal(mock.messages, 0);
    restart();
    assert_true(mock.running && mock.attempts == 1);
}

TEST(nothing_is_sent_in_practice_or_when_the_link_is_off_or_late) {
    start_mock(20);
    open_linked(MODE_ISLAND, true);
    run(300);
    game_close(&game);
    open_linked(MODE_ISLAND, false);
    app_settings(game.app)->values[SETTING_LIBRESPLIT] = 0;
    run(300);
    app_settings(game.app)->values[SETTING_LIBRESPLIT] = 1;
    run(300);
    serve();
    assert_true(state()->tally.ticks > 0 && mock.messages == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MOCKED(the_timer_starts_with_play_splits_at_each_wave_and_restarts_from_any_state),
        MOCKED(a_retry_takes_back_the_lost_islands_splits),
        MOCKED(a_stalled_timer_holds_up_no_frame_and_then_gets_every_command),
        MOCKED(a_timer_that_was_away_is_warned_of_and_gets_only_the_next_run),
        MOCKED(nothing_is_sent_in_practice_or_when_the_link_is_off_or_late),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
