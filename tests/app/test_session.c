/* What a match leaves behind: its recording, progress, bests and the saved match. */
#include "support/driver.h"

#include "os/files.h"
#include "replay/verify.h"
#include "save/replay_file.h"
#include "support/test.h"

static int make_folder(void **fixture) {
    static Path folder;
    folder = driver_make_folder();
    *fixture = &folder;
    return 0;
}

static int remove_folder(void **fixture) {
    driver_remove_folder(*fixture);
    return 0;
}

static MatchSetup first_island(void) {
    Rules rules;
    rules_built_in(&rules);
    return (MatchSetup){MODE_ISLAND, 1, rules.islands[0].campaign_seed, 0};
}

static void open_at(Driver *driver, AppStart start, const Path *folder) {
    *driver = (Driver){.device = DEVICE_PAD, .piloted = true, .skill = SKILL_CAREFUL};
    driver_open(driver, (AppOptions){start, .folder = folder->text, .setup = first_island()});
}

static Verdict verify_run(Store *store, Run run) {
    Replay replay;
    Error error;
    if (!replay_load(&replay, store_run_path(store, run.folder, &run.name).text, &error)) {
        fail_msg("%s", error.message);
    }
    Verdict verdict;
    assert_true(replay_verify(&verdict, &replay, NULL, NULL));
    replay_free(&replay);
    Verdict facts = verdict;
    verdict_free(&verdict);
    return facts;
}

static void a_win_is_recorded_and_sets_a_best_that_lasts(void **folder) {
    Driver driver;
    open_at(&driver, APP_START_PLAY, *folder);
    driver_finish(&driver);
    int ticks = app_match(driver.app)->state.tally.ticks;
    assert_contains(driver_row(&driver, "Time").value.text, "New best");
    driver_close(&driver);

    open_at(&driver, APP_START_TITLE, *folder);
    assert_string_equal(driver_screen(&driver), "title");
    driver_choose(&driver, "Play");
    driver_choose(&driver, "One island");
    assert_string_equal(driver_row(&driver, "1").value.text, format_time(ticks).text);
    assert_true(driver_row(&driver, "1").level > MEDAL_NONE);
    assert_false(driver_row(&driver, "2").disabled);
    driver_choose(&driver, "3");
    assert_string_equal(driver_screen(&driver), "islands");

    const Record *record =
        progress_find(app_shared(driver.app)->progress, RULESET_NEWEST, first_island());
    Verdict verdict =
        verify_run(app_shared(driver.app)->store, (Run){record->best_run, .folder = FOLDER_BEST});
    assert_int_equal(verdict.status, VERDICT_OK);
    assert_int_equal(verdict.outcome.time, ticks);
    driver_close(&driver);
}

static void a_resumed_match_is_marked_counts_sets_no_best_time_and_verifies(void **folder) {
    Driver driver;
    open_at(&driver, APP_START_PLAY, *folder);
    driver_tick(&driver, 1234);
    uint64_t left_at = state_digest(&app_match(driver.app)->state).whole;
    driver_close(&driver);

    open_at(&driver, APP_START_TITLE, *folder);
    assert_string_equal(driver_screen(&driver), "offer");
    driver_choose(&driver, "Continue");
    assert_int_equal(app_match(driver.app)->state.now, 1234);
    assert_int_equal(state_digest(&app_match(driver.app)->state).whole, left_at);
    driver_choose(&driver, "Resume");
    driver_finish(&driver);

    assert_int_equal(app_shared(driver.app)->progress->islands_won, 1);
    assert_int_equal(
        progress_find(app_shared(driver.app)->progress, RULESET_NEWEST, first_island())->best_ticks,
        0);
    assert_contains(driver_row(&driver, "Time").value.text, "Resumed");
    Verdict verdict =
        verify_run(app_shared(driver.app)->store, store_last_run(app_shared(driver.app)->store));
    assert_int_equal(verdict.status, VERDICT_OK);
    assert_int_equal(verdict.outcome.result, RESULT_WON);
    assert_true(verdict.outcome.resumed);
    assert_false(verdict.outcome.assisted);
    driver_close(&driver);

    open_at(&driver, APP_START_TITLE, *folder);
    assert_string_equal(driver_screen(&driver), "title");
    driver_close(&driver);
}

static void a_saved_match_outlasts_a_visit_that_leaves_it_alone(void **folder) {
    Driver driver;
    open_at(&driver, APP_START_PLAY, *folder);
    driver_tick(&driver, 300);
    driver_close(&driver);
    for (int visit = 0; visit < 2; visit++) {
        open_at(&driver, APP_START_TITLE, *folder);
        driver_choose(&driver, "Not now");
        driver_choose(&driver, "Play");
        driver_choose(&driver, "Campaign");
        driver_choose(&driver, "Keep it");
        driver_close(&driver);
    }
}

