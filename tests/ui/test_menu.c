#include "ui/menu.h"

#include "support/test.h"

static Font font;
static UiCanvas ui;
static Page page;
static Menu menu;

static int open_page(void **fixture) {
    (void)fixture;
    font_load(&font);
    ui = ui_canvas(&font, 640, 480, false, false);
    page = (Page){.width = 200};
    menu = (Menu){0};
    return 0;
}

static MenuEvent step(MenuInput input) {
    return menu_step(&menu, &page, &ui, input);
}

static MenuEvent click(int x, int y) {
    return step((MenuInput){.clicked = true, .x = x * ui.scale, .y = y * ui.scale});
}

static Layout lay_out(void) {
    Layout layout;
    menu_lay_out(&menu, &page, &ui, &layout);
    return layout;
}

TEST(the_selection_goes_round_and_passes_over_facts) {
    page_fact(&page, "Time", "1:00");
    page_button(&page, 1, "One");
    page_fact(&page, "Score", "5");
    page_button(&page, 2, "Two")->disabled = true;
    assert_int_equal(step((MenuInput){.accept = true}).id, 1);
    assert_int_equal(step((MenuInput){.down = 1}).id, 2);
    assert_int_equal(step((MenuInput){.accept = true}).response, RESPONSE_REFUSED);
    assert_int_equal(step((MenuInput){.down = 1}).id, 1);
    assert_int_equal(step((MenuInput){.down = -1}).id, 2);
}

TEST(a_shared_line_remembers_its_column) {
    for (int id = 0; id < 5; id++) {
        page_add(&page, ROW_CARD, id, "", "")->beside = id > 0;
    }
    page_button(&page, 9, "Seed");
    assert_int_equal(step((MenuInput){.right = -1}).id, 4);
    assert_int_equal(step((MenuInput){.right = -1}).id, 3);
    assert_int_equal(step((MenuInput){.down = 1}).id, 9);
    assert_int_equal(step((MenuInput){.down = -1}).id, 3);
}

TEST(a_choice_steps_either_way_by_key_or_by_its_arrows) {
    Row *row = page_add(&page, ROW_CHOICE, 7, "Scale", "2");
    assert_int_equal(step((MenuInput){.right = -1}).step, -1);
    assert_int_equal(step((MenuInput){.accept = true}).step, 1);
    Rect value = menu_value_box(&ui, row, lay_out().rows[0]);
    MenuEvent event = click(value.left + 1, value.top + 4);
    assert_int_equal(event.response, RESPONSE_CHOSEN);
    assert_int_equal(event.step, -1);
    assert_int_equal(click(value.right - 1, value.top + 4).step, 1);
    assert_int_equal(click(0, 0).response, RESPONSE_NONE);
}

TEST(a_long_list_keeps_the_selection_in_view) {
    for (int id = 0; id < PAGE_ROW_MAX; id++) {
        page_button(&page, id, "Row");
    }
    for (int i = 1; i <= 2 * PAGE_ROW_MAX; i++) {
        assert_int_equal(step((MenuInput){.down = 1}).id, i % PAGE_ROW_MAX);
        Layout layout = lay_out();
        assert_false(rect_is_empty(layout.rows[menu.row]));
        assert_true(rect_holds(layout.panel, layout.rows[menu.row]));
        assert_true(layout.panel.top >= 0 && layout.panel.bottom <= layout.hints.top);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_selection_goes_round_and_passes_over_facts, open_page),
        cmocka_unit_test_setup(a_shared_line_remembers_its_column, open_page),
        cmocka_unit_test_setup(a_choice_steps_either_way_by_key_or_by_its_arrows, open_page),
        cmocka_unit_test_setup(a_long_list_keeps_the_selection_in_view, open_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
