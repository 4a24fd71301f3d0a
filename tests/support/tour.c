#include "support/tour.h"

#include "support/test.h"

const int TOUR_SIZES[TOUR_SIZE_COUNT][2] = {{240, 160}, {320, 240}, {480, 320},
                                            {640, 480}, {720, 720}, {1280, 720}};

typedef struct {
    Driver driver;
    TourStop *stop;
    void *user;
    uint32_t seen;
} Tour;

static void visit(Tour *tour, ScreenId expected, const char *name) {
    Driver *driver = &tour->driver;
    driver_tick(driver, FADE_TICKS);
    assert_string_equal(driver_screen(driver), screen_kind(expected)->name);
    tour->seen |= 1U << expected;
    tour->stop(driver, name, tour->user);
}

static void choose(Tour *tour, const char *label, ScreenId expected, const char *name) {
    driver_choose(&tour->driver, label);
    visit(tour, expected, name);
}

static void see_help(Tour *tour) {
    Driver *driver = &tour->driver;
    driver_choose(driver, "How to play");
    do {
        visit(tour, SCREEN_HELP, string_format("help-%d", app_top(driver->app)->subject + 1).text);
        driver_choose(driver, "Page");
    } while (app_top(driver->app)->subject != 0);
    driver_back(driver);
}

static void see_options(Tour *tour) {
    Driver *driver = &tour->driver;
    choose(tour, "Options", SCREEN_OPTIONS, "options");
    for (int group = 0; group < GROUP_COUNT; group++) {
        choose(tour, setting_group_label(group), SCREEN_SETTINGS,
               string_format("settings-%d", group + 1).text);
        if (group == GROUP_CONTROLS) {
            choose(tour, "Keys and buttons", SCREEN_BINDINGS, "bindings");
            choose(tour, "Take over", SCREEN_CAPTURE, "capture");
            driver_tick(driver, 5 * TICKS_PER_SECOND);
            driver_back(driver);
        }
        driver_back(driver);
    }
    driver_back(driver);
}

static void see_first_island(Tour *tour) {
    Driver *driver = &tour->driver;
    choose(tour, "Play", SCREEN_MODES, "modes");
    choose(tour, "One island", SCREEN_ISLANDS, "islands-new");
    driver_choose(driver, "1");
    driver_tick(driver, 20);
    visit(tour, SCREEN_PLAY, "arrival");
    const MatchState *state = &app_match(driver->app)->state;
    while (state->prompt == PROMPT_NONE && state->result == RESULT_NONE) {
        driver_tick(driver, 1);
    }
    visit(tour, SCREEN_PLAY, "prompt");
    while (state->last_catch.at == 0 && state->result == RESULT_NONE) {
        driver_tick(driver, 1);
    }
    visit(tour, SCREEN_PLAY, "catch");
    driver_pause(driver);
    visit(tour, SCREEN_PAUSE, "pause");
    driver_choose(driver, "Resume");
    while (state->result == RESULT_NONE) {
        driver_tick(driver, 1);
    }
    driver_tick(driver, 20);
    visit(tour, SCREEN_PLAY, "victory");
    driver_finish(driver);
    visit(tour, SCREEN_RESULTS, "results-won");
    driver_choose(driver, "Title");
}

static void see_seed_and_defeat(Tour *tour) {
    Driver *driver = &tour->driver;
    driver_choose(driver, "Play");
    choose(tour, "One island", SCREEN_ISLANDS, "islands");
    driver_choose(driver, "Seed");
    driver_choose(driver, "4");
    choose(tour, "2", SCREEN_SEED, "seed");
    driver_choose(driver, "Done");
    driver->skill = SKILL_IDLE;
    driver_choose(driver, "2");
    assert_int_equal(app_match(driver->app)->state.seed, 42);
    while (app_match(driver->app)->state.result == RESULT_NONE) {
        driver_tick(driver, 1);
    }
    driver_tick(driver, 20);
    visit(tour, SCREEN_PLAY, "defeat");
    driver_finish(driver);
    visit(tour, SCREEN_RESULTS, "results-lost");
    driver_choose(driver, "Retry");
    driver_tick(driver, 100);
    driver_pause(driver);
}