static void play_sets_the_saved_match_aside_and_it_can_be_resumed(void **folder) {
    Driver driver;
    open_at(&driver, APP_START_PLAY, *folder);
    driver_tick(&driver, 1234);
    driver_close(&driver);

    open_at(&driver, APP_START_PLAY, *folder);
    assert_contains(app_shared(driver.app)->notices.queue[0].text, "waits in Replays");
    for (int i = 0; i <= RUNS_RECENT_MAX; i++) {
        app_follow(driver.app, route_restart(app_shared(driver.app)));
    }
    RunList list = store_list_runs(app_shared(driver.app)->store, FOLDER_COUNT);
    assert_int_equal(list.count, RUNS_RECENT_MAX + 1);
    run_list_free(&list);

    app_follow(driver.app, route_title(app_shared(driver.app)));
    driver_choose(&driver, "Replays");
    driver_choose(&driver, "Show");
    driver_choose(&driver, "Show");
    driver_choose(&driver, "Greenholm");
    driver_choose(&driver, "Continue");
    assert_int_equal(app_match(driver.app)->state.now, 1234);
    list = store_list_runs(app_shared(driver.app)->store, FOLDER_COUNT);
    assert_int_equal(list.entries[1].folder, FOLDER_SAVED); /* the match that it interrupted */
    run_list_free(&list);
    driver_close(&driver);
}

static void a_resumed_campaign_shows_the_medal_of_every_island(void **folder) {
    Driver driver;
    open_at(&driver, APP_START_TITLE, *folder);
    app_follow(driver.app, route_play(app_shared(driver.app),
                                      (MatchSetup){MODE_CAMPAIGN, ISLAND_COUNT - 1, 0, 0}));
    const MatchState *state = &app_match(driver.app)->state;
    int stars = 0;
    while (state->island < ISLAND_COUNT && state->result == RESULT_NONE) {
        stars = state->medal;
        driver_tick(&driver, 1);
    }
    assert_true(stars > MEDAL_NONE);
    driver_close(&driver);

    open_at(&driver, APP_START_TITLE, *folder);
    driver_choose(&driver, "Continue");
    driver_choose(&driver, "Resume");
    driver_finish(&driver);
    stars += app_match(driver.app)->state.medal;
    assert_contains(driver_row(&driver, "Medals").value.text, string_format("%d of 6", stars).text);
    driver_close(&driver);
}

/* The file is read as a crash would have left it. */
static void a_crash_in_the_first_second_leaves_a_match_that_opens(void **folder) {
    Driver crashed;
    open_at(&crashed, APP_START_PLAY, *folder);
    driver_tick(&crashed, 1);
    store_flush(app_shared(crashed.app)->store);
    Store *store = app_shared(crashed.app)->store;
    Run run = store_last_run(store);
    assert_true(verify_run(store, run).status != VERDICT_DESYNC);
    driver_close(&crashed);
}

static void an_unreadable_saved_match_is_kept_and_warned_of(void **folder) {
    Driver driver;
    open_at(&driver, APP_START_PLAY, *folder);
    driver_tick(&driver, 300);
    driver_close(&driver);
    open_at(&driver, APP_START_TITLE, *folder);
    Store *store = app_shared(driver.app)->store;
    Run run = app_shared(driver.app)->session.saved;
    Error error;
    assert_true(file_write(store_run_path(store, run.folder, &run.name).text, "what\n", 5, &error));
    driver_choose(&driver, "Continue");
    assert_string_equal(driver_screen(&driver), "title");
    assert_int_equal(app_shared(driver.app)->notices.count, 1);
    RunList list = store_list_runs(store, FOLDER_COUNT);
    assert_int_equal(list.count, 1);
    assert_int_equal(list.entries[0].folder, FOLDER_SAVED);
    run_list_free(&list);
    driver_close(&driver);
}

static void a_restart_is_instant_and_both_runs_verify(void **folder) {
    Driver driver;
    open_at(&driver, APP_START_PLAY, *folder);
    driver_tick(&driver, 600);
    driver_press(&driver, KEY_LETTER('R'));
    driver_tick(&driver, TICKS_PER_SECOND / 4);
    const MatchState *state = &app_match(driver.app)->state;
    assert_int_equal(state->phase, PHASE_PLAY);
    assert_in_range(state->tally.ticks, 1, TICKS_PER_SECOND / 4);
    driver_finish(&driver);
    RunList list = store_list_runs(app_shared(driver.app)->store, FOLDER_COUNT);
    assert_int_equal(list.count, 2);
    for (int i = 0; i < list.count; i++) {
        assert_int_equal(verify_run(app_shared(driver.app)->store, run_list_at(&list, i)).status,
                         VERDICT_OK);
    }
    run_list_free(&list);
    driver_close(&driver);
}

