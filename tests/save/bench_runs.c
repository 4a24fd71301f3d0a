/* Times what a player waits for, in a folder with many runs. docs/saves.md has the results.
 *
 *     bench_runs RUNS... */
#include "os/process.h"
#include "support/driver.h"
#include "support/test.h"

#include <stdlib.h>

enum { REPEATS = 5, RUNS_A_RECORD = 10, SPLITS = 6 };
enum { STEP_START, STEP_REPLAYS, STEP_MATCH, STEP_SAVE, STEP_COUNT };

static const char *const STEP_NAMES[STEP_COUNT] = {"start", "Replays", "new match", "save"};

/* The files are empty, because a list of runs reads only their names. */
static void fill(const Path *home, int count) {
    Store *store = store_open(STORE_FOLDER, home->text);
    for (int number = 1; number <= count; number++) {
        bool best = number % RUNS_A_RECORD == 0;
        RunFolder usual = number > count - RUNS_RECENT_MAX ? FOLDER_RECENT : FOLDER_OLDER;
        Run run = {.number = number, .date = 20270101, .setup = {MODE_DAILY, 1, number, 0}};
        run = run_ended(&run, RESULT_WON, 6000, best ? FOLDER_BEST : usual);
        Path path = run_path(home, &run);
        Error error;
        assert_true(path_make_folders(&path, &error));
        assert_int_equal(fclose(fopen(path.text, "wb")), 0);
        if (best) {
            static const int32_t TIMES[SPLITS] = {1000, 2000, 3000, 4000, 5000, 6000};
            Record *record = progress_record(store_progress(store), RULESET_NEWEST, run.setup);
            record_note_run(record, &(RunOutcome){RESULT_WON, 6000, 9000, false, SPLITS, TIMES});
            record->best_run = run.name;
        }
    }
    store_save_progress(store);
    store_close(store);
}

static void keep_fastest(int64_t *fastest_ns, int64_t since_ns) {
    int64_t taken = process_now_ns() - since_ns;
    *fastest_ns = *fastest_ns == 0 || taken < *fastest_ns ? taken : *fastest_ns;
}

static void visit(const Path *home, int64_t fastest_ns[STEP_COUNT]) {
    Driver driver = {.device = DEVICE_PAD};
    int64_t since = process_now_ns();
    driver_open(&driver, (AppOptions){APP_START_TITLE, .folder = home->text});
    driver_checksum(&driver);
    keep_fastest(&fastest_ns[STEP_START], since);

    since = process_now_ns();
    driver_choose(&driver, "Replays");
    driver_checksum(&driver);
    keep_fastest(&fastest_ns[STEP_REPLAYS], since);

    Shared *shared = app_shared(driver.app);
    since = process_now_ns();
    app_follow(driver.app, route_play(shared, (MatchSetup){MODE_ISLAND, 1, 1, 0}));
    driver_tick(&driver, 1);
    driver_checksum(&driver);
    keep_fastest(&fastest_ns[STEP_MATCH], since);

    store_flush(shared->store);
    since = process_now_ns();
    session_end(&shared->session);
    store_flush(shared->store);
    keep_fastest(&fastest_ns[STEP_SAVE], since);
    driver_close(&driver);
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        Path home = driver_make_folder();
        int64_t fastest_ns[STEP_COUNT] = {0};
        fill(&home, (int)strtol(argv[i], NULL, 10));
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            visit(&home, fastest_ns);
        }
        printf("%s runs", argv[i]);
        for (int step = 0; step < STEP_COUNT; step++) {
            printf(", %s %.1f ms", STEP_NAMES[step], (double)fastest_ns[step] / 1e6);
        }
        putchar('\n');
        driver_remove_folder(&home);
    }
}
