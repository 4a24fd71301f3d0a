/* What `verify` prints about one replay, for people and as JSON. */
#pragma once

#include "replay/verify.h"

/* Holds none of the replay's arrays, so that thousands can wait their turn to be printed. */
typedef struct {
    const char *file;
    Verdict verdict;
    MatchSetup setup;
    int64_t date;
    int32_t real_ms, paused_ms;
    int32_t noted[NOTE_KIND_COUNT];
} Report;

/* Fills in all but the verdict. */
void report_describe(Report *report, const char *file, const Replay *replay);

void report_print(const Report *report);
void report_print_json(const Report *report);
