/* An app with a folder of its own, and a bot's win of island 1 to watch or race. */
#pragma once

#include "match/state/digest.h"
#include "os/files.h"
#include "save/replay_file.h"
#include "support/driver.h"
#include "support/script.h"
#include "support/test.h"

#define RIGGED(test) cmocka_unit_test_setup_teardown(test, rig_up, rig_down)

enum { RIG_TICKS_MAX = 10 * 60 * TICKS_PER_SECOND };

static const MatchSetup COURSE = {MODE_ISLAND, 1, 1, 0};

static Driver driver;
static Path home, won_path;

/* From straight playback of the win. */
static struct {
    Script script;
    int length, split_count;
    Split splits[WAVE_MAX];
    uint64_t hashes[RIG_TICKS_MAX + 1]; /* these two by state.now */
    Vec2 places[RIG_TICKS_MAX + 1];
} won;

static inline int record_win(void **fixture) {
    (void)fixture;
    won.script = script_record(NULL, COURSE, RIG_TICKS_MAX);
    Replay replay;
    script_parse(&won.script, &replay);
    assert_int_equal(replay.claimed.result, RESULT_WON);
    Match match;
    match_start(&match, &replay.rules, COURSE);
    for (; won.length < replay.tick_count; won.length++) {
        match_tick(&match, replay.commands[won.length]);
        won.hashes[won.length + 1] = state_digest(&match.state).whole;
        won.places[won.length + 1] = match.state.player.position;
        Split split;
        if (split_of_tick(&match.state, &split)) {
            won.splits[won.split_count++] = split;
        }
    }
    replay_free(&replay);
    return 0;
}

static inline int forget_win(void **fixture) {
    (void)fixture;
    script_free(&won.script);
    return 0;
}

static inline void write_text(const Path *path, const char *bytes, size_t size) {
    Error error;
    assert_true(path_make_folders(path, &error) && file_write(path->text, bytes, size, &error));
}

static inline int rig_up(void **fixture) {
    (void)fixture;
    driver = (Driver){.device = DEVICE_PAD, .skill = SKILL_CAREFUL};
    home = driver_make_folder();
    won_path = path_join(&home, "won.fwr");
    write_text(&won_path, won.script.bytes, won.script.size);
    return 0;
}

static inline int rig_down(void **fixture) {
    (void)fixture;
    if (driver.app) {
        driver_close(&driver);
    }
    driver_remove_folder(&home);
    return 0;
}

/* Closes the app that was open. */
static inline void open_app(AppOptions options) {
    if (driver.app) {
        driver_close(&driver);
        driver.app = NULL;
    }
    options.folder = home.text;
    driver_open(&driver, options);
}

static inline void watch_paused_at(int tick) {
    open_app(
        (AppOptions){APP_START_WATCH, .replay_path = won_path.text, .paused = true, .tick = tick});
}

static inline const MatchState *state(void) {
    return &app_match(driver.app)->state;
}

static inline uint64_t hash(void) {
    return state_digest(state()).whole;
}

static inline void hold(Control control, bool down) {
    app_event(driver.app, &(InputEvent){.kind = down ? INPUT_PRESS : INPUT_RELEASE, .id = control});
}

/* Of the run that last ended, from its file. Free it with replay_free. */
static inline Replay last_run_verified(void) {
    RunList list = store_list_runs(app_shared(driver.app)->store, FOLDER_COUNT);
    Run run = run_list_at(&list, !run_list_at(&list, 0).ended);
    run_list_free(&list);
    Replay replay;
    Error error;
    assert_true(replay_load(
        &replay, store_run_path(app_shared(driver.app)->store, run.folder, &run.name).text,
        &error));
    Verdict verdict;
    assert_true(replay_verify(&verdict, &replay, NULL, NULL));
    assert_int_equal(verdict.status, VERDICT_OK);
    assert_int_equal(verdict.outcome.assisted, replay_assisted(&replay));
    verdict_free(&verdict);
    return replay;
}

#define assert_screen(name) assert_string_equal(driver_screen(&driver), name)

/* The match has run this many ticks, and is as the win was then. */
#define assert_at(ticks)                                                                           \
    do {                                                                                           \
        assert_int_equal(state()->now, ticks);                                                     \
        assert_int_equal(hash(), won.hashes[ticks]);                                               \
    } while (0)

#define assert_nothing_earned()                                                                    \
    assert_memory_equal(app_shared(driver.app)->progress, &(Progress){0}, sizeof(Progress))
