/* A report is what `verify` prints about one replay, as text or as JSON. */
#pragma once

#include "replay/verify.h"

/* A report holds none of the replay's arrays, so thousands can wait to be printed. */
typedef struct {
    const char *file;
    Verdict verdict;
    MatchSetup setup;
    int64_t date;
    int32_t real_ms, paused_ms;
    int32_t noted[NOTE_KIND_COUNT];
} Report;

/* Fills in every member except the verdict. */
void report_describe(Report *report, const char *file, const Replay *replay);

void report_print(const Report *report);
void report_print_json(const Report *report);
