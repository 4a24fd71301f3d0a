/* Save states of the hosted game. */
#include "support/pad_tour.h"

#include "raster/checksum.h"
#include "support/app_parts.h"
#include "support/test.h"

#include <string.h>

enum { LOAD_EVERY = 211, DRAW_TICKS = 6, REWIND_TICKS = 150 };

typedef struct {
    uint8_t bytes[HOSTED_STATE_SIZE];
} State;

static void load(HostedGame *game, const State *state) {
    Error error;
    if (!hosted_load(game, state->bytes, sizeof state->bytes, &error)) {
        fail_msg("%s", error.message);
    }
}

static void assert_same_state(HostedGame *one, HostedGame *other) {
    static State states[2];
    hosted_save(one, states[0].bytes);
    hosted_save(other, states[1].bytes);
    for (size_t at = HOSTED_HEADER_SIZE; memcmp(states, states + 1, sizeof(State)) != 0; at++) {
        if (states[0].bytes[at] != states[1].bytes[at]) {
            fail_msg("frame %u: the states differ at byte %zu", one->frame_count, at);
        }
    }
}

typedef struct {
    HostedGame *game; /* NULL until the first stop */
    int age;          /* ticks since it was loaded */
} Twin;

/* At a stop the twin is new, so it knows only what the state tells it. Between stops it is first
 * led astray, so that it has something to forget. */
static void follow(HostedGame *game, const HostedPad *pad, const char *stop, void *user) {
    static State state;
    Twin *twin = user;
    if (twin->game) {
        hosted_tick(twin->game, pad);
        assert_true(memcmp(game->samples, twin->game->samples, sizeof game->samples) == 0);
        assert_int_equal(game->rumble, twin->game->rumble);
        if (++twin->age <= DRAW_TICKS || stop) {
            assert_int_equal(frame_checksum(hosted_draw(game)),
                             frame_checksum(hosted_draw(twin->game)));
            assert_same_state(game, twin->game);
        }
    }
    if (stop) {
        hosted_destroy(twin->game);
        twin->game = hosted_create(320, 240);
    } else if (twin->age == LOAD_EVERY) {
        for (uint32_t i = 0; i < 30; i++) {
            hosted_tick(twin->game,
                        &(HostedPad){.buttons = random_hash(game->frame_count, i / 4) >> 15});
        }
        hosted_draw(twin->game);
    } else {
        return;
    }
    hosted_save(game, state.bytes);
    load(twin->game, &state);
    twin->age = 0;
}

TEST(a_loaded_state_gives_the_same_frames_and_sound_on_every_screen) {
    static const ScreenId HOSTED[] = {
        SCREEN_TITLE, SCREEN_MODES,   SCREEN_ISLANDS, SCREEN_SEED, SCREEN_REPLACE, SCREEN_PLAY,
        SCREEN_PAUSE, SCREEN_RESULTS, SCREEN_ENDING,  SCREEN_HELP, SCREEN_OPTIONS, SCREEN_SETTINGS};
    Twin twin = {0};
    uint32_t seen = pad_tour_run(follow, &twin);
    for (int i = 0; i < COUNT_OF(HOSTED); i++) {
        assert_true(seen >> HOSTED[i] & 1);
    }
    hosted_destroy(twin.game);
}

/* This finds a screen that has been added to the hosted game but not to its states. */
TEST(wherever_random_presses_lead_the_state_loads) {
    static const Control PRESSES[] = {PAD_A,    PAD_A,  PAD_B,     PAD_B,
                                      PAD_DOWN, PAD_UP, PAD_RIGHT, PAD_START};
    static State state;
    HostedGame *game = hosted_create(240, 160);
    Random random = {7};
    for (int i = 0; i < 3000; i++) {
        Control control = PRESSES[random_between(&random, 0, COUNT_OF(PRESSES) - 1)];
        hosted_tick(game, &(HostedPad){.buttons = pad_bit(control)});
        hosted_save(game, state.bytes);
        load(game, &state);
    }
    hosted_destroy(game);
}

static HostedGame *game_in_play(void) {
    HostedGame *game = hosted_create(320, 240);
    app_follow(game->app, route_play(app_shared(game->app), (MatchSetup){MODE_ISLAND, 4, 9, 0}));
    return game;
}

