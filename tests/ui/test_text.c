#include "match/enemies/ability.h"
#include "ui/enemy_guide.h"
#include "ui/labels.h"
#include "ui/ui_canvas.h"

#include "support/test.h"

#include <string.h>

static Font font;

/* A named icon takes two of these codes, and the others are free. */
static bool is_unused(int code) {
    return code >= ICON_NAME_START[0] && code < ICON_DOT[0] && code != ICON_LURE[0];
}

TEST(every_printable_character_and_icon_has_its_own_shape) {
    for (int code = 1; code < GLYPH_COUNT; code++) {
        if (code == '\n' || code == ' ' || code == ACCENT[0] || is_unused(code)) {
            continue;
        }
        const Glyph *glyph = font_glyph(&font, FACE_PLAIN, (char)code);
        assert_true(glyph->height > 0);
        for (int other = 1; other < code; other++) {
            assert_memory_not_equal(glyph, font_glyph(&font, FACE_PLAIN, (char)other),
                                    sizeof *glyph);
        }
    }
}

TEST(capitals_are_seven_high_and_figures_have_one_width) {
    for (Typeface face = 0; face < FACE_COUNT; face++) {
        for (int letter = 'A'; letter <= 'Z'; letter++) {
            assert_int_equal(font_glyph(&font, face, (char)letter)->height, 7);
        }
        for (int figure = '1'; figure <= '9'; figure++) {
            assert_int_equal(font_glyph(&font, face, (char)figure)->advance,
                             font_glyph(&font, face, '0')->advance);
        }
    }
}

TEST(lines_break_between_words_or_else_inside_one) {
    int width = font_width(&font, FACE_PLAIN, "stone falls", 11);
    assert_int_equal(font_break(&font, FACE_PLAIN, "stone falls down", width), 11);
    assert_int_equal(font_break(&font, FACE_PLAIN, "stone falls down", width - 1), 5);
    assert_int_equal(font_break(&font, FACE_PLAIN, "st\none", width), 2);
    assert_in_range(font_break(&font, FACE_PLAIN, "stonefallsdownwards", width), 10, 13);
    assert_int_equal(font_break(&font, FACE_PLAIN, "W", 0), 1);
}

TEST(a_letter_outside_ascii_is_one_question_mark) {
    assert_int_equal(font_width(&font, FACE_PLAIN, "Jos\xc3\xa9", 5),
                     font_width(&font, FACE_PLAIN, "Jos?", 4));
}

TEST(a_named_icon_is_one_glyph_that_is_never_split) {
    static const char TEXT[] = "a " ICON_NAMED("brute") " b";
    int icon_size = sizeof ICON_NAMED("brute") - 1;
    assert_int_equal(font_width(&font, FACE_PLAIN, TEXT + 2, icon_size), 9);
    assert_int_equal(font_fit(&font, FACE_PLAIN, TEXT + 2, 8), 0);
    assert_int_equal(font_fit(&font, FACE_PLAIN, TEXT + 2, 9), icon_size);
    assert_int_equal(font_break(&font, FACE_PLAIN, TEXT + 2, 0), icon_size);
    int width = font_width(&font, FACE_PLAIN, TEXT, sizeof TEXT - 1);
    assert_int_equal(font_break(&font, FACE_PLAIN, TEXT, width - 1), 1);
    assert_int_equal(font_width(&font, FACE_PLAIN, ICON_NAME_START "bru", 4),
                     font_width(&font, FACE_PLAIN, "bru", 3));
}

TEST(every_kind_of_enemy_has_its_icon_its_page_and_its_advice) {
    for (EnemyKind kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
        EnemyGuide guide = enemy_guide(kind);
        int32_t length = 0;
        assert_true(font_decode(&font, FACE_BOLD, guide.title, &length)->height > 0);
        assert_int_equal(length, strlen(ENEMY_NAMES[kind]) + 2);
        assert_true(strlen(guide.text) > 0 && !strchr(guide.text, '*'));
        for (Advice advice = 0; advice < (ENEMY_ABILITIES[kind]->roots ? ADVICE_COUNT : 1);
             advice++) {
            assert_true(guide.advice[advice][0] != 0 || kind == level_of(1)->newcomer);
        }
    }
}

TEST(times_and_numbers_read_as_people_write_them) {
    assert_string_equal(format_time(1).text, "0:00.01");
    assert_string_equal(format_time(125 * 60 + 30).text, "2:05.50");
    assert_string_equal(format_time(3600 * 60 - 1).text, "59:59.98");
    assert_string_equal(format_time(3725 * 60).text, "1:02:05.00");
    assert_string_equal(format_number(-100).text, "-100");
    assert_string_equal(format_number(0).text, "0");
    assert_string_equal(format_number(999).text, "999");
    assert_string_equal(format_number(1005).text, "1,005");
    assert_string_equal(format_number(INT32_MIN).text, "-2,147,483,648");
}

TEST(large_text_is_larger_wherever_the_layouts_still_fit) {
    for (int width = FRAME_WIDTH_MIN; width <= FRAME_WIDTH_MAX; width += 40) {
        for (int height = FRAME_HEIGHT_MIN; height <= FRAME_HEIGHT_MAX; height += 40) {
            UiCanvas normal = ui_canvas(&font, width, height, false, false);
            UiCanvas large = ui_canvas(&font, width, height, true, false);
            assert_true(large.width >= UI_WIDTH_MIN && large.height >= UI_HEIGHT_MIN);
            assert_true(large.scale >= normal.scale + (width >= 320 && height >= 240));
        }
    }
}

int main(void) {
    font_load(&font);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_printable_character_and_icon_has_its_own_shape),
        cmocka_unit_test(capitals_are_seven_high_and_figures_have_one_width),
        cmocka_unit_test(lines_break_between_words_or_else_inside_one),
        cmocka_unit_test(a_letter_outside_ascii_is_one_question_mark),
        cmocka_unit_test(a_named_icon_is_one_glyph_that_is_never_split),
        cmocka_unit_test(every_kind_of_enemy_has_its_icon_its_page_and_its_advice),
        cmocka_unit_test(times_and_numbers_read_as_people_write_them),
        cmocka_unit_test(large_text_is_larger_wherever_the_layouts_still_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
