/* Save states of the hosted game. */
#include "support/pad_tour.h"

#include "app/snapshot.h"

#include "match/expedition.h"
#include "os/files.h"
#include "raster/checksum.h"
#include "support/driver.h"
#include "support/test.h"
#include "ui/modifier_guide.h"

#include <libdeflate.h>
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
    static const ScreenId HOSTED[] = {SCREEN_TITLE,   SCREEN_MODES, SCREEN_ISLANDS, SCREEN_SEED,
                                      SCREEN_REPLACE, SCREEN_PLAY,  SCREEN_PAUSE,   SCREEN_RESULTS,
                                      SCREEN_ENDING,  SCREEN_HELP,  SCREEN_OPTIONS, SCREEN_SETTINGS,
                                      SCREEN_PUZZLES, SCREEN_SOLVED};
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

/* Both matches, and every list full but the sound's and the bot's, for which 4 KB is plenty. Each
 * match may also have rules of its own. */
TEST(the_largest_state_fits) {
    static State state;
    HostedGame *game = game_in_play();
    App *app = game->app;
    app_follow(app, route_title(app_shared(app)));
    for (uint32_t seed = 0; seed < SNAPSHOT_RECORD_MAX; seed++) {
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
    assert_in_range(state.bytes[8] | state.bytes[9] << 8, 1,
                    HOSTED_STATE_SIZE - 4096 - 2 * RULES_TEXT_MAX);
    hosted_destroy(game);
}

/* The source stands in for a game with another tuning. */
TEST(a_state_plays_on_under_its_own_rules) {
    static State state;
    HostedGame *source = hosted_create(320, 240);
    Shared *shared = app_shared(source->app);
    shared->rules.player.speed_cm_s += 111;
    shared->rules.islands[3].recipe.radius -= 50;
    app_follow(source->app, route_play(shared, (MatchSetup){MODE_ISLAND, 4, 9, 0}));
    shared_choose_ruleset(shared, RULESET_CLASSIC);
    hosted_save(source, state.bytes);
    HostedGame *game = game_in_play(); /* Its setup is the same, and its island is not. */
    load(game, &state);
    for (int i = 0; i < 200; i++) {
        hosted_tick(source, &(HostedPad){.buttons = pad_bit(PAD_LEFT)});
        hosted_tick(game, &(HostedPad){.buttons = pad_bit(PAD_LEFT)});
    }
    assert_int_equal(rules_digest(&app_match(game->app)->rules),
                     rules_digest(&shared->session.match.rules));
    assert_int_equal(app_shared(game->app)->ruleset, RULESET_CLASSIC);
    assert_int_equal(frame_checksum(hosted_draw(game)), frame_checksum(hosted_draw(source)));
    assert_same_state(game, source);
    hosted_destroy(source);
    hosted_destroy(game);
}

TEST(a_state_of_version_1_has_classic_rules_in_both_matches) {
    static State state;
    Text zipped;
    Error error;
    size_t size = 0;
    assert_true(file_read(&zipped, "tests/frozen/release-1/states/title-continue.state.gz",
                          sizeof state, &error));
    struct libdeflate_decompressor *gzip = libdeflate_alloc_decompressor();
    libdeflate_gzip_decompress(gzip, zipped.bytes, zipped.size, state.bytes, sizeof state, &size);
    libdeflate_free_decompressor(gzip);
    file_release(&zipped);
    HostedGame *game = hosted_create(320, 240);
    assert_true(hosted_load(game, state.bytes, size, &error));
    const Shared *shared = app_shared(game->app);
    Rules classic;
    ruleset_load(&classic, RULESET_CLASSIC);
    assert_int_equal(rules_digest(&shared->session.match.rules), rules_digest(&classic));
    assert_int_equal(rules_digest(&shared->showcase.match.rules), rules_digest(&classic));
    assert_int_equal(shared->progress->records[0].ruleset, RULESET_CLASSIC);
    hosted_destroy(game);
}

TEST(a_state_holds_the_usual_records_of_a_long_progress) {
    static State state;
    Progress progress = {0};
    Rules rules;
    rules_built_in(&rules);
    MatchSetup usual = {MODE_ENDLESS, 5, rules.islands[4].campaign_seed, 0};
    progress_record(&progress, RULESET_NEWEST, usual)->best_score = 77;
    for (uint32_t seed = 0; seed < 10 * SNAPSHOT_RECORD_MAX; seed++) {
        progress_record(&progress, RULESET_NEWEST, (MatchSetup){MODE_ISLAND, 1, seed + 99999, 0});
    }
    HostedGame *source = hosted_create(240, 160);
    hosted_give_progress(source, &progress);
    Shared *shared = app_shared(source->app);
    MatchSetup fresh = {MODE_ENDLESS, 1, 123456789, 0};
    app_follow(source->app, route_play(shared, fresh));
    app_follow(source->app, route_restart(shared));
    hosted_tick(source, &(HostedPad){0});
    assert_int_equal(shared->progress->record_count, SNAPSHOT_RECORD_MAX);
    hosted_save(source, state.bytes);
    HostedGame *game = hosted_create(240, 160);
    load(game, &state);
    const Progress *loaded = app_shared(game->app)->progress;
    assert_int_equal(progress_find(loaded, RULESET_NEWEST, usual)->best_score, 77);
    assert_non_null(progress_find(loaded, RULESET_NEWEST, fresh));
    progress_free(&progress);
    hosted_destroy(source);
    hosted_destroy(game);
}

TEST(the_left_shoulder_raises_and_y_lures) {
    HostedGame *game = game_in_play();
    hosted_tick(game, &(HostedPad){.buttons = pad_bit(PAD_LEFT_SHOULDER) | pad_bit(PAD_Y)});
    assert_int_equal(app_shared(game->app)->session.command.buttons, BUTTON_RAISE | BUTTON_LURE);
    hosted_destroy(game);
}

static void choose(HostedGame *game, const char *label) {
    Driver driver = {game->app, .device = DEVICE_PAD};
    driver_choose(&driver, label);
}

TEST(classic_is_chosen_in_the_menus_and_outlasts_a_state) {
    static State state;
    HostedGame *source = hosted_create(320, 240);
    choose(source, "Play");
    choose(source, "Classic");
    hosted_save(source, state.bytes);
    HostedGame *game = hosted_create(320, 240);
    load(game, &state);
    choose(game, "Campaign");
    const Session *session = &app_shared(game->app)->session;
    assert_true(app_playing(game->app) && session->standard);
    assert_int_equal(session->ruleset, RULESET_CLASSIC);
    hosted_destroy(source);
    hosted_destroy(game);
}

/* Replaces the game with a new one that knows only its state, and checks that they agree. */
static HostedGame *reloaded(HostedGame *source) {
    static State state;
    hosted_save(source, state.bytes);
    HostedGame *game = hosted_create(320, 240);
    load(game, &state);
    assert_same_state(source, game);
    assert_int_equal(frame_checksum(hosted_draw(source)), frame_checksum(hosted_draw(game)));
    hosted_destroy(source);
    return game;
}

TEST(an_expedition_goes_on_from_a_state_at_each_of_its_screens) {
    HostedGame *game = hosted_create(320, 240);
    choose(game, "Play");
    choose(game, "Expedition");
    game = reloaded(game);
    choose(game, "1");
    Session *session = &app_shared(game->app)->session;
    Bot bot;
    bot_start(&bot, SKILL_CAREFUL, 1);
    while (!expedition_awaits_choice(&session->match)) {
        assert_false(match_over(&session->match));
        session_tick(session, bot_command(&bot, &session->match));
    }
    Offer offer = expedition_offer(&session->match);
    for (int32_t i = 0; i < TICKS_PER_SECOND; i++) {
        hosted_tick(game, &(HostedPad){0});
    }
    game = reloaded(game);
    choose(game, "Red Mesa");
    game = reloaded(game);
    const Modifier *upgrades = app_match(game->app)->given_rules.expedition.upgrades;
    choose(game, modifier_guide(&upgrades[offer.upgrades[1]]).title.text);
    game = reloaded(game);
    assert_int_equal(app_match(game->app)->state.seed, offer.destinations[0].seed);
    assert_int_equal(app_match(game->app)->state.journey.upgrades, 1U << offer.upgrades[1]);
    hosted_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loaded_state_gives_the_same_frames_and_sound_on_every_screen),
        cmocka_unit_test(wherever_random_presses_lead_the_state_loads),
        cmocka_unit_test(rewinding_shows_each_frame_again),
        cmocka_unit_test(a_damaged_state_is_refused_and_changes_nothing),
        cmocka_unit_test(the_largest_state_fits),
        cmocka_unit_test(a_state_plays_on_under_its_own_rules),
        cmocka_unit_test(a_state_of_version_1_has_classic_rules_in_both_matches),
        cmocka_unit_test(a_state_holds_the_usual_records_of_a_long_progress),
        cmocka_unit_test(the_left_shoulder_raises_and_y_lures),
        cmocka_unit_test(classic_is_chosen_in_the_menus_and_outlasts_a_state),
        cmocka_unit_test(an_expedition_goes_on_from_a_state_at_each_of_its_screens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
