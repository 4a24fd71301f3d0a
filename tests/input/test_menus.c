#include "input/rig.h"

static int count_presses(MenuPress wanted, int ticks) {
    int count = 0;
    for (int i = 0; i < ticks; i++) {
        count += menu().menu == wanted;
    }
    return count;
}

TEST(quick_presses_come_one_a_tick_and_in_order) {
    press(KEY_DOWN);
    press(KEY_ENTER);
    release(KEY_DOWN);
    tap(KEY_1 + 6);
    tap(KEY_NUM_0);
    assert_int_equal(menu().menu, MENU_DOWN);
    assert_int_equal(menu().menu, MENU_ACCEPT);
    assert_int_equal(menu().digit, '7');
    assert_int_equal(menu().digit, '0');
}

TEST(directions_repeat_after_a_wait_and_accept_never_does) {
    press(PAD_DOWN);
    assert_int_equal(count_presses(MENU_DOWN, 18), 1);
    assert_in_range(count_presses(MENU_DOWN, 60), 10, 14);
    release(PAD_DOWN);
    press(PAD_A);
    assert_int_equal(count_presses(MENU_ACCEPT, 100), 1);
}

TEST(a_direction_held_into_a_menu_does_not_move_its_cursor) {
    press(KEY_DOWN);
    push(AXIS_LEFT_X, 0, 30000);
    play();
    assert_int_equal(count_presses(MENU_DOWN, 100), 0);
}

TEST(a_trembling_stick_gives_one_press) {
    int presses = 0;
    for (int i = 0; i < 15; i++) {
        push(AXIS_LEFT_X, i % 2 ? 12000 : 13000, i % 2 ? 12400 : 12900);
        presses += menu().menu != MENU_NONE;
    }
    assert_int_equal(presses, 1);
}

TEST(enter_pauses_a_match_but_only_accepts_in_a_menu_and_with_alt_does_neither) {
    tap(KEY_ENTER);
    assert_int_equal(play().pressed, 1U << ACTION_PAUSE);
    play();
    tap(KEY_ENTER);
    InputTick tick = menu();
    assert_true(tick.menu == MENU_ACCEPT && tick.pressed == 0);
    press(KEY_LEFT_ALT);
    menu();
    tap(KEY_ENTER);
    tick = menu();
    assert_true(tick.menu == MENU_NONE && tick.pressed == 1U << ACTION_FULL_SCREEN);
}

TEST(menus_work_with_nothing_bound) {
    bindings = (Bindings){0};
    tap(PAD_UP);
    tap(KEY_ESCAPE);
    assert_int_equal(menu().menu, MENU_UP);
    assert_int_equal(menu().menu, MENU_BACK);
}

TEST(a_tap_of_a_finger_is_a_click) {
    feed(INPUT_TOUCH, 3, 100, 50);
    feed(INPUT_LIFT, 3, 100, 50);
    Pointer pointer = menu().pointer;
    assert_true(pointer.clicked && pointer.x == 100 && pointer.y == 50);
    pointer = menu().pointer;
    assert_false(pointer.clicked || pointer.held);
}

TEST(a_modifier_key_can_be_captured_and_bound) {
    tap(KEY_RIGHT_ALT);
    InputTick tick = input_tick(input, &options, CONTEXT_CAPTURE);
    assert_int_equal(tick.captured, KEY_RIGHT_ALT);
    bindings_assign(&bindings, ACTION_STRIKE, tick.captured);
    press(KEY_SPACE);
    assert_int_equal(play().command.buttons, 0);
    press(KEY_RIGHT_ALT);
    assert_int_equal(play().command.buttons, BUTTON_STRIKE);
    assert_int_equal(bindings_first(&bindings, ACTION_STRIKE, DEVICE_PAD), PAD_A);
}

TEST(taking_another_actions_only_button_trades_with_it) {
    bindings_assign(&bindings, ACTION_STRIKE, PAD_START);
    assert_int_equal(bindings_actions(&bindings, PAD_START), 1U << ACTION_STRIKE);
    assert_int_equal(bindings_actions(&bindings, PAD_A), 1U << ACTION_PAUSE);
}

TEST(no_control_has_two_actions_by_default_and_each_has_a_name_that_reads_back) {
    for (int control = 1; control < CONTROL_COUNT; control++) {
        assert_true(__builtin_popcount(bindings_actions(&bindings, control)) <= 1);
        assert_int_equal(control_named(slice_of(control_name(control).text)), control);
    }
    assert_int_equal(control_named(slice_of("leftctrl")), KEY_LEFT_CTRL);
    assert_int_equal(control_named(slice_of("Joy33")), CONTROL_NONE);
}

TEST(prompts_follow_the_device_and_the_layout) {
    feed(INPUT_KEY_LABEL, KEY_LETTER('X'), 'q', 0); /* Dvorak */
    assert_string_equal(input_action_name(input, &options, ACTION_RAISE).text, "Q");
    tap(PAD_X);
    menu();
    assert_string_equal(input_action_name(input, &options, ACTION_RAISE).text, "B");
    tap(JOY_1);
    tap(PAD_UP); /* its hat */
    count_presses(MENU_NONE, 2);
    assert_string_equal(input_menu_name(input, &options, MENU_BACK).text, "Joy2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIGGED(quick_presses_come_one_a_tick_and_in_order),
        RIGGED(directions_repeat_after_a_wait_and_accept_never_does),
        RIGGED(a_direction_held_into_a_menu_does_not_move_its_cursor),
        RIGGED(a_trembling_stick_gives_one_press),
        RIGGED(enter_pauses_a_match_but_only_accepts_in_a_menu_and_with_alt_does_neither),
        RIGGED(menus_work_with_nothing_bound),
        RIGGED(a_tap_of_a_finger_is_a_click),
        RIGGED(a_modifier_key_can_be_captured_and_bound),
        RIGGED(taking_another_actions_only_button_trades_with_it),
        RIGGED(no_control_has_two_actions_by_default_and_each_has_a_name_that_reads_back),
        RIGGED(prompts_follow_the_device_and_the_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