static void see_ending(Tour *tour) {
    Driver *driver = &tour->driver;
    visit(tour, SCREEN_OFFER, "offer");
    choose(tour, "Not now", SCREEN_TITLE, "title-continue");
    app_shared(driver->app)->progress->islands_won = ISLAND_COUNT - 1;
    driver->skill = SKILL_CAREFUL;
    choose(tour, "Play", SCREEN_MODES, "modes-onward");
    choose(tour, "Onward", SCREEN_REPLACE, "replace");
    driver_choose(driver, "Start new");
    driver_finish(driver);
    visit(tour, SCREEN_RESULTS, "results-campaign");
    choose(tour, "Continue", SCREEN_ENDING, "ending-1");
    for (int scene = 2; scene <= 4; scene++) {
        choose(tour, "Next", SCREEN_ENDING, string_format("ending-%d", scene).text);
    }
    driver_choose(driver, "The end");
    notices_warn(&app_shared(driver->app)->notices,
                 "Cannot write progress.ini: No space left on device");
    visit(tour, SCREEN_TITLE, "warning");
}

/* With every overlay on. */
static void see_replays(Tour *tour) {
    Driver *driver = &tour->driver;
    for (Setting setting = SETTING_SPLITS; setting <= SETTING_READOUT; setting++) {
        app_shared(driver->app)->settings->values[setting] = 1;
    }
    choose(tour, "Replays", SCREEN_REPLAYS, "replays");
    choose(tour, "Red Mesa", SCREEN_REPLAY, "replay-unfinished");
    driver_back(driver);
    choose(tour, "Greenholm", SCREEN_REPLAY, "replay");
    driver_choose(driver, "Watch");
    driver_tick(driver, 2 * TICKS_PER_SECOND);
    visit(tour, SCREEN_WATCH, "watch-playing");
    driver_press(driver, driver->device == DEVICE_PAD ? PAD_B : KEY_ESCAPE);
    driver_choose(driver, "Greenholm");
    choose(tour, "Greenholm", SCREEN_WATCH_MENU, "watch-menu");
    choose(tour, "Take over", SCREEN_TOOLS, "tools");
    driver_choose(driver, "Save");
    driver_choose(driver, driver->device == DEVICE_TOUCH ? "Resume" : "Freeze");
    driver_tick(driver, 2 * TICKS_PER_SECOND);
    visit(tour, SCREEN_PLAY, "frozen");
    driver_pause(driver);
    driver_choose(driver, "More");
    driver_choose(driver, "To the title");
}

static void see_practice_and_race(Tour *tour) {
    Driver *driver = &tour->driver;
    driver_choose(driver, "Play");
    driver_choose(driver, "Practice");
    choose(tour, "Start at wave", SCREEN_ISLANDS, "practice-islands");
    driver_choose(driver, "5");
    driver_choose(driver, "Start new");
    driver_tick(driver, 3 * TICKS_PER_SECOND);
    visit(tour, SCREEN_PLAY, "practice");
    driver_pause(driver);
    driver_choose(driver, "More");
    driver_choose(driver, "To the title");

    driver->skill = SKILL_NORMAL;
    driver_choose(driver, "Play");
    driver_choose(driver, "One island");
    driver_choose(driver, "1");
    driver_choose(driver, "Start new");
    while (app_shared(driver->app)->session.split_count < 2 && app_playing(driver->app)) {
        driver_tick(driver, 1);
    }
    driver_tick(driver, 8 * TICKS_PER_SECOND);
    visit(tour, SCREEN_PLAY, "race");
    driver_finish(driver);
    visit(tour, SCREEN_RESULTS, "results-splits");
    choose(tour, "Splits", SCREEN_SPLITS, "splits");
}

uint32_t tour_run(Device device, TourStop *stop, void *user) {
    Tour tour = {{.device = device, .piloted = true, .skill = SKILL_CAREFUL}, stop, user, 0};
    Driver *driver = &tour.driver;
    Path folder = driver_make_folder();
    driver_open(driver, (AppOptions){.folder = folder.text});
    driver_tick(driver, 4 * TICKS_PER_SECOND);
    visit(&tour, SCREEN_TITLE, "title");
    see_help(&tour);
    see_options(&tour);
    see_first_island(&tour);
    see_seed_and_defeat(&tour);
    driver_choose(driver, "Save and quit");
    assert_true(app_requests(driver->app).quit);
    driver_close(driver);

    driver_open(driver, (AppOptions){.folder = folder.text});
    see_ending(&tour);
    Run run = store_last_run(app_shared(driver->app)->store);
    Path replay = store_run_path(app_shared(driver->app)->store, run.folder, &run.name);
    driver_close(driver);

    driver_open(driver, (AppOptions){APP_START_WATCH, .replay_path = replay.text, .paused = true,
                                     .tick = 3000});
    visit(&tour, SCREEN_WATCH, "watch");
    driver_close(driver);

    driver_open(driver, (AppOptions){.folder = folder.text});
    see_replays(&tour);
    see_practice_and_race(&tour);
    driver_close(driver);
    driver_remove_folder(&folder);
    return tour.seen;
}
