#include "base/integer.h"
#include "base/random.h"
#include "input/rig.h"

#include <math.h>

static void assert_hands_off(Command command) {
    assert_memory_equal(&command, &(Command){0}, sizeof command);
}

TEST(every_tap_is_one_press_and_one_release_however_they_fall_between_ticks) {
    static const Control CONTROLS[] = {KEY_SPACE, PAD_B, JOY_1 + 2};
    Random random = {7};
    bool down[3] = {0};
    int sent[3] = {0};
    int seen[3] = {0};
    uint8_t last = 0;
    for (int tick = 0; tick < 20000; tick++) {
        for (int burst = tick < 19000 && tick % 8 == 0 ? random_between(&random, 0, 9) : 0;
             burst > 0; burst--) {
            int which = random_between(&random, 0, 2);
            down[which] = !down[which];
            feed(down[which] ? INPUT_PRESS : INPUT_RELEASE, CONTROLS[which], 0, 0);
            sent[which]++;
        }
        uint8_t buttons = play().command.buttons;
        for (int which = 0; which < 3; which++) {
            seen[which] += (buttons ^ last) >> which & 1;
        }
        last = buttons;
    }
    assert_true(sent[0] > 1000);
    assert_memory_equal(seen, sent, sizeof sent);
}

TEST(keys_pressed_together_arrive_together) {
    press(KEY_UP);
    press(KEY_RIGHT);
    press(KEY_SPACE);
    Command command = play().command;
    assert_true(command.moving);
    assert_int_equal(command.move, 56);
    assert_int_equal(command.buttons, BUTTON_STRIKE);
}

TEST(the_later_of_two_opposite_keys_wins) {
    press(KEY_RIGHT);
    press(KEY_LEFT);
    assert_int_equal(play().command.move, 32);
    release(KEY_LEFT);
    Command command = play().command;
    assert_true(command.moving && command.move == 0);
}

TEST(a_miyoos_buttons_play_and_pause) {
    press(KEY_SPACE);
    press(KEY_LEFT_CTRL);
    press(KEY_LEFT_SHIFT);
    press(KEY_ENTER);
    InputTick tick = play();
    assert_int_equal(tick.command.buttons, BUTTON_STRIKE | BUTTON_RAISE | BUTTON_DASH);
    assert_true(input_has(tick.pressed, ACTION_PAUSE));
}

TEST(both_sticks_give_all_64_directions) {
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        int x = (int)(30000 * cos(direction * M_PI / 32));
        int y = (int)(30000 * sin(direction * M_PI / 32));
        push(AXIS_LEFT_X, x, y);
        push(AXIS_RIGHT_X, -x, -y);
        Command command = play().command;
        assert_true(command.moving && command.aiming);
        assert_int_equal(command.move, direction);
        assert_int_equal(command.aim, (direction + 32) % 64);
    }
}

TEST(the_dead_zone_is_a_circle_of_the_set_size) {
    push(AXIS_LEFT_X, 5700, -5700);
    assert_hands_off(play().command);
    push(AXIS_LEFT_X, 5900, -5900);
    assert_true(play().command.moving);
    options.dead_zone = 80;
    assert_hands_off(play().command);
    push(AXIS_LEFT_X, INT16_MIN, INT16_MIN);
    assert_int_equal(play().command.move, 40);
}

TEST(swapping_a_and_b_while_one_is_held_sticks_nothing) {
    press(PAD_A);
    assert_int_equal(play().command.buttons, BUTTON_STRIKE);
    options.swap_ab = true;
    assert_int_equal(play().command.buttons, BUTTON_RAISE);
    release(PAD_A);
    assert_hands_off(play().command);
    tap(JOY_1 + 1);
    assert_int_equal(menu().menu, MENU_ACCEPT);
}

TEST(a_loss_lets_go_of_keys_sticks_and_fingers) {
    press(KEY_SPACE);
    press(PAD_LEFT);
    push(AXIS_RIGHT_X, 30000, 0);
    feed(INPUT_TOUCH, 1, 300, 200);
    assert_false(play().lost);
    feed(INPUT_LOST, 0, 0, 0);
    InputTick tick = play();
    assert_true(tick.lost);
    assert_hands_off(tick.command);
    assert_false(play().lost);
}

TEST(a_flood_of_events_leaves_no_key_held) {
    press(KEY_UP);
    play();
    release(KEY_UP);
    for (int i = 0; i < 5000; i++) {
        tap(KEY_SPACE);
    }
    for (int i = 0; i < 200; i++) {
        play();
    }
    assert_hands_off(play().command);
}

TEST(the_press_that_leaves_a_menu_does_not_strike) {
    press(PAD_A);
    assert_int_equal(menu().menu, MENU_ACCEPT);
    assert_hands_off(play().command);
    release(PAD_A);
    press(PAD_A);
    play();
    assert_int_equal(play().command.buttons, BUTTON_STRIKE);
}

