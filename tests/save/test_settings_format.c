/* The text of settings.ini: reading it line by line, editing it, and upgrading version 1. */
#include "base/integer.h"
#include "base/random.h"
#include "os/files.h"
#include "save/settings_format.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static SettingsWarnings warnings;

static Text text_of(const char *string) {
    return (Text){"s.ini", string, strlen(string)};
}

static Settings read_text(Text text) {
    SettingsReading reading;
    Error error;
    warnings.count = 0;
    assert_true(settings_read(&reading, text, &warnings, &error));
    return reading.settings;
}

static Settings read_frozen(const char *path) {
    Text text;
    Error error;
    assert_true(file_read(&text, path, SETTINGS_SIZE_MAX, &error));
    Settings settings = read_text(text);
    assert_int_equal(warnings.count, 0);
    file_release(&text);
    return settings;
}

static void assert_bound(const Settings *settings, Action action, const char *names) {
    char found[200] = "";
    const Control *list = settings->bindings.controls[action];
    for (int i = 0; i < BINDING_MAX && list[i]; i++) {
        size_t used = strlen(found);
        snprintf(found + used, sizeof found - used, "%s%s", i ? " " : "",
                 control_name(list[i]).text);
    }
    assert_string_equal(found, names);
}

static void assert_reads_as(Buffer written, const Settings *settings) {
    Settings read = read_text((Text){"", written.bytes, written.size});
    assert_memory_equal(&read, settings, sizeof read);
    buffer_free(&written);
}

TEST(every_value_that_the_options_reach_reads_back) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        Settings settings;
        settings_default(&settings);
        for (int i = 0; i < 40; i++) {
            settings_step(&settings, setting, i < 15 ? 1 : -1);
            assert_reads_as(settings_write(&settings), &settings);
            assert_int_equal(warnings.count, 0);
        }
    }
}

TEST(settings_may_be_typed_as_people_type) {
    Settings settings = read_text(text_of("\xEF\xBB\xBF  MUSIC=2 ; quieter\r\n\r\n[ bindings ]\r\n"
                                          "Dash = tab, PADX\r\nshake = \"No\"\r\nghost: TRUE"));
    Settings expected;
    settings_default(&expected);
    expected.values[SETTING_MUSIC_VOLUME] = 2;
    expected.values[SETTING_SHAKE] = 0;
    expected.values[SETTING_GHOST] = 1;
    memcpy(expected.bindings.controls[ACTION_DASH], (Control[BINDING_MAX]){KEY_TAB, PAD_X},
           BINDING_MAX * sizeof(Control));
    assert_memory_equal(&settings, &expected, sizeof expected);
    assert_int_equal(warnings.count, 0);
}

TEST(a_bad_line_gets_a_warning_and_spoils_no_other) {
    static const char *const CASES[][2] = {
        {"dash = Shift", "s.ini:2: no key or button is called \"Shift\""},
        {"dash = Tab Pedal", "s.ini:2: no key or button is called \"Pedal\""},
        {"music = 11", "s.ini:2: music must be a whole number from 0 to 10, not \"11\""},
        {"presenter = gl", "must be auto, surface or texture, not \"gl\""},
        {"up = a b c d e f g h i j k l m", "at most 12"},
        {"livesplit_host = two words", "host name"},
        {"runner = Name#1234", "runner's name"},
        {"shaek = off", "s.ini:2: there is no setting called \"shaek\""},
        {"shake off", "s.ini:2: expected \"[section]\" or \"name = value\""},
        {"[Bindings", "s.ini:2: expected"},
        {"shake =\xC2\xA0off", "s.ini:2: the line has a no-break space"},
        {"version = two", "s.ini:2: version must be"},
    };
    Settings expected = read_text(text_of("music = 3\nghost = on\n"));
    assert_true(expected.values[SETTING_MUSIC_VOLUME] == 3 && expected.values[SETTING_GHOST]);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char text[200];
        snprintf(text, sizeof text, "music = 3\n%s\nghost = on\nwrong\n", CASES[i][0]);
        Settings settings = read_text(text_of(text));
        assert_memory_equal(&settings, &expected, sizeof expected);
        assert_int_equal(warnings.count, 2);
        assert_contains(warnings.list[0].message, CASES[i][1]);
        assert_contains(warnings.list[1].message, "s.ini:4: ");
    }
    read_text(text_of("a\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk\nl\nm\nn\n"));
    assert_contains(warnings.list[SETTINGS_WARNING_MAX - 1].message, "3 more bad lines");
}

