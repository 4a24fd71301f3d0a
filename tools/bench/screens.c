/* screens LONG_REPLAY: prints table rows of the CPU time that the app takes to start and to show
 * each kind of screen, with no window. The tests' driver works it, at 32 bits a pixel. */
#include "game.h"

#include "support/driver.h"

#include <stdio.h>

enum { REPEATS = 20, RUN_COUNT = 100000 };

/* Fades and the first frame's terrain are over by then. */
enum { SETTLE_TICKS = TICKS_PER_SECOND };

static const int32_t SIZES[][2] = {{240, 160}, {320, 240}, {640, 480}, {1920, 1080}, {3840, 2160}};

typedef struct {
    const char *name;
    void (*open)(Driver *driver); /* NULL stays on the screen before */
    void (*act)(Driver *driver);  /* what is timed */
} Case;

static void wait_a_tick(Driver *driver) {
    driver_tick(driver, 1);
}

static void move_down(Driver *driver) {
    driver_press(driver, KEY_DOWN);
}

static void open_options(Driver *driver) {
    driver_choose(driver, "Options");
}

static void open_title(Driver *driver) {
    app_follow(driver->app, route_title(app_shared(driver->app)));
}

static void open_replays(Driver *driver) {
    open_title(driver);
    app_follow(driver->app, (Route){.opens = SCREEN_REPLAYS});
    driver_tick(driver, 1);
}

static void open_pause(Driver *driver) {
    app_follow(driver->app,
               route_play(app_shared(driver->app), (MatchSetup){MODE_ISLAND, 5, 5, 0}));
    driver_tick(driver, 1000);
    driver_pause(driver);
}

static void seek_at_random(Driver *driver) {
    Random random = random_stream((uint32_t)driver->time.milliseconds, 0);
    int32_t length = playback_length(app_shared(driver->app)->viewer.indexed->playback);
    viewer_seek(&app_shared(driver->app)->viewer, random_between(&random, 1, length));
    driver_tick(driver, 1);
}

static const Case CASES[] = {
    {"Title, orbiting: a tick", NULL, wait_a_tick},
    {"Options: a tick", open_options, wait_a_tick},
    {"Options: a key", NULL, move_down},
    {"Replays, 100,000 runs: opening", NULL, open_replays},
    {"Replays, 100,000 runs: a key", NULL, move_down},
    {"Pause menu: a key", open_pause, move_down},
};

static void resize(Driver *driver, const int32_t size[2]) {
    frame_destroy(&driver->frame);
    require(frame_create(&driver->frame, size[0], size[1], DEPTH_32) &&
                app_resize(driver->app, size[0], size[1], DEPTH_32),
            "no memory for a frame");
}

static void print_mean(int64_t since, int32_t count) {
    double ms = (double)(cpu_nanoseconds() - since) / 1e6 / count;
    printf(" %.*f |", ms < 1 ? 3 : ms < 100 ? 1 : 0, ms);
}

static void time_case(Driver *driver, const Case *timed) {
    printf("| %s |", timed->name);
    driver->draws = 0;
    if (timed->open) {
        timed->open(driver);
    }
    for (int32_t size = 0; size < COUNT_OF(SIZES); size++) {
        resize(driver, SIZES[size]);
        driver->draws = 0;
        driver_tick(driver, SETTLE_TICKS);
        driver->draws = 1;
        driver_tick(driver, 2);
        int64_t start = cpu_nanoseconds();
        for (int32_t i = 0; i < REPEATS; i++) {
            timed->act(driver);
        }
        print_mean(start, REPEATS);
    }
    puts("");
}

static void time_start(const char *name, const Path *folder) {
    printf("| %s |", name);
    for (int32_t size = 0; size < COUNT_OF(SIZES); size++) {
        int64_t start = cpu_nanoseconds();
        Driver driver = {.draws = 1};
        driver_open(&driver, (AppOptions){.folder = folder->text});
        resize(&driver, SIZES[size]);
        driver_tick(&driver, 1);
        print_mean(start, 1);
        driver_close(&driver);
    }
    puts("");
}

/* The browser lists names alone, so the files can be empty. */
static void add_runs(App *app) {
    for (int32_t number = 1; number <= RUN_COUNT; number++) {
        RunName name = run_name(&(Run){
            .number = number, .date = 20270101, .setup = {MODE_ISLAND, 1, 1, 0}, .ended = true});
        Path path =
            store_run_path(app_shared(app)->store, number % 2 ? FOLDER_BEST : FOLDER_SAVED, &name);
        Error error;
        require(path_make_folders(&path, &error), "cannot make the folder of %s", path.text);
        FILE *file = fopen(path.text, "w");
        require(file && fclose(file) == 0, "cannot write %s", path.text);
    }
}

int main(int argc, char **argv) {
    require(argc == 2, "usage: screens LONG_REPLAY");
    Path folder = driver_make_folder();
    time_start("Start-up to the title's first frame", &folder);

    Driver driver = {.piloted = true, .skill = SKILL_CAREFUL};
    driver_open(&driver, (AppOptions){.folder = folder.text});
    store_flush(app_shared(driver.app)->store);
    add_runs(driver.app);
    time_start("Start-up with 100,000 runs", &folder);
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        time_case(&driver, &CASES[i]);
    }
    driver_close(&driver);
    driver_remove_folder(&folder);

    int64_t start = cpu_nanoseconds();
    driver_open(&driver, (AppOptions){.start = APP_START_WATCH, .replay_path = argv[1]});
    driver_tick(&driver, 1);
    printf("| `watch`, ten hours: opening | |");
    print_mean(start, 1);
    puts(" | | |");
    time_case(&driver, &(Case){"`watch`, ten hours: a seek", NULL, seek_at_random});
    driver_close(&driver);
    return 0;
}
