#include "base/integer.h"
#include "os/files.h"
#include "save/format.h"
#include "save/store.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static void read_frozen(const Format *format, void *data, const char *path) {
    Text text;
    Error error;
    if (!file_read(&text, path, FORMAT_SIZE_MAX, &error) ||
        format_read(format, data, text, &error) != READ_VALID) {
        fail_msg("%s", error.message);
    }
    file_release(&text);
}

static void assert_reads_back(const Format *format, const void *data, size_t size) {
    void *read = malloc(size);
    Buffer written = format_write(format, data);
    Error error;
    assert_true(written.size < FORMAT_SIZE_MAX);
    assert_int_equal(format_read(format, read, (Text){"", written.bytes, written.size}, &error),
                     READ_VALID);
    assert_memory_equal(read, data, size);
    buffer_free(&written);
    free(read);
}

TEST(the_fullest_progress_reads_back) {
    static Progress progress;
    static Rules rules;
    int32_t splits[SPLIT_MAX + 1];
    for (int i = 0; i < COUNT_OF(splits); i++) {
        splits[i] = (i + 1) * 30000000;
    }
    for (uint32_t i = 0; i < PROGRESS_RECORD_MAX; i++) {
        Record *record = progress_record(&progress, &rules, (MatchSetup){MODE_ISLAND, 5, ~i, 0});
        record_note_run(record, &(RunOutcome){RESULT_WON, INT32_MAX, INT32_MAX, false,
                                              COUNT_OF(splits), splits});
    }
    assert_reads_back(&PROGRESS_FORMAT, &progress, sizeof progress);
}

TEST(the_first_versions_progress_opens_whole) {
    static Progress progress;
    read_frozen(&PROGRESS_FORMAT, &progress, "tests/frozen/progress-1.ini");
    assert_true(progress.islands_won == 4 && progress.record_count == 4);
    assert_memory_equal(progress.medals,
                        ((uint8_t[]){MEDAL_GOLD, MEDAL_SILVER, MEDAL_BRONZE, 0, 0}), 5);
    const Record *record = progress_find(&progress, (MatchSetup){MODE_CAMPAIGN, 1, 0, 0});
    assert_true(record->lasting && record->attempts == 12);
    assert_true(record->best_ticks == 43210 && record->best_score == 98765);
    assert_string_equal(record->best_run.text, "000031-20270131-235959-campaign-1-1-won-43210.fwr");
    assert_true(record->split_count == 2 && record->splits[1] == 43210);
    assert_true(record->segment_count == 3 && record->segments[2] == 500);
    assert_non_null(progress_find(&progress, (MatchSetup){MODE_ISLAND, 3, UINT32_MAX, 0}));
    assert_int_equal(progress_find(&progress, (MatchSetup){MODE_DAILY, 2, 20270131, 0})->best_ticks,
                     7000);
    assert_int_equal(progress_find(&progress, (MatchSetup){MODE_ENDLESS, 5, 5, 0})->best_score,
                     55555);
}

TEST(progress_from_a_game_with_fewer_islands_opens) {
    static Progress progress;
    Format unsealed = PROGRESS_FORMAT;
    unsealed.sealed = false;
    const char *file = "version = 1\nmedals = gold silver\n";
    Error error;
    assert_int_equal(format_read(&unsealed, &progress, (Text){"", file, strlen(file)}, &error),
                     READ_VALID);
    assert_true(progress.medals[1] == MEDAL_SILVER && progress.medals[2] == MEDAL_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fullest_progress_reads_back),
        cmocka_unit_test(the_first_versions_progress_opens_whole),
        cmocka_unit_test(progress_from_a_game_with_fewer_islands_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
