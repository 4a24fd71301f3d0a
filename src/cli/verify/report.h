/* A report is what `verify` prints about one replay, as text or as JSON. */
#pragma once

#include "base/short_string.h"
#include "cli/verify/ranking.h"

/* A report holds none of the replay's arrays, so thousands can wait to be printed. */
typedef struct {
    const char *file;
    Verdict verdict;
    MatchSetup setup;
    int64_t date;
    int32_t real_ms, paused_ms;
    int32_t noted[NOTE_KIND_COUNT];
    RunnerName runner;
    Category category;
    uint32_t unranked;        /* This has a bit for each UnrankedReason. */
    const char *duplicate_of; /* An earlier file holds the same run. This is NULL if none does. */
} Report;

/* Fills in the rest of a report that has its verdict, except for `duplicate_of`. */
void report_describe(Report *report, const char *file, const Replay *replay);

void report_print(const Report *report);
void report_print_json(const Report *report);

/* Returns when the run began, in UTC, or nothing if that is unknown. */
ShortString report_date(const Report *report);

typedef struct {
    char text[192];
} NameList;

/* Joins the names whose bits are set. */
NameList name_list(uint32_t bits, const char *const *names, const char *separator);
