#include "base/json.h"
#include "cli/commands/commands.h"
#include "cli/meter.h"
#include "cli/regress/check_replay.h"
#include "cli/regress/junit.h"
#include "cli/regress/report_page.h"
#include "os/files.h"
#include "os/parallel.h"
#include "os/path.h"

enum { RANGES_PRINTED_MAX = 8 };

typedef struct {
    Suite suite;
    RegressOptions options;
    const char *junit;                     /* This is NULL unless given. */
    Path page;                             /* This is empty unless --report is given. */
    void (*print)(const Finding *finding); /* This is NULL if JUnit goes to standard output. */
    Meter meter;
} Regression;

static void print_text(const Finding *finding) {
    printf("%s: %s", finding->file, FINDINGS[finding->kind].name);
    if (finding->kind != FINDING_SAME) {
        printf(": %s", finding->account.message);
    }
    puts(finding->stored ? "; stored" : "");
    if (finding->differing > 0) {
        fputs("  ", stdout);
        finding_print_ranges(finding, RANGES_PRINTED_MAX, stdout);
        putchar('\n');
    }
}

static void print_json(const Finding *finding) {
    Json json;
    json_begin(&json, stdout, JSON_SPACED, JSON_OBJECT);
    json_string(&json, "file", finding->file);
    json_string(&json, "status", FINDINGS[finding->kind].name);
    if (finding->kind == FINDING_DESYNC) {
        json_int(&json, "tick", finding->desync.tick);
        if (finding->left_checks) {
            json_string(&json, "part", PART_NAMES[finding->desync.part]);
        }
    }
    json_int(&json, "differing", finding->differing);
    json_int(&json, "total", finding->total);
    json_open(&json, "ranges", JSON_ARRAY);
    for (int32_t i = 0; i < finding_range_count(finding); i++) {
        json_open(&json, NULL, JSON_ARRAY);
        json_int(&json, NULL, finding_range(finding, i).first);
        json_int(&json, NULL, finding_range(finding, i).last);
        json_close(&json);
    }
    json_close(&json);
    json_bool(&json, "stored", finding->stored);
    json_string(&json, "account", finding->account.message);
    json_end(&json);
}

static void check_one(void *user, int32_t job, int32_t worker) {
    (void)worker;
    Regression *regression = user;
    check_replay(&regression->suite.findings[job], job, &regression->options);
}

static bool print_one(void *user, int32_t job) {
    Regression *regression = user;
    meter_clear(&regression->meter);
    if (regression->print) {
        regression->print(&regression->suite.findings[job]);
    }
    meter_update(&regression->meter, job + 1);
    return true;
}

static bool prepare_junit(Regression *regression, bool json, Error *error) {
    const Suite *suite = &regression->suite;
    Path path = path_format("%s", regression->junit);
    if (!path.text[0]) {
        return error_set(error, "--junit needs a file name of 1 to %d bytes", (int)sizeof path - 1);
    }
    if (file_is_stdout(path.text)) {
        regression->print = NULL;
        return !json || error_set(error, "--junit and --json cannot share standard output");
    }
    for (int32_t i = 0; i < suite->count; i++) {
        Path replay = path_format("%s/%s", suite->folder, suite->findings[i].file);
        if (file_overwrites(path.text, replay.text)) {
            return error_set(error, "--junit %s would overwrite a replay", path.text);
        }
    }
    return path_make_public_folders(&path, error);
}

static bool prepare_report(Regression *regression, Error *error) {
    const char *folder = regression->options.report;
    regression->page = path_format("%s/index.html", folder);
    if (!folder[0] || !regression->page.text[0] || file_is_stdout(folder)) {
        return error_set(error, "--report needs the name of a folder");
    }
    return path_make_public_folders(&regression->page, error);
}

static bool write_document(const char *path, void (*print)(const Suite *suite, FILE *stream),
                           const Suite *suite, Error *error) {
    Output output;
    if (!output_open(&output, path, error)) {
        return false;
    }
    print(suite, output.stream);
    return output_commit(&output, error);
}

static ExitStatus conclude(const Suite *suite, Error *error) {
    int32_t errors = suite_count_kind(suite, FINDING_ERROR);
    for (int32_t i = 0; i < suite->count; i++) {
        if (suite->findings[i].kind == FINDING_ERROR) {
            error_set(error, "%d of %d replays could not be checked. The first: %s", (int)errors,
                      (int)suite->count, suite->findings[i].account.message);
            return STATUS_BAD_INPUT;
        }
    }
    int32_t failures = suite_count_failures(suite);
    if (failures > 0 && suite_count_kind(suite, FINDING_DESYNC) == 0) {
        error_set(error, "if this build draws what it should, store its baselines with --update");
    }
    return failures > 0 ? STATUS_CHECK_FAILED : STATUS_FINE;
}

static ExitStatus check_suite(Regression *regression, Error *error) {
    const Suite *suite = &regression->suite;
    regression->options.core_share = (parallel_workers() + suite->count - 1) / suite->count;
    regression->meter = meter_start("Checking", suite->count);
    parallel_run(&(ParallelJobs){suite->count, 0, regression, check_one, print_one});
    meter_clear(&regression->meter);
    if (regression->print == print_text) {
        suite_print_counts(suite, stdout);
        putchar('\n');
    }
    fflush(stdout);
    bool written =
        (!regression->junit || write_document(regression->junit, junit_print, suite, error)) &&
        (!regression->options.report ||
         write_document(regression->page.text, report_page_print, suite, error));
    return written ? conclude(suite, error) : STATUS_BAD_INPUT;
}

static ExitStatus run(const Arguments *arguments, Error *error) {
    Regression regression = {
        .options = {.folder = arguments->operands[0],
                    .report = arguments_value(arguments, "report"),
                    .update = arguments_value(arguments, "update") != NULL,
                    .render = arguments->render,
                    .size_given = arguments_value(arguments, "size") != NULL},
        .junit = arguments_value(arguments, "junit"),
        .print = arguments->json ? print_json : print_text,
    };
    bool ready = suite_open(&regression.suite, regression.options.folder, error) &&
                 (!regression.junit || prepare_junit(&regression, arguments->json, error)) &&
                 (!regression.options.report || prepare_report(&regression, error));
    ExitStatus status = ready ? check_suite(&regression, error) : STATUS_BAD_INPUT;
    suite_free(&regression.suite);
    return status;
}

const CliCommand REGRESS_COMMAND = {
    .name = "regress",
    .summary = "Hold a folder of replays against their stored baselines",
    .details = "Each replay is the same, or one of these: desync (the rules went out of sync),\n"
               "revision (the picture revision changed), pixels (frames changed with no new\n"
               "revision), new (no baseline), stale (the replay or the size changed) or error.\n"
               "The baselines are kept in FOLDER/baselines.\n",
    .operands = {"FOLDER", 1, 1},
    .options = {{"update", NULL, "store this build's baselines", false},
                {"report", "DIR", "write DIR/index.html, with pictures of what changed", false},
                {"junit", "FILE", "write JUnit XML, with a test case for each replay", false},
                {"size", "WxH", "240x160 to 3840x2160 (default: the baseline's, or 320x240)",
                 false},
                OPTION_DEPTH,
                OPTION_REDRAW,
                OPTION_JSON},
    .run = run,
};
