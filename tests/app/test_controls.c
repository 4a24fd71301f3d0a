/* From devices to the match and the settings, through the app's interface. */
#include "support/driver.h"

#include "os/files.h"
#include "raster/checksum.h"
#include "render/png.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

static const MatchState *open_in_play(Driver *driver, const char *folder) {
    driver_open(driver,
                (AppOptions){APP_START_PLAY, .folder = folder, .setup = {MODE_ISLAND, 2, 5, 0}});
    const MatchState *state = &app_match(driver->app)->state;
    while (state->phase != PHASE_PLAY) {
        driver_tick(driver, 1);
    }
    return state;
}

static void hold(Driver *driver, Control control, int ticks) {
    app_event(driver->app, &(InputEvent){.kind = INPUT_PRESS, .id = control});
    driver_tick(driver, ticks);
    app_event(driver->app, &(InputEvent){.kind = INPUT_RELEASE, .id = control});
    driver_tick(driver, 1);
}

TEST(keys_walk_and_strike_and_the_pad_rumbles) {
    Driver driver = {0};
    const MatchState *state = open_in_play(&driver, NULL);
    Vec2 start = state->player.position;
    hold(&driver, KEY_RIGHT, 30);
    assert_true(state->player.position.x > start.x + fix16_one);
    driver_press(&driver, KEY_SPACE);
    driver_tick(&driver, 30);
    assert_int_equal(state->tally.strikes, 1);
    assert_true(app_requests(driver.app).rumble > 0);
    assert_int_equal(app_requests(driver.app).rumble, 0);
    driver_close(&driver);
}

TEST(the_warden_faces_the_mouse) {
    Driver driver = {.draws = 1};
    const MatchState *state = open_in_play(&driver, NULL);
    app_event(driver.app, &(InputEvent){.kind = INPUT_MOUSE}); /* the window opened under it */
    driver_tick(&driver, 1);
    for (int direction = 0; direction < DIRECTION_COUNT; direction += 9) {
        Vec2 spot =
            vec2_add(state->player.position, vec2_polar(direction_angle(direction), 8 << 16));
        Point point = scene_project(app_shared(driver.app)->scene, spot, 0);
        app_event(driver.app,
                  &(InputEvent){INPUT_MOUSE, 0, point.x / SUBPIXEL, point.y / SUBPIXEL});
        driver_tick(&driver, 2);
        assert_int_equal(state->player.facing, direction);
    }
    driver_close(&driver);
}

TEST(auto_aim_is_noted_in_the_recording_only_when_it_is_on) {
    Driver driver = {0};
    open_in_play(&driver, NULL);
    const Replay *replay = recorder_replay(app_shared(driver.app)->session.recorder);
    hold(&driver, KEY_SPACE, 5);
    assert_int_equal(replay->noted[NOTE_AUTO_AIM], 0);
    app_settings(driver.app)->values[SETTING_AUTO_AIM] = 1;
    hold(&driver, KEY_SPACE, 5);
    assert_int_equal(replay->noted[NOTE_AUTO_AIM], 1);
    assert_false(replay_assisted(replay));
    driver_close(&driver);
}

TEST(leaving_the_pause_menu_does_not_strike) {
    Driver driver = {.device = DEVICE_PAD};
    const MatchState *state = open_in_play(&driver, NULL);
    driver_pause(&driver);
    hold(&driver, PAD_A, 10);
    driver_tick(&driver, 60);
    assert_true(app_playing(driver.app));
    assert_int_equal(state->tally.strikes, 0);
    driver_close(&driver);
}

TEST(a_paused_game_is_still_and_paints_nothing) {
    Driver driver = {.draws = 1};
    open_in_play(&driver, NULL);
    assert_false(app_still(driver.app));
    driver_pause(&driver);
    driver.draws = 0;
    for (int tick = 0; tick < 600; tick++) {
        driver_tick(&driver, 1);
        assert_true(app_still(driver.app));
        assert_int_equal(app_draw(driver.app, &driver.frame)->count, 0);
    }
    driver_press(&driver, KEY_DOWN);
    assert_false(app_still(driver.app));
    assert_true(app_draw(driver.app, &driver.frame)->count > 0);
    driver_close(&driver);
}

