#include "save/progress.h"
#include "support/test.h"

static NewBests note(Record *record, Result result, int32_t score, bool resumed, int32_t first,
                     int32_t second) {
    return record_note_run(
        record, &(RunOutcome){result, second, score, resumed, 2, (int32_t[]){first, second}});
}

TEST(only_a_faster_win_replaces_the_splits_but_any_run_can_better_a_segment) {
    Record record = {.setup.mode = MODE_ISLAND};
    assert_true(note(&record, RESULT_WON, 10, false, 100, 300).run);
    assert_false(note(&record, RESULT_WON, 10, false, 150, 300).time);
    assert_false(note(&record, RESULT_LOST, 10, false, 90, 290).time);
    assert_memory_equal(record.splits, ((int32_t[]){100, 300}), 8);
    assert_memory_equal(record.segments, ((int32_t[]){90, 150}), 8);
    assert_true(note(&record, RESULT_WON, 5, false, 120, 299).run);
    assert_true(record.best_ticks == 299 && record.best_score == 10 && record.attempts == 4);
}

TEST(a_resumed_run_sets_a_score_but_no_time) {
    Record record = {.setup.mode = MODE_ISLAND};
    NewBests bests = note(&record, RESULT_WON, 10, true, 1, 2);
    assert_true(bests.score && !bests.time && !bests.run);
    assert_true(record.best_ticks == 0 && record.segment_count == 0);
}

TEST(the_best_endless_run_is_the_highest_scoring) {
    Record record = {.setup.mode = MODE_ENDLESS};
    assert_true(note(&record, RESULT_LOST, 10, false, 1, 2).run);
    assert_false(note(&record, RESULT_LOST, 9, false, 1, 2000).run);
}

TEST(a_medal_or_an_island_once_won_stays_won) {
    static Progress progress;
    progress_win_island(&progress, 3, MEDAL_GOLD);
    progress_win_island(&progress, 3, MEDAL_BRONZE);
    progress_win_island(&progress, 1, MEDAL_BRONZE);
    assert_true(progress.islands_won == 3 && progress.medals[2] == MEDAL_GOLD);
}

TEST(a_full_table_keeps_campaign_seeds_first_and_bests_next) {
    static Progress progress;
    static Rules rules = {.islands[0].campaign_seed = 1};
    progress_record(&progress, &rules, (MatchSetup){MODE_CAMPAIGN, 1, 99, 0});
    for (uint32_t seed = 1; seed < 3 * PROGRESS_RECORD_MAX; seed++) {
        progress_record(&progress, &rules, (MatchSetup){MODE_ISLAND, 1, seed, 0})->best_ticks =
            seed == 2;
    }
    assert_int_equal(progress.record_count, PROGRESS_RECORD_MAX);
    assert_non_null(progress_find(&progress, (MatchSetup){MODE_CAMPAIGN, 1, 0, 0}));
    assert_non_null(progress_find(&progress, (MatchSetup){MODE_ISLAND, 1, 1, 0}));
    assert_non_null(progress_find(&progress, (MatchSetup){MODE_ISLAND, 1, 2, 0}));
    assert_null(progress_find(&progress, (MatchSetup){MODE_ISLAND, 1, 3, 0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_faster_win_replaces_the_splits_but_any_run_can_better_a_segment),
        cmocka_unit_test(a_resumed_run_sets_a_score_but_no_time),
        cmocka_unit_test(the_best_endless_run_is_the_highest_scoring),
        cmocka_unit_test(a_medal_or_an_island_once_won_stays_won),
        cmocka_unit_test(a_full_table_keeps_campaign_seeds_first_and_bests_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
