#include "cli/verify/csv.h"

#include "base/integer.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

typedef enum {
    COLUMN_FILE,
    COLUMN_RUNNER,
    COLUMN_CATEGORY,
    COLUMN_RANKED,
    COLUMN_UNRANKED,
    COLUMN_STATUS,
    COLUMN_RESULT,
    COLUMN_SECONDS,
    COLUMN_TIME,
    COLUMN_SCORE,
    COLUMN_PAUSES,
    COLUMN_RETRIES,
    COLUMN_DATE,
    COLUMN_DUPLICATE_OF,
    COLUMN_COUNT
} Column;

static const char *const HEADINGS[COLUMN_COUNT] = {
    "file",    "runner", "category", "ranked", "unranked", "status", "result",
    "seconds", "time",   "score",    "pauses", "retries",  "date",   "duplicate_of",
};

static bool starts_formula(const char *text) {
    text += strspn(text, " \t\r\n\"");
    return *text != '\0' && strchr("=+-@", *text);
}

/* A spreadsheet turns "007", "TRUE" and "March1" into a number, a truth value and a date. */
static bool may_be_converted(const char *name) {
    static const char *const MONTHS[] = {"jan", "feb", "mar", "apr", "may", "jun",
                                         "jul", "aug", "sep", "oct", "nov", "dec"};
    unsigned char first = (unsigned char)name[0];
    bool full_width = strncmp(name, "\xEF\xBC", 2) == 0; /* These digits and signs count too. */
    bool letter = first >= 0x80 ? !full_width : (first | 0x20) >= 'a' && (first | 0x20) <= 'z';
    Slice start = {name, int_min((int32_t)strlen(name), 3)};
    return (first != '\0' && !letter) || strcasecmp(name, "true") == 0 ||
           strcasecmp(name, "false") == 0 ||
           (strpbrk(name, "0123456789") && slice_find(start, MONTHS, COUNT_OF(MONTHS)) >= 0);
}

/* An apostrophe keeps a cell as text. Some spreadsheets also start a cell after ; or a tab. */
static void print_cell(const char *text, bool guarded) {
    const char *quote = strpbrk(text, ",\";\t\r\n") ? "\"" : "";
    printf("%s%s", quote, guarded || starts_formula(text) ? "'" : "");
    for (const char *next = text; *next != '\0'; next++) {
        putchar(*next);
        if (*next == '"') {
            putchar('"');
        } else if (strchr(";\t\r\n", *next) && starts_formula(next + 1)) {
            putchar('\'');
        }
    }
    fputs(quote, stdout);
}

/* A cell that is NULL stays empty. */
static void print_row(const char *const cells[COLUMN_COUNT]) {
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        const char *text = cells[column] ? cells[column] : "";
        print_cell(text, column == COLUMN_RUNNER && may_be_converted(text));
        putchar(column < COLUMN_COUNT - 1 ? ',' : '\n');
    }
}

void csv_print_header(void) {
    print_row(HEADINGS);
}

void csv_print_report(const Report *report) {
    const Outcome *outcome = &report->verdict.outcome;
    int32_t ms = ms_of_run_ticks(outcome->time);
    print_row((const char *[COLUMN_COUNT]){
        [COLUMN_FILE] = report->file,
        [COLUMN_RUNNER] = report->runner.text,
        [COLUMN_CATEGORY] = report->category.text,
        [COLUMN_RANKED] = report->unranked == 0 ? "yes" : "no",
        [COLUMN_UNRANKED] = name_list(report->unranked, UNRANKED_NAMES, " ").text,
        [COLUMN_STATUS] = VERDICT_NAMES[report->verdict.status],
        [COLUMN_RESULT] = REPLAY_RESULT_NAMES[outcome->result],
        [COLUMN_SECONDS] = string_format("%d.%03d", (int)(ms / 1000), (int)(ms % 1000)).text,
        [COLUMN_TIME] = string_format("%d", (int)outcome->time).text,
        [COLUMN_SCORE] = string_format("%d", (int)outcome->score).text,
        [COLUMN_PAUSES] = string_format("%d", (int)report->noted[NOTE_PAUSE]).text,
        [COLUMN_RETRIES] = string_format("%d", (int)report->verdict.retries).text,
        [COLUMN_DATE] = report_date(report).text,
        [COLUMN_DUPLICATE_OF] = report->duplicate_of,
    });
}

void csv_print_unreadable(const char *file, const Error *cause) {
    print_row((const char *[COLUMN_COUNT]){[COLUMN_FILE] = file,
                                           [COLUMN_RANKED] = "no",
                                           [COLUMN_UNRANKED] = cause->message,
                                           [COLUMN_STATUS] = "unreadable"});
}
