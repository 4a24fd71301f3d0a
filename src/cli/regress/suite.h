/* A suite is the replays of one folder, in the order of their names, with a finding for each. */
#pragma once

#include "cli/regress/finding.h"

typedef struct {
    const char *folder;
    Finding *findings;
    int32_t count;
    Buffer names; /* The findings point into these zero-ended names. */
} Suite;

/* Lists the folder. One that holds no replay is an error. Free the suite even after a failure. */
bool suite_open(Suite *suite, const char *folder, Error *error);
void suite_free(Suite *suite);

int32_t suite_count_kind(const Suite *suite, FindingKind kind);
int32_t suite_count_failures(const Suite *suite);

/* Prints the counts, such as "5 replays: 1 desync, 4 same". */
void suite_print_counts(const Suite *suite, FILE *stream);