TEST(a_line_holds_in_any_section) {
    Settings settings = read_text(
        text_of("[Sound]\nfull_screen = F10\ndash = Tab\n[Bindings]\nfull_screen = on\n"));
    assert_true(warnings.count == 0 && settings.values[SETTING_FULL_SCREEN]);
    assert_bound(&settings, ACTION_FULL_SCREEN, "F10");
    assert_bound(&settings, ACTION_DASH, "Tab");
    settings = read_text(text_of("full_screen = 1\n[Bindings]\nfull_screen = 0\n"));
    assert_true(settings.values[SETTING_FULL_SCREEN]);
    assert_bound(&settings, ACTION_FULL_SCREEN, "0");
}

TEST(an_edit_changes_only_the_values_that_changed) {
    Text text =
        text_of("\xEF\xBB\xBF# mine\r\nMusic=3 ; low\r\nshaek = off\r\n\r\n  effects: 2\r\n# end");
    Settings before = read_text(text);
    Settings after = before;
    after.values[SETTING_MUSIC_VOLUME] = 10;
    after.values[SETTING_GHOST] = 1;
    Buffer out = settings_edit(text, &before, &after);
    buffer_append(&out, "", 1);
    assert_string_equal(out.bytes, "\xEF\xBB\xBF# mine\r\nMusic=10 ; low\r\nshaek = off\r\n\r\n"
                                   "  effects: 2\r\nghost = on\r\n# end");
    buffer_free(&out);
}

TEST(any_edit_of_any_lines_reads_back) {
    static const char *const LINES[] = {"[Bindings]",          "[Sound]",        "version = 1",
                                        "version = 2",         "# note",         "music = 1",
                                        "music = 2 # b",       "dash = # none",  "dash = Shift",
                                        "dash = LeftAlt PadY", "lure = PadY",    "rewind = PadY",
                                        "full_screen = on",    "oops",           "full_screen = 1",
                                        "raise = PadL1",       "strike = \"V\"", ""};
    static const Control CONTROLS[] = {KEY_1, KEY_0, KEY_LETTER('V'), PAD_Y, PAD_LEFT_SHOULDER};
    Random random = random_stream(12, 1);
    for (int round = 0; round < 3000; round++) {
        Buffer file = {0};
        buffer_print(&file, "#");
        for (int i = random_between(&random, 0, 7); i > 0; i--) {
            buffer_print(&file, "\n%s", LINES[random_between(&random, 0, COUNT_OF(LINES) - 1)]);
        }
        Text text = {"", file.bytes, file.size};
        Settings before = read_text(text);
        int32_t bad_lines = warnings.count;
        Settings after = before;
        settings_step(&after, random_between(&random, 0, SETTING_BATTERY), 1);
        for (int i = random_between(&random, 0, 2); i > 0; i--) {
            Action action = random_between(&random, 0, ACTION_COUNT - 1);
            bindings_assign(&after.bindings, action, CONTROLS[random_between(&random, 0, 4)]);
        }
        assert_reads_as(settings_edit(text, &before, &after), &after);
        assert_int_equal(warnings.count, bad_lines);
        buffer_free(&file);
    }
}

TEST(the_first_versions_settings_open_whole) {
    static const int32_t VALUES[] = {
        3, 0, 1, 3, PRESENTER_TEXTURE, 1, 1, 0, 0, 1, 1, 0, 1, 40, 1, 1, 1, 1, 1, 16835};
    Settings settings = read_frozen("tests/frozen/settings-1.ini");
    assert_memory_equal(settings.values, VALUES, sizeof VALUES);
    assert_string_equal(settings.livesplit_host, "localhost");
    assert_bound(&settings, ACTION_STRIKE, "RightShift PadR2 Joy32 Mouse5");
    assert_bound(&settings, ACTION_DASH, "Key135");
    assert_bound(&settings, ACTION_FULL_SCREEN, "");
    assert_bound(&settings, ACTION_TAKE_OVER, "Insert");
    assert_bound(&settings, ACTION_LURE, "V Semicolon LeftShift PadR1 Joy5 Mouse4");
}

#define VERSION_1                                                                                  \
    "version = 1\n[Bindings]\nraise = X K LeftCtrl PadB PadL1 Joy2 MouseRight\n"                   \
    "rewind = Backspace PadY\n"