TEST(a_bumped_mouse_aims_for_a_moment_and_a_clicked_one_until_a_key_strikes) {
    feed(INPUT_MOUSE, 0, 10, 10);
    assert_int_equal(play().aim, AIM_COMMAND);
    feed(INPUT_MOUSE, 0, 20, 30);
    InputTick tick = play();
    assert_true(tick.aim == AIM_POINTER && tick.pointer.x == 20 && tick.pointer.y == 30);
    for (int i = 0; i < 3 * TICKS_PER_SECOND; i++) {
        tick = play();
    }
    assert_int_equal(tick.aim, AIM_COMMAND);
    tap(MOUSE_LEFT);
    assert_int_equal(play().command.buttons, BUTTON_STRIKE);
    press(KEY_LETTER('W'));
    assert_int_equal(play().aim, AIM_POINTER);
    press(KEY_SPACE);
    assert_int_equal(play().aim, AIM_COMMAND);
}

TEST(two_thumbs_walk_and_strike_with_auto_aim) {
    feed(INPUT_TOUCH, 5, 50, 100);
    assert_false(play().command.moving);
    feed(INPUT_DRAG, 5, 50, 200);
    feed(INPUT_TOUCH, 9, 200, 100);
    feed(INPUT_LIFT, 9, 200, 100);
    InputTick tick = play();
    assert_true(tick.command.moving && tick.command.move == 16);
    assert_int_equal(tick.command.buttons, BUTTON_STRIKE);
    assert_int_equal(tick.aim, AIM_AUTO);
    feed(INPUT_DRAG, 5, 50, 150); /* still below where it came down, but the stick has followed */
    assert_int_equal(play().command.move, 48);
    feed(INPUT_LIFT, 5, 0, 0);
    assert_hands_off(play().command);
}

TEST(each_touch_button_is_where_it_is_drawn_on_any_screen) {
    static const Action ACTIONS[] = {ACTION_STRIKE, ACTION_RAISE, ACTION_DASH, ACTION_LURE,
                                     ACTION_PAUSE};
    static const Point SIZES[] = {{240, 160}, {720, 720}, {480, 800}, {3840, 2160}};
    input_offer_lure(input, true);
    for (int i = 0; i < COUNT_OF(SIZES) * COUNT_OF(ACTIONS); i++) {
        Point size = SIZES[i / COUNT_OF(ACTIONS)];
        input_resize(input, size.x, size.y);
        TouchCircle circle = input_touch_circle(input, TOUCH_STRIKE + i % COUNT_OF(ACTIONS));
        assert_in_range(circle.x, circle.radius, size.x - circle.radius);
        assert_in_range(circle.y, circle.radius, size.y - circle.radius);
        feed(INPUT_TOUCH, 0, circle.x, circle.y);
        feed(INPUT_LIFT, 0, 0, 0);
        assert_int_equal(play().pressed, 1U << ACTIONS[i % COUNT_OF(ACTIONS)]);
        play();
    }
}

TEST(every_device_has_a_lure_button) {
    static const Control LURES[] = {KEY_LETTER('V'), KEY_SEMICOLON, KEY_LEFT_ALT,
                                    PAD_Y,           JOY_1 + 4,     MOUSE_4};
    for (int i = 0; i < COUNT_OF(LURES); i++) {
        tap(LURES[i]);
        InputTick tick = play();
        assert_int_equal(tick.pressed, 1U << ACTION_LURE);
        assert_int_equal(tick.command.buttons, BUTTON_LURE);
        play();
    }
}

TEST(without_a_lure_its_place_on_a_touch_screen_strikes) {
    TouchCircle circle = input_touch_circle(input, TOUCH_LURE);
    feed(INPUT_TOUCH, 0, circle.x, circle.y);
    assert_int_equal(play().command.buttons, BUTTON_STRIKE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIGGED(every_tap_is_one_press_and_one_release_however_they_fall_between_ticks),
        RIGGED(keys_pressed_together_arrive_together),
        RIGGED(the_later_of_two_opposite_keys_wins),
        RIGGED(a_miyoos_buttons_play_and_pause),
        RIGGED(both_sticks_give_all_64_directions),
        RIGGED(the_dead_zone_is_a_circle_of_the_set_size),
        RIGGED(swapping_a_and_b_while_one_is_held_sticks_nothing),
        RIGGED(a_loss_lets_go_of_keys_sticks_and_fingers),
        RIGGED(a_flood_of_events_leaves_no_key_held),
        RIGGED(the_press_that_leaves_a_menu_does_not_strike),
        RIGGED(a_bumped_mouse_aims_for_a_moment_and_a_clicked_one_until_a_key_strikes),
        RIGGED(two_thumbs_walk_and_strike_with_auto_aim),
        RIGGED(each_touch_button_is_where_it_is_drawn_on_any_screen),
        RIGGED(every_device_has_a_lure_button),
        RIGGED(without_a_lure_its_place_on_a_touch_screen_strikes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
