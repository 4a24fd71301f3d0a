#include "app/tour/tour.h"

typedef struct {
    Driver driver;
    TourOptions options;
    uint32_t seen;
    Path replay; /* This is the campaign that the tour wins. */
} Tour;

static void visit(Tour *tour, ScreenId expected, const char *name) {
    Driver *driver = &tour->driver;
    driver_tick(driver, FADE_TICKS);
    driver_expect(driver, expected);
    if (!driver->failed) {
        tour->seen |= 1U << expected;
        tour->options.stop(driver, name, tour->options.user);
    }
}

static bool is_decided(App *app) {
    return app_match(app)->state.result != RESULT_NONE;
}

static bool has_prompt(App *app) {
    return app_match(app)->state.prompt != PROMPT_NONE || is_decided(app);
}

static bool has_caught(App *app) {
    return app_match(app)->state.last_catch.at != 0 || is_decided(app);
}

static bool has_two_splits(App *app) {
    return app_shared(app)->session.split_count >= 2 || !app_playing(app);
}

static bool aims_a_catch(App *app) {
    const MatchState *state = &app_match(app)->state;
    return (state->player.state == PLAYER_AIMING && state->aim.enemies > 0) || is_decided(app);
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
    } while (!driver->failed && app_top(driver->app)->subject != 0);
    driver_back(driver);
}

static void see_options(Tour *tour) {
    Driver *driver = &tour->driver;
    choose(tour, "Options", SCREEN_OPTIONS, "options");
    for (int group = 0; group < GROUP_COUNT; group++) {
        choose(tour, setting_group_label((SettingGroup)group), SCREEN_SETTINGS,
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
    driver_wait(driver, has_prompt);
    visit(tour, SCREEN_PLAY, "prompt");
    driver_wait(driver, has_caught);
    visit(tour, SCREEN_PLAY, "catch");
    driver_pause(driver);
    visit(tour, SCREEN_PAUSE, "pause");
    driver_choose(driver, "Resume");
    driver_wait(driver, is_decided);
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
    if (app_match(driver->app)->state.seed != 42) {
        driver_fail(driver, "the match lacks the seed that was typed");
    }
    driver_wait(driver, is_decided);
    driver_tick(driver, 20);
    visit(tour, SCREEN_PLAY, "defeat");
    driver_finish(driver);
    visit(tour, SCREEN_RESULTS, "results-lost");
    driver_choose(driver, "Retry");
    driver_tick(driver, 100);
    driver_pause(driver);
}

static void see_first_sitting(Tour *tour) {
    Driver *driver = &tour->driver;
    driver_tick(driver, 4 * TICKS_PER_SECOND);
    visit(tour, SCREEN_TITLE, "title");
    see_help(tour);
    see_options(tour);
    see_first_island(tour);
    see_seed_and_defeat(tour);
    driver_choose(driver, "Save and quit");
    if (!app_requests(driver->app).quit) {
        driver_fail(driver, "Save and quit did not quit");
    }
}

/* notices_warn would also print the warning, and nothing has really gone wrong. */
static void show_warning(Notices *notices) {
    notices_say(notices, ICON_WARNING " Cannot write progress.ini: No space left on device");
    notices->queue[notices->count - 1].warning = true;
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
    show_warning(&app_shared(driver->app)->notices);
    visit(tour, SCREEN_TITLE, "warning");
    Store *store = app_shared(driver->app)->store;
    Run run = store_last_run(store);
    tour->replay = store_run_path(store, run.folder, &run.name);
}

static void see_paused_replay(Tour *tour) {
    visit(tour, SCREEN_WATCH, "watch");
}

/* Every overlay is on from here. */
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
    driver_wait(driver, has_two_splits);
    driver_tick(driver, 8 * TICKS_PER_SECOND);
    visit(tour, SCREEN_PLAY, "race");
    driver_finish(driver);
    visit(tour, SCREEN_RESULTS, "results-splits");
    choose(tour, "Splits", SCREEN_SPLITS, "splits");
}

static bool has_left_play(App *app) {
    return app_top(app)->id != SCREEN_PLAY;
}

static void see_expedition(Tour *tour) {
    Driver *driver = &tour->driver;
    driver->skill = SKILL_CAREFUL;
    driver_choose(driver, "Play");
    choose(tour, "Expedition", SCREEN_EXPEDITION, "expedition");
    driver_choose(driver, "1");
    driver_wait(driver, has_left_play);
    driver_tick(driver, TICKS_PER_SECOND / 2);
    visit(tour, SCREEN_DESTINATION, "destination");
    choose(tour, "Mistwood", SCREEN_UPGRADE, "upgrade");
    driver_choose(driver, driver_page(driver).rows[1].label.text);
    driver_tick(driver, 20);
    visit(tour, SCREEN_PLAY, "arrival-twist");
    driver_pause(driver);
    choose(tour, "Upgrades", SCREEN_MODIFIERS, "modifiers");
    driver_back(driver);
    driver_back(driver);
    driver->skill = SKILL_IDLE;
    driver_finish(driver);
    visit(tour, SCREEN_RESULTS, "results-expedition");
}

static void see_last_sitting(Tour *tour) {
    see_replays(tour);
    see_practice_and_race(tour);
}

static void see_puzzles(Tour *tour) {
    Driver *driver = &tour->driver;
    driver_choose(driver, "Play");
    choose(tour, "Puzzles", SCREEN_PUZZLES, "puzzles");
    choose(tour, "Chapter 1", SCREEN_PUZZLES, "puzzles-chapter");
    driver_choose(driver, "7");
    driver_tick(driver, 20);
    visit(tour, SCREEN_PLAY, "puzzle-arrival");
    driver_tick(driver, TICKS_PER_SECOND);
    visit(tour, SCREEN_PLAY, "puzzle");
    driver_wait(driver, aims_a_catch);
    visit(tour, SCREEN_PLAY, "puzzle-aim");
    driver_pause(driver);
    visit(tour, SCREEN_PAUSE, "puzzle-pause");
    driver_choose(driver, "Resume");
    driver_wait(driver, is_decided);
    driver_tick(driver, 20);
    visit(tour, SCREEN_PLAY, "puzzle-victory");
    driver_tick(driver, 2 * TICKS_PER_SECOND);
    visit(tour, SCREEN_SOLVED, "solved");
    choose(tour, "Menu", SCREEN_PUZZLES, "puzzles-solved");
}

/* A sitting is one start of the game, up to its end. */
static void sit(Tour *tour, AppOptions options, void (*see)(Tour *tour)) {
    if (!tour->driver.failed && driver_start(&tour->driver, options)) {
        see(tour);
        driver_close(&tour->driver);
    }
}

bool tour_screens(TourOptions options, uint32_t *seen, Error *error) {
    Tour tour = {.driver = {.device = options.device,
                            .piloted = true,
                            .retries = true,
                            .skill = SKILL_CAREFUL},
                 .options = options};
    AppOptions at_home = {.folder = options.home};
    AppOptions watching = {APP_START_WATCH, .replay_path = tour.replay.text, .paused = true,
                           .tick = 30 * TICKS_PER_SECOND};
    sit(&tour, at_home, see_first_sitting);
    sit(&tour, at_home, see_ending);
    sit(&tour, watching, see_paused_replay);
    sit(&tour, at_home, see_last_sitting);
    sit(&tour, at_home, see_puzzles);
    sit(&tour, (AppOptions){0}, see_expedition);
    *seen = tour.seen;
    return !tour.driver.failed ||
           error_set(error, "the tour of the screens stopped: %s", tour.driver.error.message);
}
