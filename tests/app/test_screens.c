/* Every screen by every device. tests/cli/test_screens.sh holds them against their checksums. */
#include "support/tour.h"

#include "support/test.h"

static const uint32_t EVERY_SCREEN = (1U << SCREEN_COUNT) - (1U << SCREEN_TITLE);

/* A frame built on the stops before it is also the one drawn from nothing. */
static void compare_stop(Driver *driver, const char *name, void *user) {
    (void)user;
    uint32_t kept = driver_checksum(driver);
    driver_resize(driver, 320, 240);
    if (driver_checksum(driver) != kept) {
        fail_msg("%s differs when it is drawn from nothing", name);
    }
}

static void pass_by(Driver *driver, const char *name, void *user) {
    (void)driver;
    (void)name;
    (void)user;
}

TEST(a_dpad_and_two_buttons_reach_every_screen) {
    assert_int_equal(tour_run(DEVICE_PAD, compare_stop, NULL), EVERY_SCREEN);
}

/* The mouse takes its turn in test_text_fit.c. */
TEST(so_do_the_keyboard_and_a_finger) {
    assert_int_equal(tour_run(DEVICE_KEYBOARD, pass_by, NULL), EVERY_SCREEN);
    assert_int_equal(tour_run(DEVICE_TOUCH, pass_by, NULL), EVERY_SCREEN);
}

/* No screen asks for a redraw, so this finds a change that the view does not notice by itself. */
TEST(after_any_presses_the_frame_is_the_one_drawn_from_nothing) {
    static const Control PRESSES[] = {KEY_ENTER, KEY_ENTER, KEY_DOWN,   KEY_DOWN, KEY_UP,
                                      KEY_LEFT,  KEY_RIGHT, KEY_ESCAPE, PAD_DOWN, KEY_F(5),
                                      KEY_F(9),  KEY_COMMA, KEY_MINUS};
    Path folder = driver_make_folder();
    Random random = {11};
    for (int round = 0; round < 6; round++) {
        Driver driver = {0};
        driver_open(&driver, (AppOptions){(AppStart)(round % 3), .folder = folder.text,
                                          .setup = {MODE_ISLAND, 1, 1, 0}, .practice = true,
                                          .replay_path = "tests/golden/lesson.fwr"});
        for (int press = 0; press < 150; press++) {
            driver_press(&driver, PRESSES[random_between(&random, 0, COUNT_OF(PRESSES) - 1)]);
            driver_checksum(&driver);
            driver_tick(&driver, random_between(&random, 0, 70));
            uint32_t kept = driver_checksum(&driver);
            driver_resize(&driver, 320, 240);
            assert_int_equal(kept, driver_checksum(&driver));
        }
        driver_close(&driver);
    }
    driver_remove_folder(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dpad_and_two_buttons_reach_every_screen),
        cmocka_unit_test(so_do_the_keyboard_and_a_finger),
        cmocka_unit_test(after_any_presses_the_frame_is_the_one_drawn_from_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
