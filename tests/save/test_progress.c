#include "base/integer.h"
#include "base/random.h"
#include "os/files.h"
#include "save/progress_format.h"
#include "save/seal.h"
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

static void assert_same_text(const Progress *a, const Progress *b) {
    Buffer left = progress_write(a);
    Buffer right = progress_write(b);
    assert_string_equal(left.bytes, right.bytes);
    buffer_free(&left);
    buffer_free(&right);
}

/* Times and scores never tie, so one run is the best whichever way round they come. */
TEST(merging_two_halves_gives_what_one_game_would_have) {
    Progress whole = {0};
    Progress halves[2] = {0};
    Random random = random_stream(1, 0);
    for (int32_t run = 1; run <= 500; run++) {
        MatchSetup setup = {run % MODE_COUNT, 1, random_between(&random, 0, 9), 0};
        Ruleset ruleset = random_between(&random, 0, RULESET_COUNT - 1);
        int32_t first = random_between(&random, 1, 99);
        Progress *both[] = {&whole, &halves[random_between(&random, 0, 1)]};
        for (int i = 0; i < 2; i++) {
            Record *record = progress_record(both[i], ruleset, setup);
            note(record, RESULT_WON, run * 37 % 503, false, first, 100 + run * 91 % 503);
            record->attempts = 1;
            progress_win_island(both[i], 1 + run % ISLAND_COUNT, 1 + first / 49);
        }
    }
    assert_true(progress_merge(&halves[0], &halves[1]));
    assert_true(progress_merge(&halves[1], &halves[0]));
    assert_false(progress_merge(&halves[0], &halves[1]));
    for (int i = 0; i < 2; i++) {
        assert_same_text(&halves[i], &whole);
        progress_free(&halves[i]);
    }
    progress_free(&whole);
}

static Progress read_text(Text text) {
    Progress progress = {0};
    int32_t version = 0;
    Error error;
    if (!progress_read(&progress, text, &version, &error)) {
        fail_msg("%s", error.message);
    }
    return progress;
}

TEST(the_fullest_record_reads_back) {
    Progress progress = {0};
    int32_t splits[SPLIT_MAX + 1];
    for (int i = 0; i < COUNT_OF(splits); i++) {
        splits[i] = (i + 1) * 30000000;
    }
    for (Ruleset ruleset = 0; ruleset < RULESET_COUNT; ruleset++) {
        record_note_run(
            progress_record(&progress, ruleset, (MatchSetup){MODE_ISLAND, 5, UINT32_MAX, 0}),
            &(RunOutcome){RESULT_WON, INT32_MAX, INT32_MAX, false, COUNT_OF(splits), splits});
    }
    Buffer written = progress_write(&progress);
    Progress read = read_text((Text){"", written.bytes, written.size});
    assert_int_equal(read.record_count, RULESET_COUNT);
    assert_same_text(&read, &progress);
    buffer_free(&written);
    progress_free(&read);
    progress_free(&progress);
}

static const Record *classic(const Progress *progress, Mode mode, int32_t island, uint32_t seed) {
    return progress_find(progress, RULESET_CLASSIC, (MatchSetup){mode, island, seed, 0});
}

TEST(the_first_versions_progress_opens_whole_under_classic) {
    Text text;
    Error error;
    assert_true(file_read(&text, "tests/frozen/progress-1.ini", 1 << 20, &error));
    Progress progress = read_text(text);
    file_release(&text);
    assert_true(progress.islands_won == 4 && progress.record_count == 4);
    assert_memory_equal(progress.medals,
                        ((uint8_t[]){MEDAL_GOLD, MEDAL_SILVER, MEDAL_BRONZE, 0, 0}), 5);
    const Record *record = classic(&progress, MODE_CAMPAIGN, 1, 0);
    assert_true(record->attempts == 12 && record->best_ticks == 43210 &&
                record->best_score == 98765);
    assert_string_equal(record->best_run.text, "000031-20270131-235959-campaign-1-1-won-43210.fwr");
    assert_true(record->split_count == 2 && record->splits[1] == 43210);
    assert_true(record->segment_count == 3 && record->segments[2] == 500);
    assert_non_null(classic(&progress, MODE_ISLAND, 3, UINT32_MAX));
    assert_int_equal(classic(&progress, MODE_DAILY, 2, 20270131)->best_ticks, 7000);
    assert_int_equal(classic(&progress, MODE_ENDLESS, 5, 5)->best_score, 55555);
    progress_free(&progress);
}

TEST(progress_from_a_game_with_fewer_islands_opens) {
    Buffer text = {0};
    buffer_print(&text, "version = 1\nmedals = gold silver\n");
    seal_append(&text);
    Progress progress = read_text((Text){"", text.bytes, text.size});
    assert_true(progress.medals[1] == MEDAL_SILVER && progress.medals[2] == MEDAL_NONE);
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_faster_win_replaces_the_splits_but_any_run_can_better_a_segment),
        cmocka_unit_test(a_resumed_run_sets_a_score_but_no_time),
        cmocka_unit_test(the_best_endless_run_is_the_highest_scoring),
        cmocka_unit_test(a_medal_or_an_island_once_won_stays_won),
        cmocka_unit_test(merging_two_halves_gives_what_one_game_would_have),
        cmocka_unit_test(the_fullest_record_reads_back),
        cmocka_unit_test(the_first_versions_progress_opens_whole_under_classic),
        cmocka_unit_test(progress_from_a_game_with_fewer_islands_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
