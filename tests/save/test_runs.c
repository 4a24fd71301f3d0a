#include "app/session.h"
#include "save/disk.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static const MatchSetup SETUP = {MODE_ENDLESS, 5, 4294967295U, 0};

static Recorder *recorder;

static int make_recorder(void **fixture) {
    (void)fixture;
    static Match match;
    Rules rules;
    ruleset_load(&rules, RULESET_CLASSIC);
    match_start(&match, &rules, SETUP);
    recorder = recorder_create(&match, (ReplaySink){0}, 0);
    return !recorder;
}

static int free_recorder(void **fixture) {
    (void)fixture;
    recorder_destroy(recorder);
    return 0;
}

static Run record(Store *store, RunFolder where, int64_t now) {
    store_run_begin(store, recorder, now);
    store_run_end(store, recorder, RESULT_LOST, 77, where);
    store_save_progress(store);
    return store_last_run(store);
}

TEST(a_run_holds_what_was_appended_and_is_listed_with_its_facts) {
    Store *store = open_store();
    store_run_begin(store, recorder, 1801439999);
    store_run_append(store, "rewound away", 12);
    store_run_restart(store);
    store_run_append(store, "one ", 4);
    store_run_append(store, "two", 3);
    store_flush(store);
    assert_file_is("runs/recent/000001-20270131-235959-endless-5-4294967295.fwr", "one two");
    store_run_end(store, recorder, RESULT_LOST, 77, FOLDER_BEST);
    RunList list = store_list_runs(store, FOLDER_COUNT);
    assert_int_equal(list.count, 1);
    Run run = run_list_at(&list, 0);
    assert_true(run.ended && run.result == RESULT_LOST && run.ticks == 77 &&
                run.folder == FOLDER_BEST);
    assert_true(run.setup.seed == SETUP.seed && run.date == 20270131 && run.clock == 235959);
    assert_string_equal(run.name.text, "000001-20270131-235959-endless-5-4294967295-lost-77.fwr");
    run_list_free(&list);
    store_close(store);
}

TEST(only_the_oldest_attempts_are_pruned_whatever_the_clock_says) {
    Store *store = open_store();
    record(store, FOLDER_BEST, 0);
    Run liked = record(store, FOLDER_RECENT, 0);
    store_move_run(store, &liked, FOLDER_SAVED);
    store_flush(store);
    write_string("runs/recent/from a friend.FWR", "");
    write_string("runs/recent/._from a friend.fwr", "");
    for (int32_t number = 3; number < RUNS_RECENT_MAX + 10; number++) {
        Run run = {.number = number, .date = 20300000 - number, .setup = SETUP, .ended = true};
        write_string(path_format("runs/recent/%s", run_name(&run).text).text, "");
    }
    store_close(store);

    store = open_store();
    assert_int_equal(record(store, FOLDER_RECENT, 0).number, RUNS_RECENT_MAX + 10);
    RunList list = store_list_runs(store, FOLDER_COUNT);
    assert_int_equal(list.count, RUNS_RECENT_MAX + 3);
    assert_int_equal(list.entries[RUNS_RECENT_MAX - 1].number, 11);
    assert_int_equal(list.entries[RUNS_RECENT_MAX].folder, FOLDER_SAVED);
    assert_int_equal(list.entries[RUNS_RECENT_MAX + 1].folder, FOLDER_BEST);
    assert_string_equal(list.entries[RUNS_RECENT_MAX + 2].name, "from a friend.FWR");
    run_list_free(&list);
    store_close(store);
}

TEST(release_1_saved_a_match_unless_the_next_number_follows_it) {
    Store *store = open_store();
    Run run = record(store, FOLDER_RECENT, 0);
    assert_false(store_saved_match(store, &run));
    write_string("runs/recent/000002-20270101-000000-island-1-1.fwr", "");
    write_string("runs/recent/000900-20270101-000000-island-1-1-won-5.fwr", "");
    assert_true(store_saved_match(store, &run) && run.number == 2);
    write_string("runs/recent/000003-20270101-000000-island-1-1-left-5.fwr", "");
    assert_false(store_saved_match(store, &run));
    store_close(store);
}

static struct stat last_synced; /* This is the last replay, as long as nothing else is as large. */

/* In place of the C library's, whose parameter has a reserved name. */
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int fsync(int descriptor) {
    struct stat file;
    int status = fstat(descriptor, &file);
    last_synced = S_ISREG(file.st_mode) && file.st_size > 1000 ? file : last_synced;
    return status;
}

TEST(a_resumed_match_is_on_the_disk_again_before_play_goes_on) {
    static Session session;
    Rules rules;
    Error error;
    rules_built_in(&rules);
    AppTime time = {0};
    session_open(&session, open_store(), &time, true);
    assert_true(session_start(&session, &rules, SETUP, &error));
    for (int tick = 0; tick < 200; tick++) {
        session_tick(&session, (Command){0});
    }
    session_close(&session);
    store_close(session.store);

    struct stat file;
    session = (Session){0};
    session_open(&session, open_store(), &time, true);
    assert_true(session.has_saved);
    assert_true(session_resume(&session, session.saved, &error));
    Run run = store_last_run(session.store);
    assert_int_equal(run.number, 2);
    assert_int_equal(stat(store_run_path(session.store, run.folder, &run.name).text, &file), 0);
    assert_true(last_synced.st_ino == file.st_ino && last_synced.st_size == file.st_size);
    session_close(&session);
    store_close(session.store);
}

/* A pipe that nobody reads is the slowest card of all. The alarm ends a test that hangs. */
TEST(a_stalled_disk_never_holds_up_the_game) {
    static char bytes[1 << 16];
    Path pipe = path_join(&folder, "pipe");
    assert_int_equal(mkfifo(pipe.text, 0600), 0);
    int reader = open(pipe.text, O_RDWR);
    Store *store = open_store();
    Error error;
    assert_true(store_copy_runs_to(store, pipe.text, &error));
    alarm(60);
    store_run_begin(store, recorder, 0);
    for (int i = 0; i < 32; i++) {
        store_run_append(store, bytes, sizeof bytes);
    }
    store_run_end(store, recorder, RESULT_WON, 1, FOLDER_RECENT);
    store_save_progress(store);
    for (ssize_t left = 32 * sizeof bytes; left > 0;) {
        left -= read(reader, bytes, sizeof bytes);
    }
    assert_false(store_warning(store, &error));
    store_close(store);
    alarm(0);
    close(reader);
}

TEST(a_new_path_never_names_an_old_file) {
    Store *store = open_store();
    Path path;
    assert_true(store_new_path(store, "screenshots", "png", &path));
    write_string("screenshots/0001.png", "");
    assert_true(store_new_path(store, "screenshots", "png", &path));
    assert_contains(path.text, "/screenshots/0002.png");
    store_close(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_DISK(a_run_holds_what_was_appended_and_is_listed_with_its_facts),
        ON_DISK(only_the_oldest_attempts_are_pruned_whatever_the_clock_says),
        ON_DISK(release_1_saved_a_match_unless_the_next_number_follows_it),
        ON_DISK(a_resumed_match_is_on_the_disk_again_before_play_goes_on),
        ON_DISK(a_stalled_disk_never_holds_up_the_game),
        ON_DISK(a_new_path_never_names_an_old_file),
    };
    return cmocka_run_group_tests(tests, make_recorder, free_recorder);
}
