#include "base/data.h"
#include "cli/commands/commands.h"
#include "cli/selftest/selftest_cases.h"

#include <stdio.h>

/* data/selftest.txt is what --answers prints: a name and a hash on each line. */
static bool is_known_answer(const char *name, const char *answer) {
    Lines lines;
    Slice line;
    Error ignored;
    lines_open(&lines, data_file("selftest.txt"), &ignored);
    while (lines_next(&lines, &line)) {
        if (slice_is(slice_word(&line), name)) {
            return slice_is(slice_word(&line), answer);
        }
    }
    return false;
}

/* Returns false if the case failed. A file of answers must not lack one. */
static bool print_result(const SelftestResult *result, bool answers) {
    if (result->skipped) {
        printf("%-10s skipped: %s\n", result->name, result->cause.message);
        return !answers;
    }
    ShortString answer = string_format("%08lx", (unsigned long)result->hash);
    bool right = result->consistent && (answers || is_known_answer(result->name, answer.text));
    printf("%-10s %s%s%s%s\n", result->name, answer.text,
           !right    ? " FAILED"
           : answers ? ""
                     : " ok",
           result->consistent || !result->cause.message[0] ? "" : ": ", result->cause.message);
    return right;
}

static ExitStatus run(const Arguments *arguments, Error *error) {
    SelftestResult results[CASE_COUNT];
    if (!selftest_run(results)) {
        return status_no_memory(error);
    }
    bool answers = arguments_value(arguments, "answers") != NULL;
    int32_t failed = 0;
    if (answers) {
        puts("# What `faultwarden selftest` expects. `make golden` writes this file.");
    }
    for (int32_t i = 0; i < CASE_COUNT; i++) {
        failed += !print_result(&results[i], answers);
    }
    if (failed > 0) {
        error_set(error, "%d of %d checks failed: this build does not compute as the others do",
                  (int)failed, CASE_COUNT);
    }
    return failed > 0 ? STATUS_CHECK_FAILED : STATUS_FINE;
}

const CliCommand SELFTEST_COMMAND = {
    .name = "selftest",
    .summary = "Check this build on this machine against known answers",
    .details =
        "Covers arithmetic, the islands, a match, its replay, its frames, its sound and every\n"
        "screen. If all pass, replays and checksums from any other machine will agree with this\n"
        "one's.\n",
    .options = {{"answers", NULL, "print this build's own answers, for data/selftest.txt", false}},
    .run = run,
};
