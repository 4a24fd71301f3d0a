/* What the core keeps in the save folder, and what a loaded state must not put there. */
#include "libretro/saves.h"

#include "os/system.h"
#include "support/driver.h"
#include "support/pad_tour.h"
#include "support/test.h"

#include <string.h>

static const MatchSetup SETUP = {MODE_ISLAND, 2, 2, 0};

static Path folder;
static LibretroSaves *saves;
static HostedGame *game;
static uint8_t state[HOSTED_STATE_SIZE];

/* Starts a core on an empty folder. */
static void start(void) {
    folder = driver_make_folder();
    saves = libretro_saves_open(folder.text);
    game = hosted_create(240, 160);
    libretro_saves_restore(saves, game);
}

typedef struct {
    bool written;
    int32_t effects, music, islands_won, medal, score;
} Kept;

/* Stops the core, and returns what its folder held. */
static Kept stop(void) {
    libretro_saves_close(saves);
    hosted_destroy(game);
    Path own = path_join(&folder, "faultwarden");
    Kept kept = {.written = system_exists(own.text)};
    Store *store = store_open(STORE_FOLDER, own.text);
    const Progress *progress = store_progress(store);
    const Record *record = progress_find(progress, RULESET_CLASSIC, SETUP);
    kept.effects = store_settings(store)->values[SETTING_EFFECTS_VOLUME];
    kept.music = store_settings(store)->values[SETTING_MUSIC_VOLUME];
    kept.islands_won = progress->islands_won;
    kept.medal = progress->medals[SETUP.island - 1];
    kept.score = record ? record->best_score : 0;
    store_close(store);
    driver_remove_folder(&folder);
    return kept;
}

static void hold(uint32_t buttons, int ticks) {
    for (int i = 0; i < ticks; i++) {
        libretro_saves_tick(saves, game, &(HostedPad){.buttons = buttons});
    }
}

static void press(Control control) {
    hold(pad_bit(control), 1);
    hold(0, 1);
}

static void save(StatePurpose purpose) {
    hosted_save(game, state);
    libretro_saves_note_save(saves, state, purpose);
}

static void load(StatePurpose purpose) {
    Error error;
    assert_true(hosted_load(game, state, sizeof state, &error));
    libretro_saves_note_load(saves, game, state, purpose);
}

static void open_sound_options(void) {
    press(PAD_UP);
    press(PAD_A);
    press(PAD_A);
}

/* Starts a game with every medal, a high score and quiet music. */
static Shared *start_stranger(void) {
    start();
    Shared *shared = app_shared(game->app);
    shared_choose_ruleset(shared, RULESET_CLASSIC);
    for (int32_t island = 1; island <= ISLAND_COUNT; island++) {
        progress_win_island(shared->progress, island, MEDAL_GOLD);
    }
    progress_record(shared->progress, RULESET_CLASSIC, SETUP)->best_score = 999999;
    shared->settings->values[SETTING_MUSIC_VOLUME] = 1;
    return shared;
}

static void become_player(void) {
    save(STATE_FOR_PLAYER);
    stop();
    start();
}

/* With `ahead`, each tick is followed by a guess that is taken back. */
static MatchState play_to_the_result(bool ahead) {
    const Match *match = app_match(game->app);
    Bot bot;
    bot_start(&bot, SKILL_CAREFUL, 1);
    while (match->state.result == RESULT_NONE) {
        HostedPad pad = pad_of_command(bot_command(&bot, match));
        libretro_saves_tick(saves, game, &pad);
        if (ahead) {
            save(STATE_FOR_RUN_AHEAD);
            libretro_saves_tick(saves, game, &pad);
            load(STATE_FOR_RUN_AHEAD);
        }
    }
    assert_int_equal(match->state.result, RESULT_WON);
    return match->state;
}

