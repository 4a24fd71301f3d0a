/* How attempts become the times of a splits file. */
#include "cli/splits/lss.h"
#include "support/test.h"

#include <stdlib.h>

static void add_win(History *history, Attempt attempt) {
    record_note_run(&history->record, &(RunOutcome){RESULT_WON, attempt.splits[1], 0, false,
                                                    attempt.split_count, attempt.splits});
    history_add(history, &attempt);
}

/* The second attempt is faster in game time, but was paused in its first segment. */
static History two_attempts(bool best_retried) {
    History history = {.record.setup = {MODE_CAMPAIGN, 1, 0, 0}};
    ruleset_load(&history.rules, RULESET_CLASSIC);
    add_win(&history, (Attempt){.retried = !best_retried,
                                .split_count = 2,
                                .splits = {600, 1800},
                                .real_splits_ms = {10000, 30000}});
    add_win(&history, (Attempt){.retried = best_retried,
                                .split_count = 2,
                                .splits = {540, 1200},
                                .real_splits_ms = {50000, 61000}});
    return history;
}

TEST(game_time_picks_the_best_run_and_each_clock_has_its_own_best_segments) {
    History history = two_attempts(false);
    assert_int_equal(history_best_run_split(&history, 1).real_ms, 61000);
    assert_int_equal(history_best_segment(&history, 0).ticks, 540);
    assert_int_equal(history_best_segment(&history, 0).real_ms, 10000);
    assert_int_equal(history_best_segment(&history, 1).real_ms, 11000);
    assert_int_equal(history_earliest_split_ms(&history, 1), 30000);
    assert_int_equal(history_best_segment(&history, 2).real_ms, 0);
    history_free(&history);
}

TEST(the_file_says_whether_its_best_run_was_retried) {
    for (int retried = 0; retried < 2; retried++) {
        History history = two_attempts(retried);
        char *text;
        size_t size;
        FILE *stream = open_memstream(&text, &size);
        lss_write(stream, &history, "Campaign");
        assert_int_equal(fclose(stream), 0);
        assert_contains(text, retried ? "<Variable name=\"Retried\">Yes<" : "<Variables></");
        free(text);
        history_free(&history);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(game_time_picks_the_best_run_and_each_clock_has_its_own_best_segments),
        cmocka_unit_test(the_file_says_whether_its_best_run_was_retried),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
