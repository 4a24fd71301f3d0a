#include "save/disk.h"

#include "os/system.h"
#include "save/progress_format.h"

#include <signal.h>
#include <sys/resource.h>

static const MatchSetup SETUP = {MODE_ISLAND, 2, 4000000000U, 0};

static void win(Store *store, int32_t island) {

    progress_win_island(store_progress(store), island, MEDAL_SILVER);
    Record *record = progress_record(store_progress(store), RULESET_CLASSIC, SETUP);
    record_note_run(record,
                    &(RunOutcome){RESULT_WON, 900 - island, 50, false, 2, (int32_t[]){400, 899}});
    record->best_run = (RunName){"best.fwr"};
    store_settings(store)->values[SETTING_LIVESPLIT_PORT] = 1000 + island;
    store_settings(store)->bindings.controls[ACTION_TAKE_OVER][1] = KEY_F(10);
    store_save_progress(store);
    store_save_settings(store);
}

/* Cuts `name` short, zeroes one byte, and zeroes its tail, at every byte. */
static void check_every_damage(const char *name) {
    Store *good = open_store();
    win(good, 1);
    store_flush(good);
    Text whole = read_file(name);
    char *bytes = malloc(whole.size);
    for (size_t i = 0; i < 3 * whole.size; i++) {
        size_t at = i / 3;
        memcpy(bytes, whole.bytes, whole.size);
        memset(bytes + at, 0, i % 3 == 1 ? 1 : whole.size - at);
        write_file(name, bytes, i % 3 == 0 ? at : whole.size);
        Store *store = open_store();
        Buffer loaded = progress_write(store_progress(store));
        assert_string_equal(loaded.bytes, whole.bytes);
        buffer_free(&loaded);
        assert_true(memcmp(store_settings(store), store_settings(good), sizeof(Settings)) == 0);
        store_close(store);
    }
    free(bytes);
    file_release(&whole);
    store_close(good);
}

TEST(progress_survives_damage_at_any_byte) {
    check_every_damage("progress.ini");
}

TEST(progress_survives_damage_to_its_backup) {
    check_every_damage("progress.bak");
}

static void win_and_close(int32_t island) {
    Store *store = open_store();
    win(store, island);
    store_close(store);
}

static void assert_loads_islands_won(int32_t islands) {
    Store *store = open_store();
    assert_int_equal(store_progress(store)->islands_won, islands);
    store_close(store);
}

TEST(progress_survives_a_rename_that_lost_the_file) {
    win_and_close(3);
    assert_true(system_remove(path_join(&folder, "progress.ini").text));
    assert_loads_islands_won(3);
}

TEST(a_second_game_that_changed_nothing_writes_over_nothing) {
    Store *idle = open_store();
    win_and_close(3);
    store_save_progress(idle);
    store_close(idle);
    assert_loads_islands_won(3);
}

TEST(a_changed_digit_is_damage) {
    win_and_close(1);
    Text text = read_file("progress.ini");
    *strchr(strstr(text.bytes, "islands_won"), '1') = '5';
    write_file("progress.ini", text.bytes, text.size);
    file_release(&text);
    Store *store = open_store();
    assert_int_equal(store_progress(store)->islands_won, 1);
    assert_warns_once(store, "checksum");
    store_close(store);
}

TEST(each_damaged_file_is_kept) {
    win_and_close(1);
    write_string("progress.ini", "first");
    win_and_close(2);
    write_string("progress.ini", "second");
    write_string("progress.bak", "third");
    win_and_close(3);
    assert_file_is("progress.ini.damaged-1", "first");
    assert_file_is("progress.ini.damaged-2", "second");
    assert_file_is("progress.bak.damaged-1", "third");
    assert_loads_islands_won(3);
}

TEST(a_newer_games_files_are_left_alone_and_play_still_counts) {
    static const char NEWER[] = "version = 3\nmoons = 3\n";
    write_string("progress.ini", NEWER);
    Store *store = open_store();
    win(store, 4);
    assert_warns_once(store, "newer");
    store_close(store);
    assert_file_is("progress.ini", NEWER);
    assert_loads_islands_won(4);
}

static void use_everything(Store *store) {
    static Match match;
    Rules rules;
    rules_built_in(&rules);
    match_start(&match, &rules, SETUP);
    Recorder *recorder = recorder_create(&match, (ReplaySink){0}, 0);
    for (int32_t island = 2; island <= 3; island++) {
        store_run_begin(store, recorder, 0);
        store_run_append(store, "a line of a replay\n", 19);
        store_run_end(store, recorder, RESULT_WON, 10, FOLDER_BEST);
        win(store, island);
    }
    recorder_destroy(recorder);
    store_flush(store);
}

TEST(a_full_disk_warns_once_loses_nothing_and_saves_when_there_is_room) {
    win_and_close(1);
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    Store *store = open_store();
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, limit.rlim_max});
    use_everything(store);
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_warns_once(store, "Not saving: cannot write");
    assert_loads_islands_won(1);
    store_save_progress(store);
    store_close(store);
    assert_loads_islands_won(3);
}

static Store *open_with_home(const char *home) {
    unsetenv("FAULTWARDEN_HOME");
    unsetenv("XDG_CONFIG_HOME");
    setenv("XDG_DATA_HOME", "relative", 1);
    setenv("HOME", home, 1);
    return store_open(STORE_USER, NULL);
}

/* A folder under a file stands in for a read-only one, which root could write to. */
TEST(a_missing_or_unwritable_home_warns_once) {
    write_string("file", "");
    Path homes[] = {{""}, path_join(&folder, "file")};
    for (int i = 0; i < 2; i++) {
        Store *store = open_with_home(homes[i].text);
        use_everything(store);
        assert_int_equal(store_progress(store)->islands_won, 3);
        assert_warns_once(store, i == 0 ? "set HOME" : "Not a directory");
        store_close(store);
    }
}

static void assert_saves_to(Store *store, const char *settings, const char *progress) {
    win(store, 1);
    store_close(store);
    assert_true(system_exists(path_join(&folder, settings).text));
    assert_true(system_exists(path_join(&folder, progress).text));
}

TEST(files_go_to_the_xdg_folders_or_to_the_named_one) {
    assert_saves_to(open_with_home(folder.text), ".config/faultwarden/settings.ini",
                    ".local/share/faultwarden/progress.ini");
    setenv("XDG_CONFIG_HOME", path_join(&folder, "c").text, 1);
    setenv("XDG_DATA_HOME", path_join(&folder, "d").text, 1);
    assert_saves_to(store_open(STORE_USER, NULL), "c/faultwarden/settings.ini",
                    "d/faultwarden/progress.ini");
    setenv("FAULTWARDEN_HOME", path_join(&folder, "my \"jeu\" é/").text, 1);
    assert_saves_to(store_open(STORE_USER, NULL), "my \"jeu\" é/settings.ini",
                    "my \"jeu\" é/progress.ini");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_DISK(progress_survives_damage_at_any_byte),
        ON_DISK(progress_survives_damage_to_its_backup),
        ON_DISK(progress_survives_a_rename_that_lost_the_file),
        ON_DISK(a_second_game_that_changed_nothing_writes_over_nothing),
        ON_DISK(a_changed_digit_is_damage),
        ON_DISK(each_damaged_file_is_kept),
        ON_DISK(a_newer_games_files_are_left_alone_and_play_still_counts),
        ON_DISK(a_full_disk_warns_once_loses_nothing_and_saves_when_there_is_room),
        ON_DISK(a_missing_or_unwritable_home_warns_once),
        ON_DISK(files_go_to_the_xdg_folders_or_to_the_named_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
