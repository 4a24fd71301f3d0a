/* settings.ini on disk, with an editor, a second game and a power cut at work on it. */
#include "save/disk.h"

#include "os/system.h"

#include <signal.h>
#include <sys/resource.h>

static void set(Store *store, Setting setting, int32_t value) {
    store_settings(store)->values[setting] = value;
    store_save_settings(store);
    store_flush(store);
}

static void set_and_close(Setting setting, int32_t value) {
    Store *store = open_store();
    set(store, setting, value);
    store_close(store);
}

/* Fails the test if the settings load with a warning. */
static Settings load(void) {
    Store *store = open_store();
    Settings settings = *store_settings(store);
    Error warning;
    if (store_warning(store, &warning)) {
        fail_msg("%s", warning.message);
    }
    store_close(store);
    return settings;
}

TEST(a_typing_mistake_stays_in_place_to_be_mended) {
    write_string("settings.ini", "# mine\nmusic = 3\ndash = Shift\neffects = 1\n");
    Store *store = open_store();
    assert_int_equal(store_settings(store)->values[SETTING_EFFECTS_VOLUME], 1);
    assert_warns_once(store, "settings.ini:3: no key or button is called \"Shift\"");
    set(store, SETTING_MUSIC_VOLUME, 4);
    store_close(store);
    assert_file_is("settings.ini", "# mine\nmusic = 4\ndash = Shift\neffects = 1\n");
}

TEST(the_bindings_may_be_deleted_and_a_switch_added_at_the_end) {
    set_and_close(SETTING_MUSIC_VOLUME, 2);
    Text text = read_file("settings.ini");
    char edited[4096];
    snprintf(edited, sizeof edited, "%sfull_screen = on\n", text.bytes);
    write_string("settings.ini", edited);
    assert_true(load().values[SETTING_FULL_SCREEN]);
    size_t size = (size_t)(strstr(text.bytes, "[Bindings]") - text.bytes);
    for (size_t endings = 0; endings <= 2; endings++) {
        write_file("settings.ini", text.bytes, size - endings);
        assert_int_equal(load().values[SETTING_MUSIC_VOLUME], 2);
    }
    file_release(&text);
}

TEST(a_save_keeps_what_an_editor_or_another_game_wrote_meanwhile) {
    write_string("settings.ini", "music = 3\n");
    Store *first = open_store();
    write_string("settings.ini", "music = 5 # typed\n");
    set_and_close(SETTING_SHAKE, 0);
    set(first, SETTING_GHOST, 1);
    assert_file_is("settings.ini", "music = 5 # typed\nshake = off\nghost = on\n");
    set_and_close(SETTING_GHOST, 0);
    set(first, SETTING_SPLITS, 1);
    store_close(first);
    assert_file_is("settings.ini", "music = 5 # typed\nshake = off\nghost = off\nsplits = on\n");
}

/* A power cut zeroes bytes, or cuts the file at a sector or within a word. */
TEST(a_torn_file_gives_way_to_the_backup_and_is_kept) {
    set_and_close(SETTING_LIVESPLIT_PORT, 1234);
    Settings good = load();
    Text whole = read_file("settings.ini");
    char *bytes = malloc(whole.size);
    for (size_t i = 0; i < 3 * whole.size; i++) {
        size_t at = i / 3;
        bool in_word = at > 0 && whole.bytes[at - 1] > ' ' && whole.bytes[at] > ' ';
        if (i % 3 == 0 && at % 512 != 0 && !in_word) {
            continue;
        }
        memcpy(bytes, whole.bytes, whole.size);
        memset(bytes + at, 0, i % 3 == 1 ? 1 : whole.size - at);
        write_file("settings.ini", bytes, i % 3 == 0 ? at : whole.size);
        Store *store = open_store();
        assert_true(memcmp(store_settings(store), &good, sizeof good) == 0);
        assert_warns_once(store, "Using the backup");
        store_close(store);
    }
    set_and_close(SETTING_GHOST, 1);
    assert_int_equal(load().values[SETTING_LIVESPLIT_PORT], 1234);
    assert_true(system_exists(path_join(&folder, "settings.ini.damaged-1").text));
    free(bytes);
    file_release(&whole);
}

TEST(a_change_that_could_not_be_written_goes_with_the_next_save) {
    write_string("settings.ini", "music = 3 # a comment\n");
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    Store *store = open_store();
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, limit.rlim_max});
    set(store, SETTING_MUSIC_VOLUME, 9);
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_warns_once(store, "Not saving");
    store_save_settings(store);
    store_close(store);
    assert_file_is("settings.ini", "music = 9 # a comment\n");
}

TEST(a_newer_games_file_is_read_and_left_alone) {
    static const char NEWER[] = "version = 3\nmoons = 3\nmusic = 1\n";
    write_string("settings.ini", NEWER);
    set_and_close(SETTING_GHOST, 1);
    assert_file_is("settings.ini", NEWER);
    Store *store = open_store();
    const int32_t *values = store_settings(store)->values;
    assert_true(values[SETTING_MUSIC_VOLUME] == 1 && values[SETTING_GHOST]);
    assert_warns_once(store, "newer");
    store_close(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_DISK(a_typing_mistake_stays_in_place_to_be_mended),
        ON_DISK(the_bindings_may_be_deleted_and_a_switch_added_at_the_end),
        ON_DISK(a_save_keeps_what_an_editor_or_another_game_wrote_meanwhile),
        ON_DISK(a_torn_file_gives_way_to_the_backup_and_is_kept),
        ON_DISK(a_change_that_could_not_be_written_goes_with_the_next_save),
        ON_DISK(a_newer_games_file_is_read_and_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
