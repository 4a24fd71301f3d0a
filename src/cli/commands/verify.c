#include "cli/commands/commands.h"
#include "cli/meter.h"
#include "cli/verify/csv.h"
#include "cli/verify/duplicates.h"
#include "os/parallel.h"
#include "save/replay_file.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    bool read;
    Report report;
    Error error; /* unless `read` */
} Finding;

typedef struct {
    const Arguments *arguments;
    Finding *findings;
    Meter meter; /* in files, or in ticks when there is only one */
    Duplicates seen;
    bool ranked, csv;
    int32_t pass_count; /* These files are ok, or with --ranked are ranked. */
    ExitStatus status;
} Batch;

static void show_ticks(void *meter, int32_t ticks) {
    meter_update(meter, ticks);
}

static void verify_file(void *user, int32_t index, int32_t worker) {
    (void)worker;
    Batch *batch = user;
    Finding *finding = &batch->findings[index];
    const char *path = batch->arguments->operands[index];
    Replay replay;
    if (!replay_load(&replay, path, &finding->error)) {
        return;
    }
    bool alone = batch->arguments->operand_count == 1;
    if (alone) {
        batch->meter = meter_start("Verifying", replay.tick_count);
    }
    finding->read = replay_verify(&finding->report.verdict, &replay, alone ? show_ticks : NULL,
                                  &batch->meter) ||
                    error_no_memory(&finding->error);
    if (finding->read) {
        report_describe(&finding->report, path, &replay);
    }
    replay_free(&replay);
}

static void print_report(Batch *batch, Report *report) {
    report->duplicate_of = duplicates_add(&batch->seen, report->file, &report->verdict.outcome);
    (batch->csv               ? csv_print_report
     : batch->arguments->json ? report_print_json
                              : report_print)(report);
    if (report->duplicate_of && (batch->ranked || batch->csv)) {
        fflush(stdout);
        fprintf(stderr, "faultwarden: %s is the same run as %s\n", report->file,
                report->duplicate_of);
    }
    batch->pass_count +=
        batch->ranked ? report->unranked == 0 : report->verdict.status == VERDICT_OK;
}

static bool print_finding(void *user, int32_t index) {
    Batch *batch = user;
    Finding *finding = &batch->findings[index];
    meter_clear(&batch->meter);
    if (finding->read) {
        print_report(batch, &finding->report);
        verdict_free(&finding->report.verdict);
    } else {
        if (batch->csv) {
            csv_print_unreadable(batch->arguments->operands[index], &finding->error);
        }
        fflush(stdout);
        error_print(finding->error.message);
        batch->status = STATUS_BAD_INPUT;
    }
    if (index + 1 < batch->arguments->operand_count) {
        meter_update(&batch->meter, index + 1);
    }
    return true;
}

static ExitStatus verify_all(Batch *batch) {
    int32_t count = batch->arguments->operand_count;
    if (batch->csv) {
        csv_print_header();
    }
    parallel_run(&(ParallelJobs){count, 0, batch, verify_file, print_finding});
    if (count > 1 && !batch->arguments->json && !batch->csv) {
        printf("%d of %d are %s\n", (int)batch->pass_count, (int)count,
               batch->ranked ? "ranked" : "ok");
    }
    return batch->status == STATUS_FINE && batch->pass_count < count ? STATUS_CHECK_FAILED
                                                                     : batch->status;
}

static ExitStatus run(const Arguments *arguments, Error *error) {
    int32_t count = arguments->operand_count;
    Batch batch = {.arguments = arguments,
                   .ranked = arguments_value(arguments, "ranked") != NULL,
                   .csv = arguments_value(arguments, "csv") != NULL,
                   .meter = meter_start("Verifying", count)};
    if (batch.csv && arguments->json) {
        error_set(error, "give --csv or --json, but not both");
        return STATUS_BAD_INPUT;
    }
    batch.findings = calloc((size_t)count, sizeof(Finding));
    ExitStatus status = batch.findings && duplicates_open(&batch.seen, count)
                            ? verify_all(&batch)
                            : status_no_memory(error);
    duplicates_close(&batch.seen);
    free(batch.findings);
    return status;
}

const CliCommand VERIFY_COMMAND = {
    .name = "verify",
    .summary = "Play replays through and report what really happened",
    .details = "The status is the first that applies of:\n"
               "  desync      the match plays differently here; the tick and the part are named\n"
               "  unchecked   the file has no checks, or was edited\n"
               "  incomplete  the file is valid, but it has no end record\n"
               "  ok          the only one that exits with 0\n"
               "A ranked run is also whole, unassisted and played in one sitting, with a released\n"
               "rule set, on the usual seed, and without pause buffering.\n",
    .operands = {"REPLAY...", 1, INT32_MAX},
    .options = {{"json", NULL, "print one JSON object a line", false},
                {"csv", NULL, "print a table for a spreadsheet, with a row for each file", false},
                {"ranked", NULL, "exit with 0 only if a leaderboard can take every run as it is",
                 false}},
    .run = run,
};