TEST(rewinding_shows_each_frame_again) {
    static State states[REWIND_TICKS];
    HostedPad pads[REWIND_TICKS];
    uint32_t checksums[REWIND_TICKS];
    HostedGame *game = game_in_play();
    const Match *match = app_match(game->app);
    Bot bot;
    bot_start(&bot, SKILL_CAREFUL, 9);
    while (match->state.tally.strikes == 0) {
        HostedPad pad = pad_of_command(bot_command(&bot, match));
        hosted_tick(game, &pad);
    }
    for (int i = 0; i < REWIND_TICKS; i++) {
        hosted_save(game, states[i].bytes);
        pads[i] = pad_of_command(bot_command(&bot, match));
        hosted_tick(game, &pads[i]);
        checksums[i] = frame_checksum(hosted_draw(game));
    }
    assert_true(match->state.tally.kills > 0);
    for (int i = REWIND_TICKS - 1; i >= 0; i--) {
        load(game, &states[i]);
        hosted_tick(game, &pads[i]);
        assert_int_equal(frame_checksum(hosted_draw(game)), checksums[i]);
    }
    hosted_destroy(game);
}

static void assert_refused(HostedGame *game, const State *state, size_t size, const char *cause) {
    static State before;
    static State after;
    Error error;
    hosted_save(game, before.bytes);
    assert_false(hosted_load(game, state->bytes, size, &error));
    assert_contains(error.message, cause);
    hosted_save(game, after.bytes);
    assert_true(memcmp(&before, &after, sizeof before) == 0);
}

TEST(a_damaged_state_is_refused_and_changes_nothing) {
    static State sound;
    static State bad;
    HostedGame *source = hosted_create(320, 240);
    HostedGame *game = game_in_play();
    hosted_save(source, sound.bytes);
    size_t used = sound.bytes[8] | sound.bytes[9] << 8;

    assert_refused(game, &sound, 0, "not a Faultwarden state");
    assert_refused(game, &bad, sizeof bad, "not a Faultwarden state");
    for (size_t size = 4; size < HOSTED_HEADER_SIZE + used; size += size < 20 ? 1 : 997) {
        assert_refused(game, &sound, size, "cut short");
    }
    for (size_t at = 4; at < HOSTED_HEADER_SIZE + used; at += at < 20 ? 1 : 499) {
        bad = sound;
        bad.bytes[at] ^= 0x10;
        assert_refused(game, &bad, sizeof bad, at < 8 ? "newer version" : "damaged");
    }
    /* With a good checksum and the fault at its end, all the rest has been read by then. */
    bad = sound;
    hosted_seal(bad.bytes, used - 1);
    assert_refused(game, &bad, sizeof bad, "cannot reach");
    hosted_destroy(source);
    hosted_destroy(game);
}

/* Both matches, and every list full but the sound's and the bot's, for which 4 KB is plenty. */
TEST(the_largest_state_fits) {
    static State state;
    HostedGame *game = game_in_play();
    App *app = game->app;
    app_follow(app, route_title(app_shared(app)));
    for (uint32_t seed = 0; seed < 200; seed++) {
        progress_record(app_shared(app)->progress, RULESET_NEWEST,
                        (MatchSetup){MODE_ENDLESS, 1, seed, 0});
    }
    for (int i = 0; i < NOTICE_QUEUE_MAX; i++) {
        char text[NOTICE_TEXT_MAX] = {0};
        memset(text, 'a' + i, sizeof text - 1);
        notices_warn(&app_shared(app)->notices, text);
    }
    for (int i = 0; i < 128; i++) {
        app_event(app, &(InputEvent){.kind = INPUT_PRESS, .id = PAD_Y});
    }
    hosted_save(game, state.bytes);
    load(game, &state);
    assert_in_range(state.bytes[8] | state.bytes[9] << 8, 1, HOSTED_STATE_SIZE - 4096);
    hosted_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loaded_state_gives_the_same_frames_and_sound_on_every_screen),
        cmocka_unit_test(wherever_random_presses_lead_the_state_loads),
        cmocka_unit_test(rewinding_shows_each_frame_again),
        cmocka_unit_test(a_damaged_state_is_refused_and_changes_nothing),
        cmocka_unit_test(the_largest_state_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