TEST(a_strangers_state_writes_nothing_even_on_the_way_to_its_results) {
    Shared *shared = start_stranger();
    app_follow(game->app, route_play(shared, SETUP));
    play_to_the_result(false);
    become_player();
    for (StatePurpose purpose = STATE_FOR_PLAYER; purpose <= STATE_FOR_NETPLAY; purpose++) {
        load(purpose);
        hold(pad_bit(PAD_LEFT), 600);
        assert_string_equal(driver_screen(&(Driver){.app = game->app}), "results");
    }
    assert_false(stop().written);
}

TEST(only_the_setting_that_the_player_changes_after_a_load_is_kept) {
    start_stranger();
    open_sound_options();
    become_player();
    load(STATE_FOR_PLAYER);
    press(PAD_LEFT);
    Kept kept = stop();
    assert_int_equal(kept.effects, setting_info(SETTING_EFFECTS_VOLUME)->standard - 1);
    assert_int_equal(kept.music, setting_info(SETTING_MUSIC_VOLUME)->standard);
    assert_int_equal(kept.islands_won, 0);
}

TEST(a_win_after_a_load_is_kept_though_the_state_had_a_better_one) {
    for (int ahead = 0; ahead < 2; ahead++) {
        Shared *shared = start_stranger();
        app_follow(game->app, route_play(shared, SETUP));
        become_player();
        load(STATE_FOR_PLAYER);
        MatchState won = play_to_the_result(ahead);
        Kept kept = stop();
        assert_int_equal(kept.islands_won, SETUP.island);
        assert_int_equal(kept.medal, won.medal);
        assert_int_equal(kept.score, won.tally.score);
    }
}

TEST(a_match_under_unknown_rules_earns_nothing_whatever_its_state_says) {
    Shared *shared = start_stranger();
    app_follow(game->app, route_play(shared, SETUP));
    shared->session.match.given_rules.score.second_bonus++;
    become_player();
    load(STATE_FOR_PLAYER);
    play_to_the_result(false);
    assert_false(stop().written);
}

TEST(a_guess_that_run_ahead_takes_back_is_not_kept) {
    start();
    open_sound_options();
    save(STATE_FOR_RUN_AHEAD);
    press(PAD_LEFT);
    load(STATE_FOR_RUN_AHEAD);
    hold(0, 60);
    assert_false(stop().written);
}

TEST(a_guest_keeps_nothing_until_netplay_has_ended) {
    start_stranger();
    open_sound_options();
    become_player();
    load(STATE_FOR_NETPLAY);
    for (int i = 0; i < 400; i++) {
        save(STATE_FOR_NETPLAY);
        press(i == 399 ? PAD_LEFT : PAD_Y);
    }
    press(PAD_DOWN);
    hold(0, 600);
    press(PAD_RIGHT);
    Kept kept = stop();
    assert_int_equal(kept.effects, setting_info(SETTING_EFFECTS_VOLUME)->standard);
    assert_int_equal(kept.music, 2);
}

TEST(a_host_keeps_its_change_through_a_rollback) {
    start();
    open_sound_options();
    save(STATE_FOR_NETPLAY);
    hold(0, 2);
    load(STATE_FOR_NETPLAY);
    press(PAD_LEFT);
    assert_int_equal(stop().effects, setting_info(SETTING_EFFECTS_VOLUME)->standard - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_strangers_state_writes_nothing_even_on_the_way_to_its_results),
        cmocka_unit_test(only_the_setting_that_the_player_changes_after_a_load_is_kept),
        cmocka_unit_test(a_win_after_a_load_is_kept_though_the_state_had_a_better_one),
        cmocka_unit_test(a_match_under_unknown_rules_earns_nothing_whatever_its_state_says),
        cmocka_unit_test(a_guess_that_run_ahead_takes_back_is_not_kept),
        cmocka_unit_test(a_guest_keeps_nothing_until_netplay_has_ended),
        cmocka_unit_test(a_host_keeps_its_change_through_a_rollback),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