static void quitting_during_the_victory_keeps_the_best_time(void **folder) {
    Driver driver;
    open_at(&driver, APP_START_PLAY, *folder);
    while (app_match(driver.app)->state.result == RESULT_NONE) {
        driver_tick(&driver, 1);
    }
    driver_close(&driver);
    open_at(&driver, APP_START_TITLE, *folder);
    assert_string_equal(driver_screen(&driver), "title");
    assert_true(progress_find(app_shared(driver.app)->progress, RULESET_NEWEST, first_island())
                    ->best_ticks > 0);
    driver_close(&driver);
}

static Path listing_of(const Path *folder) {
    Path command = path_format("cd %s && ls -lRi --full-time . | cksum", folder->text);
    FILE *pipe = popen(command.text, "r"); /* NOLINT(cert-env33-c): our own path */
    Path sum = {""};
    assert_non_null(fgets(sum.text, sizeof sum.text, pipe));
    assert_int_equal(pclose(pipe), 0);
    return sum;
}

/* A front end that cannot open its window destroys the app before the first tick. */
static void nothing_on_disk_changes_before_the_first_tick(void **folder) {
    Driver driver;
    for (int visit = 0; visit < 2; visit++) {
        Path before = listing_of(*folder);
        open_at(&driver, APP_START_PLAY, *folder);
        driver_close(&driver);
        Path after = listing_of(*folder);
        assert_string_equal(after.text, before.text);
        open_at(&driver, APP_START_PLAY, *folder);
        driver_tick(&driver, 100);
        driver_close(&driver);
    }
}

static void restart_keeps_the_rules_of_a_resumed_match(void **folder) {
    Rules rules;
    rules_built_in(&rules);
    rules.player.lives = 9;
    Driver driver = {0};
    driver_open(&driver,
                (AppOptions){APP_START_PLAY, .rules = &rules,
                             .folder = ((const Path *)*folder)->text, .setup = first_island()});
    driver_tick(&driver, 100);
    driver_close(&driver);
    open_at(&driver, APP_START_TITLE, *folder);
    driver_choose(&driver, "Continue");
    driver_choose(&driver, "Restart");
    assert_int_equal(app_match(driver.app)->rules.player.lives, 9);
    driver_close(&driver);
}

static void assert_plays(const Driver *driver, Ruleset expected) {
    Ruleset ruleset = RULESET_COUNT;
    assert_true(app_playing(driver->app) && ruleset_find(&app_match(driver->app)->rules, &ruleset));
    assert_int_equal(ruleset, expected);
}

static void a_classic_run_stays_classic_and_its_best_shows_only_there(void **folder) {
    Driver driver;
    open_at(&driver, APP_START_TITLE, *folder);
    driver_choose(&driver, "Play");
    driver_choose(&driver, "Classic");
    driver_choose(&driver, "One island");
    driver_choose(&driver, "1");
    assert_plays(&driver, RULESET_CLASSIC);
    driver_finish(&driver);
    ShortString time = format_time(app_match(driver.app)->state.tally.ticks);
    driver_close(&driver);

    open_at(&driver, APP_START_TITLE, *folder);
    driver_choose(&driver, "Play");
    driver_choose(&driver, "One island");
    assert_string_equal(driver_row(&driver, "1").value.text, "-");
    assert_true(driver_row(&driver, "1").level > MEDAL_NONE && !driver_row(&driver, "2").disabled);
    driver_back(&driver);
    driver_choose(&driver, "Classic");
    driver_choose(&driver, "One island");
    assert_string_equal(driver_row(&driver, "1").value.text, time.text);
    driver_close(&driver);

    open_at(&driver, APP_START_TITLE, *folder);
    driver_choose(&driver, "Replays");
    driver_choose(&driver, "Greenholm");
    driver_choose(&driver, "Race");
    assert_plays(&driver, RULESET_CLASSIC);
    driver_finish(&driver);
    driver_choose(&driver, "Next");
    assert_plays(&driver, RULESET_CLASSIC);
    app_follow(driver.app, route_title(app_shared(driver.app)));
    driver_choose(&driver, "Play");
    driver_choose(&driver, "Campaign");
    driver_choose(&driver, "Start new");
    assert_plays(&driver, RULESET_NEWEST);
    driver_close(&driver);
}

TEST(changed_rules_earn_nothing) {
    Rules rules;
    rules_built_in(&rules);
    rules.islands[4].campaign_seed++;
    Driver driver = {.piloted = true, .skill = SKILL_CAREFUL};
    driver_open(&driver, (AppOptions){APP_START_PLAY, .rules = &rules, .setup = first_island()});
    driver_finish(&driver);
    assert_int_equal(app_match(driver.app)->state.result, RESULT_WON);
    assert_int_equal(app_shared(driver.app)->progress->islands_won, 0);
    assert_int_equal(app_shared(driver.app)->progress->record_count, 0);
    assert_string_equal(driver_row(&driver, "Medal").value.text, "Not earned");
    driver_close(&driver);
}

