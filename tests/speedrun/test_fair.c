/* What a player can do to a run from the menus and the folder, and what the run then earns. */
#include "speedrun/rig.h"

#include <string.h>

static Shared *shared(void) {
    return app_shared(driver.app);
}

static void start_match(void) {
    driver.piloted = true;
    open_app((AppOptions){APP_START_PLAY, .setup = COURSE});
    driver_tick(&driver, 200);
}

static void pause_quickly(int times) {
    for (int i = 0; i < times; i++) {
        driver_pause(&driver);
        driver_choose(&driver, "Resume");
        driver_tick(&driver, 1);
    }
}

static int32_t best_ticks(void) {
    const Record *record = progress_find(shared()->progress, RULESET_NEWEST, COURSE);
    return record ? record->best_ticks : 0;
}

static void write_home_file(const char *name, const char *text) {
    Path path = path_join(&home, name);
    write_text(&path, text, strlen(text));
}

TEST(continue_never_plays_commands_that_were_typed_after_a_check) {
    start_match();
    open_app((AppOptions){.start = APP_START_TITLE});
    Path path = run_path(&home, &shared()->session.saved);
    FILE *stream = fopen(path.text, "ab");
    assert_true(stream && fputs("60 left dash\n", stream) >= 0 && fclose(stream) == 0);
    driver_choose(&driver, "Continue");
    assert_int_equal(state()->now, 200);
    assert_true(session_counts(&shared()->session));
}

TEST(pause_buffering_keeps_the_medal_and_sets_no_best_even_in_a_rebuild) {
    start_match();
    pause_quickly(PAUSES_IN_HAND);
    assert_contains(shared()->notices.queue[0].text, "Pause less often");
    assert_int_not_equal(app_timer(driver.app).attempt, 0);
    pause_quickly(1);
    assert_contains(shared()->notices.queue[0].text, "Too many pauses");
    assert_int_equal(app_timer(driver.app).attempt, 0);
    driver_finish(&driver);
    assert_contains(driver_row(&driver, "Time").value.text, "Many pauses");
    assert_int_equal(shared()->progress->record_count, 0);
    Replay replay = last_run_verified();
    assert_true(replay.pause_buffered && !replay_assisted(&replay));
    replay_free(&replay);

    write_home_file("progress.ini", "damaged");
    write_home_file("progress.bak", "damaged");
    open_app((AppOptions){.start = APP_START_TITLE});
    assert_true(shared()->progress->medals[0] > MEDAL_NONE && best_ticks() == 0);
}

TEST(honest_pauses_of_any_length_cost_nothing) {
    start_match();
    pause_quickly(PAUSES_IN_HAND);
    for (int i = 0; i < 4; i++) {
        driver_tick(&driver, PAUSE_REFILL_TICKS);
        driver_pause(&driver);
        driver.time.milliseconds += 3600 * 1000;
        driver_choose(&driver, "Resume");
    }
    driver_finish(&driver);
    assert_true(state()->result == RESULT_WON && best_ticks() == state()->tally.ticks);
}

TEST(the_runners_name_is_recorded_under_the_checksum_and_outlasts_a_resume) {
    write_home_file("settings.ini", "runner = =Läufer, 断层\n");
    start_match();
    write_home_file("settings.ini", "runner = Somebody else\n");
    open_app((AppOptions){.start = APP_START_TITLE});
    driver_choose(&driver, "Continue");
    session_end(&shared()->session);
    Replay replay = last_run_verified();
    assert_string_equal(replay.runner.text, "=Läufer, 断层");
    replay_free(&replay);

    Run run = store_last_run(shared()->store);
    Text text;
    Error error;
    assert_true(file_read(&text, run_path(&home, &run).text, REPLAY_BYTES_MAX, &error));
    Script stolen = script_of(text.bytes);
    script_replace(&stolen, "Läufer", "Thief");
    assert_int_equal(script_verify(&stolen).status, VERDICT_UNCHECKED);
    script_free(&stolen);
    file_release(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIGGED(continue_never_plays_commands_that_were_typed_after_a_check),
        RIGGED(pause_buffering_keeps_the_medal_and_sets_no_best_even_in_a_rebuild),
        RIGGED(honest_pauses_of_any_length_cost_nothing),
        RIGGED(the_runners_name_is_recorded_under_the_checksum_and_outlasts_a_resume),
    };
    return cmocka_run_group_tests(tests, record_win, forget_win);
}
