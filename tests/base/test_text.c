#include "base/ini_text.h"
#include "support/test.h"

#include <string.h>

static bool take_speed(void *user, const IniEntry *entry, Error *error) {
    if (!slice_is(entry->section, "player") || !slice_is(entry->key, "speed")) {
        return error_set(error, "unknown name");
    }
    return slice_number(entry->value, "speed", 1, 99, user, error);
}

static bool read_speed(const char *bytes, int64_t *speed, Error *error) {
    return ini_text_read((Text){"a.ini", bytes, strlen(bytes)}, take_speed, speed, error);
}

TEST(files_read_the_same_however_they_were_saved) {
    const char *files[] = {
        "[player]\nspeed = 42\n",
        "\xEF\xBB\xBF[player]\r\nspeed=42",
        "[player]\rspeed = 42\r",
        "\n  [ Player ]  \n\n\tSPEED = +42  # fast\n",
        "[player]\nspeed = 1\n    speed = 42 ; indented\n",
    };
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        int64_t speed = 0;
        Error error;
        assert_true(read_speed(files[i], &speed, &error));
        assert_int_equal(speed, 42);
    }
}

TEST(errors_name_the_line_and_the_cause) {
    const char *cases[][2] = {
        {"[player]\r\n\r\nspeed = 100", "a.ini:3: speed must be a whole number from 1 to 99"},
        {"[player]\nspeed = 99999999999999999999999", "a.ini:2: speed must be"},
        {"[player]\nspeed = 1 2", "not \"1 2\""},
        {"[player]\nspeed =", "not \"\""},
        {"[player]\nspeed\nspeed = 0", "a.ini:2: expected"},
        {"[player]\nspeed\xC2\xA0= 1", "a.ini:2: the line has a no-break space"},
        {"\xFF\xFE[", "UTF-16"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        int64_t speed = 0;
        Error error;
        assert_false(read_speed(cases[i][0], &speed, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(a_refused_choice_lists_the_words) {
    static const char *const WORDS[] = {"red", "green", "blue"};
    int32_t index = 0;
    Error error;
    assert_true(slice_choice(slice_of("BLUE"), "colour", WORDS, 3, &index, &error));
    assert_false(slice_choice(slice_of("blu"), "colour", WORDS, 3, &index, &error));
    assert_int_equal(index, 2);
    assert_string_equal(error.message, "colour must be red, green or blue, not \"blu\"");
}

TEST(sizes_and_hex_numbers_are_read_whole_or_refused) {
    int32_t width = 0;
    int32_t height = 0;
    uint32_t number = 0;
    assert_true(slice_size(slice_of("320X240"), 320, 240, &width, &height));
    assert_true(width == 320 && height == 240);
    assert_true(slice_hex((Slice){"c0FFee99", 6}, 6, &number));
    assert_int_equal(number, 0xC0FFEE);
    const char *refused[] = {"", "320", "320x", "x240", "321x240", "0x1234", "1x1x1", "+12345"};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++) {
        assert_false(slice_size(slice_of(refused[i]), 320, 240, &width, &height));
        assert_false(slice_hex(slice_of(refused[i]), 6, &number));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_read_the_same_however_they_were_saved),
        cmocka_unit_test(errors_name_the_line_and_the_cause),
        cmocka_unit_test(a_refused_choice_lists_the_words),
        cmocka_unit_test(sizes_and_hex_numbers_are_read_whole_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