static MatchSetup daily_at(int64_t utc_seconds) {
    Driver driver = {0};
    driver_open(&driver, (AppOptions){0});
    driver.time.utc_seconds = utc_seconds;
    driver_choose(&driver, "Play");
    driver_choose(&driver, "Daily");
    MatchSetup setup = app_match(driver.app)->setup;
    assert_int_equal(setup.mode, MODE_DAILY);
    driver_close(&driver);
    return setup;
}

TEST(the_daily_island_changes_at_midnight_utc) {
    const int64_t midnight = 1801353600; /* 31 January 2027 */
    assert_int_equal(daily_at(midnight).seed, daily_at(midnight + 86390).seed);
    assert_int_not_equal(daily_at(midnight).seed, daily_at(midnight - 10).seed);
    assert_int_not_equal(daily_at(midnight).island, daily_at(midnight - 10).island);
}

#define IN_A_FOLDER(test) cmocka_unit_test_setup_teardown(test, make_folder, remove_folder)

static void continue_restart_and_again_keep_the_rule_set(void **folder) {
    Driver driver;
    open_at(&driver, APP_START_TITLE, *folder);
    driver_choose(&driver, "Play");
    driver_choose(&driver, "Classic");
    driver_choose(&driver, "One island");
    driver_choose(&driver, "1");
    driver_close(&driver);

    open_at(&driver, APP_START_TITLE, *folder);
    driver_choose(&driver, "Continue");
    driver_choose(&driver, "Resume");
    assert_plays(&driver, RULESET_CLASSIC);
    driver_pause(&driver);
    driver_choose(&driver, "Restart");
    assert_plays(&driver, RULESET_CLASSIC);
    driver_finish(&driver);
    driver_choose(&driver, "Again");
    assert_plays(&driver, RULESET_CLASSIC);
    driver_close(&driver);
}

static void tick_until_phase(Driver *driver, Phase phase) {
    while (app_match(driver->app)->state.phase != phase) {
        driver_tick(driver, 1);
    }
}

/* The player stands still until the island is lost, retries once, and then lets the offer pass. */
static void a_retried_campaign_is_marked_in_its_results_splits_and_verdict(void **folder) {
    Driver driver = {.device = DEVICE_PAD};
    driver_open(&driver, (AppOptions){APP_START_PLAY, .folder = ((const Path *)*folder)->text,
                                      .setup = {MODE_CAMPAIGN, 2, 0, 0}});
    app_settings(driver.app)->values[SETTING_SPLITS] = 1;
    tick_until_phase(&driver, PHASE_DEFEAT);
    while (app_match(driver.app)->state.phase == PHASE_DEFEAT) {
        driver_press(&driver, PAD_A);
    }
    driver_finish(&driver);
    assert_string_equal(driver_row(&driver, "Retried time").value.text,
                        format_time(app_match(driver.app)->state.tally.ticks).text);
    driver_choose(&driver, "Splits");
    assert_string_equal(driver_page(&driver).title.text, "Splits, retried");
    Store *store = app_shared(driver.app)->store;
    assert_int_equal(verify_run(store, store_last_run(store)).retries, 1);
    driver_close(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(a_win_is_recorded_and_sets_a_best_that_lasts),
        IN_A_FOLDER(a_resumed_match_is_marked_counts_sets_no_best_time_and_verifies),
        IN_A_FOLDER(a_saved_match_outlasts_a_visit_that_leaves_it_alone),
        IN_A_FOLDER(play_sets_the_saved_match_aside_and_it_can_be_resumed),
        IN_A_FOLDER(a_resumed_campaign_shows_the_medal_of_every_island),
        IN_A_FOLDER(a_crash_in_the_first_second_leaves_a_match_that_opens),
        IN_A_FOLDER(an_unreadable_saved_match_is_kept_and_warned_of),
        IN_A_FOLDER(a_restart_is_instant_and_both_runs_verify),
        IN_A_FOLDER(quitting_during_the_victory_keeps_the_best_time),
        IN_A_FOLDER(nothing_on_disk_changes_before_the_first_tick),
        IN_A_FOLDER(restart_keeps_the_rules_of_a_resumed_match),
        IN_A_FOLDER(a_classic_run_stays_classic_and_its_best_shows_only_there),
        cmocka_unit_test(changed_rules_earn_nothing),
        cmocka_unit_test(the_daily_island_changes_at_midnight_utc),
        IN_A_FOLDER(continue_restart_and_again_keep_the_rule_set),
        IN_A_FOLDER(a_retried_campaign_is_marked_in_its_results_splits_and_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