TEST(a_rebound_key_and_a_setting_work_and_last) {
    Path folder = driver_make_folder();
    Driver driver = {0};
    driver_open(&driver, (AppOptions){.folder = folder.text});
    driver_choose(&driver, "Options");
    driver_choose(&driver, setting_group_label(GROUP_CONTROLS));
    driver_choose(&driver, setting_info(SETTING_RUMBLE)->label);
    assert_true(app_requests(driver.app).settings_changed);
    driver_choose(&driver, "Keys and buttons");
    driver_choose(&driver, "Strike");
    driver_press(&driver, KEY_RIGHT_SHIFT);
    assert_string_equal(driver_row(&driver, "Strike").value.text, "RightShift");
    driver_close(&driver);

    const MatchState *state = open_in_play(&driver, folder.text);
    driver_press(&driver, KEY_RIGHT_SHIFT);
    driver_tick(&driver, 30);
    assert_int_equal(state->tally.strikes, 1);
    assert_int_equal(app_requests(driver.app).rumble, 0);
    driver_close(&driver);
    driver_remove_folder(&folder);
}

TEST(a_typed_seed_is_played_and_one_too_large_is_refused) {
    Driver driver = {0};
    driver_open(&driver, (AppOptions){0});
    driver_choose(&driver, "Play");
    driver_choose(&driver, "Endless");
    driver_choose(&driver, "Seed");
    for (const char *figure = "42949672965"; *figure; figure++) {
        driver_press(&driver, KEY_1 + *figure - '1');
    }
    driver_press(&driver, KEY_ENTER);
    driver_choose(&driver, "1");
    assert_int_equal(app_match(driver.app)->setup.seed, UINT32_MAX);
    assert_int_equal(app_match(driver.app)->setup.mode, MODE_ENDLESS);
    driver_close(&driver);
}

TEST(a_screenshot_holds_the_frame) {
    Path folder = driver_make_folder();
    Driver driver = {0};
    open_in_play(&driver, folder.text);
    driver_press(&driver, KEY_F(12));
    app_draw(driver.app, &driver.frame);
    char path[sizeof folder.text + 32];
    snprintf(path, sizeof path, "%s/screenshots/0001.png", folder.text);
    Text file;
    Image image;
    Error error;
    assert_true(file_read(&file, path, 1 << 20, &error));
    assert_true(png_read(&image, file, &error));
    uint8_t row[320 * 3];
    for (int y = 0; y < image.height; y++) {
        frame_row_rgb24(&driver.frame, y, row);
        assert_memory_equal(row, image.rgb + y * sizeof row, sizeof row);
    }
    free(image.rgb);
    file_release(&file);
    driver_close(&driver);
    driver_remove_folder(&folder);
}

TEST(a_warning_shows_once_and_then_leaves_no_trace) {
    Driver driver = {0};
    open_in_play(&driver, NULL);
    driver_pause(&driver);
    uint32_t plain = driver_checksum(&driver);
    app_warn(driver.app, "No sound device");
    assert_int_not_equal(driver_checksum(&driver), plain);
    driver_tick(&driver, 10 * TICKS_PER_SECOND);
    assert_int_equal(driver_checksum(&driver), plain);
    app_warn(driver.app, "No sound device");
    assert_int_equal(driver_checksum(&driver), plain);
    driver_close(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_walk_and_strike_and_the_pad_rumbles),
        cmocka_unit_test(the_warden_faces_the_mouse),
        cmocka_unit_test(auto_aim_is_noted_in_the_recording_only_when_it_is_on),
        cmocka_unit_test(leaving_the_pause_menu_does_not_strike),
        cmocka_unit_test(a_paused_game_is_still_and_paints_nothing),
        cmocka_unit_test(a_rebound_key_and_a_setting_work_and_last),
        cmocka_unit_test(a_typed_seed_is_played_and_one_too_large_is_refused),
        cmocka_unit_test(a_screenshot_holds_the_frame),
        cmocka_unit_test(a_warning_shows_once_and_then_leaves_no_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
