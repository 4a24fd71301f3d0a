/* The replay browser, by a d-pad and two buttons. */
#include "speedrun/rig.h"

#include "os/system.h"

#include <string.h>

static Path shelve(const Run *run) {
    Path path = run_path(&home, run);
    write_text(&path, won.script.bytes, won.script.size);
    return path;
}

static Run numbered(int number, RunFolder folder) {
    Run run = {.folder = folder,
               .number = number,
               .date = 20270101,
               .setup = COURSE,
               .ended = true,
               .result = RESULT_WON,
               .ticks = 600 * number};
    run.name = run_name(&run);
    return run;
}

static void open_browser(void) {
    open_app((AppOptions){0});
    driver_choose(&driver, "Replays");
}

static void assert_selected(const char *about) {
    Page page = driver_page(&driver);
    assert_contains(page.text, about);
}

TEST(an_empty_browser_says_so) {
    open_browser();
    assert_selected("Every match is recorded");
    driver_press(&driver, PAD_DOWN);
    driver_press(&driver, PAD_A);
    assert_selected("set a best");
    driver_back(&driver);
    assert_screen("title");
}

TEST(pages_and_shelves_reach_every_run_and_watching_comes_back_to_it) {
    for (int number = 1; number <= 16; number++) {
        Run run = numbered(number, number == 5 ? FOLDER_BEST : FOLDER_RECENT);
        shelve(&run);
    }
    open_browser();
    assert_selected("#16");
    driver_press(&driver, PAD_RIGHT);
    driver_press(&driver, PAD_DOWN);
    assert_selected("#8");
    driver_press(&driver, PAD_A);
    driver_choose(&driver, "Watch");
    driver_tick(&driver, 98);
    assert_at(100);
    driver_back(&driver);
    driver_choose(&driver, "Leave");
    assert_selected("#8");
    assert_false(app_requests(driver.app).quit);

    driver_press(&driver, PAD_RIGHT);
    assert_selected("#1" ACCENT);
    driver_choose(&driver, "Show");
    driver_press(&driver, PAD_DOWN);
    assert_selected("#5");
    assert_int_equal(driver_page(&driver).row_count, 2);
}

TEST(a_kept_run_outlasts_the_pruning) {
    Run kept = numbered(2, FOLDER_RECENT);
    Run other = numbered(1, FOLDER_RECENT);
    shelve(&kept);
    Path pruned = shelve(&other);
    open_browser();
    driver_press(&driver, PAD_A);
    driver_choose(&driver, "Keep");
    assert_true(driver_row(&driver, "Kept").disabled);
    driver_choose(&driver, "Race");
    for (int i = 0; i <= RUNS_RECENT_MAX; i++) {
        driver_press(&driver, KEY_LETTER('R'));
    }
    assert_true(system_exists(
        store_run_path(app_shared(driver.app)->store, FOLDER_SAVED, &kept.name).text));
    assert_false(system_exists(pruned.text));
}

TEST(a_file_copied_in_is_raced_or_practised_against) {
    shelve(&(Run){.name = {"a friend's.fwr"}, .folder = FOLDER_SAVED});
    for (int practice = 0; practice < 2; practice++) {
        open_app((AppOptions){0});
        if (practice) {
            driver_choose(&driver, "Not now");
        }
        driver_choose(&driver, "Replays");
        driver_choose(&driver, "a friend's");
        assert_string_equal(driver_row(&driver, "Result").value.text, "Won");
        driver_choose(&driver, practice ? "Practise" : "Race");
        if (practice) {
            driver_choose(&driver, "Start new");
        }
        driver_tick(&driver, 300);
        assert_true(app_shared(driver.app)->rival.ghost.shown);
        assert_int_equal(session_counts(&app_shared(driver.app)->session), !practice);
    }
}

TEST(the_match_in_hand_can_be_watched_and_then_continued) {
    open_app((AppOptions){APP_START_PLAY, .setup = COURSE});
    driver_tick(&driver, 200);
    driver_pause(&driver);
    uint64_t left_at = hash();
    driver_choose(&driver, "To the title");
    driver_choose(&driver, "Replays");
    driver_press(&driver, PAD_A);
    assert_true(driver_row(&driver, "Keep").disabled);
    driver_choose(&driver, "Watch");
    driver_tick(&driver, 300);
    assert_int_equal(hash(), left_at);
    driver_back(&driver);
    driver_choose(&driver, "Leave");
    driver_back(&driver);
    driver_choose(&driver, "Continue");
    assert_int_equal(hash(), left_at);
    assert_true(session_counts(&app_shared(driver.app)->session));
}

TEST(a_bad_file_gets_its_cause_and_the_browser_goes_on) {
    Path path = shelve(&(Run){.name = {"bad.fwr"}, .folder = FOLDER_SAVED});
    write_text(&path, "hello\n", 6);
    open_browser();
    driver_choose(&driver, "bad");
    assert_selected("faultwarden replay");
    driver_back(&driver);

    Script edited = script_of(won.script.bytes);
    size_t line = strchr(edited.bytes + edited.size / 2, '\n') - edited.bytes;
    script_splice(&edited, line, 0, "\nnonsense");
    write_text(&path, edited.bytes, edited.size);
    script_free(&edited);
    driver_choose(&driver, "bad");
    driver_choose(&driver, "Watch");
    assert_screen("replay");
    assert_selected("Line ");
    assert_selected("nonsense");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIGGED(an_empty_browser_says_so),
        RIGGED(pages_and_shelves_reach_every_run_and_watching_comes_back_to_it),
        RIGGED(a_kept_run_outlasts_the_pruning),
        RIGGED(a_file_copied_in_is_raced_or_practised_against),
        RIGGED(the_match_in_hand_can_be_watched_and_then_continued),
        RIGGED(a_bad_file_gets_its_cause_and_the_browser_goes_on),
    };
    return cmocka_run_group_tests(tests, record_win, forget_win);
}
