/* With the same commands through the real app loop, nothing else reaches the state. */
#include "support/driver.h"

#include "match/state/digest.h"
#include "support/test.h"

#include <arpa/inet.h>
#include <string.h>
#include <unistd.h>

enum { TICKS_MAX = 60 * 60 * TICKS_PER_SECOND, OPENING_TICKS = 900, SEED = 7 };

/* A campaign's last two islands, played with no app: it passes through every phase but defeat. */
static const MatchSetup CAMPAIGN = {MODE_CAMPAIGN, 4, SEED, 0};
static const MatchSetup ISLAND = {MODE_ISLAND, 1, SEED, 0};

typedef struct {
    MatchSetup setup;
    int length;
    Command commands[TICKS_MAX];
    uint64_t hashes[TICKS_MAX + 1]; /* by state.now */
} Script;

static Script script;

static void write_script(MatchSetup setup, Skill skill, int most) {
    Rules rules;
    rules_built_in(&rules);
    Match match;
    match_start(&match, &rules, setup);
    Bot bot;
    bot_start(&bot, skill, SEED);
    script.setup = setup;
    script.hashes[0] = state_digest(&match.state).whole;
    for (script.length = 0; script.length < most && !match_over(&match); script.length++) {
        script.commands[script.length] = bot_command(&bot, &match);
        match_tick(&match, script.commands[script.length]);
        script.hashes[script.length + 1] = state_digest(&match.state).whole;
    }
}

static Command read_script(void *user, const Match *match) {
    (void)user;
    return script.commands[match->state.now];
}

static const MatchState *open_script(Driver *driver) {
    driver_open(driver, (AppOptions){APP_START_PLAY, 240, 160, .setup = script.setup,
                                     .pilot = read_script});
    return &app_match(driver->app)->state;
}

static void assert_on_script(const MatchState *state) {
    assert_true(state->now <= script.length);
    assert_int_equal(state_digest(state).whole, script.hashes[state->now]);
}

static void play_script(Driver *driver, const MatchState *state, int sound_every) {
    int16_t samples[AUDIO_TICK_SAMPLES];
    for (int tick = 1; tick <= script.length; tick++) {
        driver_tick(driver, 1);
        if (tick % sound_every == 0) {
            app_sound(driver->app, samples);
            app_draw(driver->app, &driver->frame);
        }
        assert_int_equal(state->now, tick);
        assert_on_script(state);
    }
}

/* A listener of our own for the LiveSplit link, so that no real timer is ever reset. */
static int listen_on_loopback(int *port) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(listener, (struct sockaddr *)&address, size), 0);
    assert_int_equal(listen(listener, 4), 0);
    assert_int_equal(getsockname(listener, (struct sockaddr *)&address, &size), 0);
    *port = ntohs(address.sin_port);
    return listener;
}

TEST(no_setting_changes_a_hash) {
    int port;
    int listener = listen_on_loopback(&port);
    write_script(ISLAND, SKILL_CAREFUL, OPENING_TICKS);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingInfo *info = setting_info(setting);
        const int ends[] = {info->low, info->high};
        for (int end = 0; end < 2; end++) {
            if (ends[end] == info->standard) {
                continue;
            }
            Driver driver = {0};
            const MatchState *state = open_script(&driver);
            Settings *settings = app_settings(driver.app);
            memcpy(settings->livesplit_host, "127.0.0.1", sizeof "127.0.0.1");
            settings->values[SETTING_LIVESPLIT_PORT] = port;
            settings->values[setting] = ends[end];
            play_script(&driver, state, 20);
            driver_close(&driver);
        }
    }
    close(listener);
}

TEST(drawing_0_1_or_3_times_a_tick_changes_no_hash_and_no_pixel) {
    write_script(ISLAND, SKILL_CAREFUL, OPENING_TICKS);
    uint32_t checksums[4];
    for (int draws = 0; draws <= 3; draws += draws + 1) {
        Driver driver = {.draws = draws};
        play_script(&driver, open_script(&driver), TICKS_MAX);
        checksums[draws] = driver_checksum(&driver);
        driver_close(&driver);
    }
    assert_int_equal(checksums[0], checksums[1]);
    assert_int_equal(checksums[0], checksums[3]);
}

static void interrupt(Driver *driver, int way) {
    if (way % 2 == 0) {
        driver_pause(driver);
    } else {
        app_interrupt(driver->app);
        driver_tick(driver, 1);
    }
    assert_string_equal(driver_screen(driver), "pause");
    const MatchState *state = &app_match(driver->app)->state;
    int paused_at = state->now;
    if (way % 3 == 1) {
        driver_choose(driver, "Options");
        driver_choose(driver, setting_group_label(GROUP_ACCESS));
        driver_choose(driver, setting_info(SETTING_LARGE_TEXT)->label);
        driver_back(driver);
        driver_back(driver);
    } else if (way % 3 == 2 && state->result == RESULT_NONE) {
        driver_choose(driver, "To the title");
        driver_choose(driver, "Continue");
    }
    driver_checksum(driver);
    assert_int_equal(state->now, paused_at);
    driver_choose(driver, "Resume");
}

/* Returns the set of phases that were interrupted. */
static unsigned play_with_interruptions(void) {
    Driver driver = {0};
    const MatchState *state = open_script(&driver);
    unsigned phases = 0;
    for (int way = 0; !match_over(app_match(driver.app));) {
        if (state->now % (state->phase == PHASE_PLAY ? 997 : 19) == 0) {
            phases |= 1U << state->phase;
            interrupt(&driver, way++);
        } else {
            driver_tick(&driver, 1);
        }
        assert_on_script(state);
    }
    assert_int_equal(state->now, script.length);
    driver_close(&driver);
    return phases;
}

TEST(no_pause_menu_or_lost_focus_in_any_phase_changes_a_hash) {
    write_script(CAMPAIGN, SKILL_CAREFUL, TICKS_MAX);
    unsigned phases = play_with_interruptions();
    write_script(ISLAND, SKILL_IDLE, TICKS_MAX);
    phases |= play_with_interruptions();
    assert_int_equal(phases,
                     1 << PHASE_ARRIVAL | 1 << PHASE_PLAY | 1 << PHASE_VICTORY | 1 << PHASE_DEFEAT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_setting_changes_a_hash),
        cmocka_unit_test(drawing_0_1_or_3_times_a_tick_changes_no_hash_and_no_pixel),
        cmocka_unit_test(no_pause_menu_or_lost_focus_in_any_phase_changes_a_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
