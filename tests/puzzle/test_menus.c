/* Puzzles in the app and in the libretro core: the menu, and the medals that must never be lost. */
#include "support/driver.h"

#include "libretro/saves.h"
#include "support/test.h"

#include <stdio.h>

static Driver driver;
static Path folder;

static void open_game(AppOptions options) {
    driver = (Driver){.device = DEVICE_PAD};
    options.folder = folder.text;
    driver_open(&driver, options);
}

static void open_menu(void) {
    open_game((AppOptions){0});
    driver_choose(&driver, "Play");
    driver_choose(&driver, "Puzzles");
}

static bool is_in_play(App *app) {
    return app_match(app)->state.phase == PHASE_PLAY;
}

static void solve_with_hints(void) {
    driver_wait(&driver, is_in_play);
    for (int i = app_match(driver.app)->rules.puzzle.solution.count; i > 0; i--) {
        driver_press(&driver, PAD_X);
        driver_press(&driver, PAD_X);
        driver_press(&driver, PAD_A);
        driver_tick(&driver, 2 * TICKS_PER_SECOND);
    }
    driver_tick(&driver, TICKS_PER_SECOND);
    driver_expect(&driver, SCREEN_SOLVED);
}

static int medal_of(const char *card) {
    return driver_row(&driver, card).level;
}

TEST(medals_are_kept_only_get_better_and_are_rebuilt_from_the_runs) {
    folder = driver_make_folder();
    Puzzle first;
    puzzle_built_in(&first, 1);
    driver = (Driver){.device = DEVICE_PAD, .piloted = true};
    driver_open(&driver, (AppOptions){APP_START_PLAY, .folder = folder.text, .puzzle = &first});
    driver_tick(&driver, 10 * TICKS_PER_SECOND);
    driver_close(&driver);

    open_menu();
    assert_int_equal(app_top(driver.app)->subject, 2);
    driver_choose(&driver, "1");
    solve_with_hints();
    driver_choose(&driver, "Next");
    solve_with_hints();
    assert_string_equal(driver_row(&driver, "Solved").value.text, "2 of 66");
    driver_close(&driver);

    for (int damaged = 0; damaged < 2; damaged++) {
        open_menu();
        assert_int_equal(medal_of("1"), MEDAL_GOLD);
        assert_int_equal(medal_of("2"), MEDAL_BRONZE);
        assert_int_equal(medal_of("3"), MEDAL_NONE);
        driver_close(&driver);
        for (int copy = 0; copy < 2; copy++) {
            FILE *file =
                fopen(path_join(&folder, copy ? "progress.ini" : "progress.bak").text, "wb");
            assert_non_null(file);
            fputs("torn", file);
            fclose(file);
        }
    }
    driver_remove_folder(&folder);
}

TEST(progress_merges_the_better_medal_of_each_puzzle) {
    Progress mine = {.puzzles = {MEDAL_GOLD, MEDAL_BRONZE}};
    Progress theirs = {.puzzles = {MEDAL_SILVER, MEDAL_SILVER, [PUZZLE_COUNT - 1] = MEDAL_BRONZE}};
    assert_true(progress_merge(&mine, &theirs));
    assert_false(progress_merge(&mine, &theirs));
    assert_int_equal(mine.puzzles[0], MEDAL_GOLD);
    assert_int_equal(mine.puzzles[1], MEDAL_SILVER);
    assert_int_equal(mine.puzzles[PUZZLE_COUNT - 1], MEDAL_BRONZE);
}

TEST(an_own_puzzle_is_resumed_from_its_run_and_earns_nothing) {
    folder = driver_make_folder();
    Puzzle own;
    puzzle_built_in(&own, 7);
    own.setup.seed = 0;
    open_game((AppOptions){APP_START_PLAY, .puzzle = &own});
    driver_wait(&driver, is_in_play);
    driver_press(&driver, PAD_A);
    driver_tick(&driver, TICKS_PER_SECOND);
    driver_close(&driver);

    open_game((AppOptions){0});
    driver_choose(&driver, "Continue");
    driver_choose(&driver, "Resume");
    assert_int_equal(app_match(driver.app)->state.puzzle.made.count, 1);
    driver_press(&driver, PAD_B);
    solve_with_hints();
    assert_int_equal(app_shared(driver.app)->progress->puzzles[6], MEDAL_NONE);
    driver_close(&driver);
    driver_remove_folder(&folder);
}

TEST(a_puzzle_asks_before_it_replaces_a_match_but_not_another_puzzle) {
    folder = driver_make_folder();
    open_menu();
    driver_choose(&driver, "3");
    driver_wait(&driver, is_in_play);
    driver_pause(&driver);
    driver_choose(&driver, "Title");
    driver_choose(&driver, "Play");
    driver_choose(&driver, "Campaign");
    driver_wait(&driver, is_in_play);
    assert_int_equal(app_match(driver.app)->setup.mode, MODE_CAMPAIGN);
    driver_pause(&driver);
    driver_choose(&driver, "To the title");
    driver_choose(&driver, "Play");
    driver_choose(&driver, "Puzzles");
    driver_choose(&driver, "4");
    driver_choose(&driver, "Start new");
    assert_int_equal(puzzle_number(app_match(driver.app)->setup), 4);
    driver_close(&driver);
    driver_remove_folder(&folder);
}

static void core_press(LibretroSaves *saves, HostedGame *game, Control control, int then_wait) {
    libretro_saves_tick(saves, game, &(HostedPad){.buttons = pad_bit(control)});
    for (int i = 0; i < then_wait; i++) {
        libretro_saves_tick(saves, game, &(HostedPad){0});
    }
}

static void solve_first_puzzle_in_core(LibretroSaves *saves, HostedGame *game) {
    static const Control PRESSES[] = {PAD_A, PAD_A, PAD_X, PAD_X, PAD_A};
    core_press(saves, game, PAD_A, 2);
    int puzzles = driver_row(&(Driver){.app = game->app}, "Puzzles").id;
    for (int i = 0; i < PAGE_ROW_MAX && app_top(game->app)->subject != puzzles; i++) {
        core_press(saves, game, PAD_DOWN, 2);
    }
    for (int i = 0; i < COUNT_OF(PRESSES); i++) {
        core_press(saves, game, PRESSES[i], 2 * TICKS_PER_SECOND);
    }
}

TEST(the_core_keeps_a_medal_for_its_next_start) {
    folder = driver_make_folder();
    for (int start = 0; start < 2; start++) {
        LibretroSaves *saves = libretro_saves_open(folder.text);
        HostedGame *game = hosted_create(240, 160);
        libretro_saves_restore(saves, game);
        assert_int_equal(app_shared(game->app)->progress->puzzles[0],
                         start ? MEDAL_BRONZE : MEDAL_NONE);
        if (start == 0) {
            solve_first_puzzle_in_core(saves, game);
        }
        libretro_saves_close(saves);
        hosted_destroy(game);
    }
    driver_remove_folder(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(medals_are_kept_only_get_better_and_are_rebuilt_from_the_runs),
        cmocka_unit_test(progress_merges_the_better_medal_of_each_puzzle),
        cmocka_unit_test(an_own_puzzle_is_resumed_from_its_run_and_earns_nothing),
        cmocka_unit_test(a_puzzle_asks_before_it_replaces_a_match_but_not_another_puzzle),
        cmocka_unit_test(the_core_keeps_a_medal_for_its_next_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
