#include "cli/commands/commands.h"
#include "cli/meter.h"
#include "cli/verify/report.h"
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
    int32_t ok_count;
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
    report_describe(&finding->report, path, &replay);
    finding->read = replay_verify(&finding->report.verdict, &replay, alone ? show_ticks : NULL,
                                  &batch->meter) ||
                    error_no_memory(&finding->error);
    replay_free(&replay);
}

static bool print_finding(void *user, int32_t index) {
    Batch *batch = user;
    Finding *finding = &batch->findings[index];
    meter_clear(&batch->meter);
    if (finding->read) {
        (batch->arguments->json ? report_print_json : report_print)(&finding->report);
        batch->ok_count += finding->report.verdict.status == VERDICT_OK;
        verdict_free(&finding->report.verdict);
    } else {
        fflush(stdout);
        error_print(finding->error.message);
        batch->status = STATUS_BAD_INPUT;
    }
    if (index + 1 < batch->arguments->operand_count) {
        meter_update(&batch->meter, index + 1);
    }
    return true;
}

static ExitStatus run(const Arguments *arguments, Error *error) {
    int32_t count = arguments->operand_count;
    Batch batch = {arguments, calloc((size_t)count, sizeof(Finding)),
                   meter_start("Verifying", count), 0, STATUS_FINE};
    if (!batch.findings) {
        return status_no_memory(error);
    }
    parallel_run(&(ParallelJobs){count, 0, &batch, verify_file, print_finding});
    free(batch.findings);
    if (count > 1 && !arguments->json) {
        printf("%d of %d are ok\n", (int)batch.ok_count, (int)count);
    }
    return batch.status == STATUS_FINE && batch.ok_count < count ? STATUS_CHECK_FAILED
                                                                 : batch.status;
}

const CliCommand VERIFY_COMMAND = {
    .name = "verify",
    .summary = "Play replays through and report what really happened",
    .details = "The status is the first that applies of:\n"
               "  desync      the match plays differently here; the tick and the part are named\n"
               "  unchecked   the file has no checks, or was edited\n"
               "  incomplete  the file is valid, but it has no end record\n"
               "  ok          the only one that exits with 0\n",
    .operands = {"REPLAY...", 1, INT32_MAX},
    .options = {{"json", NULL, "print one JSON object a line", false}},
    .run = run,
};