TEST(the_default_bindings_of_version_1_become_todays) {
    Settings expected;
    settings_default(&expected);
    const char *const files[] = {VERSION_1, "", "version = 2"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        Settings settings = read_text(text_of(files[i]));
        assert_memory_equal(&settings, &expected, sizeof expected);
    }
}

TEST(the_lure_takes_no_control_that_the_player_chose) {
    Settings settings = read_frozen("tests/frozen/release-1/player/settings.ini");
    assert_bound(&settings, ACTION_LURE, "C Semicolon LeftAlt PadR1 Joy5 Mouse4");

    settings = read_text(text_of(VERSION_1 "dash = LeftAlt PadY\n"));
    assert_bound(&settings, ACTION_DASH, "LeftAlt PadY");
    assert_bound(&settings, ACTION_LURE, "V Semicolon LeftShift PadX Joy5 Mouse4");
    assert_bound(&settings, ACTION_REWIND, "Backspace PadL1");

    settings = read_text(text_of(VERSION_1 "raise = PadL1\n"));
    assert_bound(&settings, ACTION_RAISE, "PadL1");
    assert_bound(&settings, ACTION_REWIND, "Backspace PadB");

    settings = read_text(text_of(VERSION_1 "rewind = PadY PadGuide\n"));
    assert_bound(&settings, ACTION_REWIND, "PadY PadGuide");
    assert_bound(&settings, ACTION_LURE, "V Semicolon LeftAlt PadR1 Joy5 Mouse4");

    settings = read_text(text_of("version = 2\nrewind = PadY\nlure = none\n"));
    assert_bound(&settings, ACTION_REWIND, "PadY");
    assert_bound(&settings, ACTION_LURE, "");
}

/* Rebinds as release 1's menu did, which lists every action but the lure. */
TEST(after_any_rebinding_in_version_1_the_lure_has_a_key_and_a_button_of_its_own) {
    Random random = random_stream(13, 1);
    for (int round = 0; round < 3000; round++) {
        Settings old;
        settings_default(&old);
        memset(old.bindings.controls[ACTION_LURE], 0, sizeof *old.bindings.controls);
        bindings_add(&old.bindings, ACTION_RAISE, PAD_LEFT_SHOULDER);
        old.bindings.controls[ACTION_REWIND][1] = PAD_Y;
        Action action = ACTION_UP;
        Control control = CONTROL_NONE;
        for (int i = random_between(&random, 1, 8); i > 0; i--) {
            action = random_between(&random, 0, ACTION_COUNT - 2);
            action += action >= ACTION_LURE;
            control = i % 2 ? random_between(&random, PAD_A, JOY_1 - 1)
                            : random_between(&random, KEY_A, KEY_SEMICOLON);
            bindings_assign(&old.bindings, action, control);
        }
        Bindings bindings = old.bindings;
        settings_upgrade_bindings(&bindings, ~(1U << ACTION_LURE), 1);
        for (Device device = DEVICE_KEYBOARD; device <= DEVICE_PAD; device++) {
            Control lure = bindings_first(&bindings, ACTION_LURE, device);
            assert_int_equal(bindings_actions(&bindings, lure), 1U << ACTION_LURE);
            for (Action other = 0; other < ACTION_FREEZE; other++) {
                Control first = bindings_first(&old.bindings, other, device);
                assert_true(!first || first == bindings_first(&bindings, other, device));
            }
        }
        /* Choosing a tool's default again leaves no trace in the file. */
        assert_true(input_has(bindings_actions(&bindings, control), action) ||
                    action >= ACTION_FREEZE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_value_that_the_options_reach_reads_back),
        cmocka_unit_test(settings_may_be_typed_as_people_type),
        cmocka_unit_test(a_bad_line_gets_a_warning_and_spoils_no_other),
        cmocka_unit_test(a_line_holds_in_any_section),
        cmocka_unit_test(an_edit_changes_only_the_values_that_changed),
        cmocka_unit_test(any_edit_of_any_lines_reads_back),
        cmocka_unit_test(the_first_versions_settings_open_whole),
        cmocka_unit_test(the_default_bindings_of_version_1_become_todays),
        cmocka_unit_test(the_lure_takes_no_control_that_the_player_chose),
        cmocka_unit_test(
            after_any_rebinding_in_version_1_the_lure_has_a_key_and_a_button_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
