#include "app/screens/watch.h"
#include "speedrun/rig.h"

TEST(a_dpad_steps_seeks_and_pauses) {
    watch_paused_at(999);
    driver_tick(&driver, 30);
    assert_at(1000);
    driver_press(&driver, PAD_RIGHT);
    assert_at(1001);
    driver_press(&driver, PAD_LEFT);
    driver_press(&driver, PAD_LEFT);
    assert_at(999);

    /* A press takes two ticks: one down and one up. */
    driver_press(&driver, PAD_A);
    assert_at(1001);
    driver_press(&driver, PAD_RIGHT);
    assert_at(1302);
    driver_press(&driver, PAD_LEFT);
    assert_at(1003);
    driver_press(&driver, PAD_A);
    driver_tick(&driver, 30);
    assert_at(1003);
}

TEST(keys_step_rewind_and_jump) {
    watch_paused_at(999);
    driver_press(&driver, KEY_PERIOD);
    assert_at(1001);
    driver_press(&driver, KEY_COMMA);
    assert_at(1000);
    hold(KEY_BACKSPACE, true);
    driver_tick(&driver, 100);
    hold(KEY_BACKSPACE, false);
    assert_at(800);
    driver_press(&driver, KEY_1 + 4);
    assert_at(won.length / 2);
    driver_press(&driver, KEY_LETTER('R'));
    driver_press(&driver, KEY_COMMA);
    assert_at(1);
}

TEST(each_speed_runs_its_share_of_ticks) {
    static const int TICKS_IN_24[] = {3, 6, 12, 18, 24, 48, 96, 192, 384, 384};
    watch_paused_at(0);
    for (int i = 0; i < 6; i++) {
        driver_press(&driver, PAD_DOWN);
    }
    for (int i = 0; i < COUNT_OF(TICKS_IN_24); i++) {
        int before = state()->now;
        driver_tick(&driver, 24);
        assert_at(before + TICKS_IN_24[i]);
        driver_press(&driver, PAD_UP);
    }
    driver_tick(&driver, won.length / 16);
    assert_at(won.length);
    driver_press(&driver, PAD_A);
    assert_true(state()->now < 40);
}

TEST(a_sought_frame_is_the_one_that_straight_playback_draws) {
    driver.draws = 1;
    open_app((AppOptions){APP_START_WATCH, .replay_path = won_path.text, .clean = true});
    driver_tick(&driver, 499);
    uint32_t straight = driver_checksum(&driver);
    driver_press(&driver, KEY_1 + 8);
    driver_press(&driver, KEY_LETTER('R'));
    driver_press(&driver, KEY_RIGHT);
    driver_press(&driver, KEY_RIGHT);
    while (state()->now > 500) {
        driver_press(&driver, KEY_COMMA);
    }
    assert_at(500);
    assert_int_equal(driver_checksum(&driver), straight);
    driver_press(&driver, KEY_ESCAPE);
    assert_true(app_requests(driver.app).quit);
}

static ControlBar laid_out_bar(void) {
    UiCanvas ui = shared_ui(app_shared(driver.app));
    ControlBar bar = watch_bar(app_shared(driver.app));
    control_bar_lay_out(&bar, &ui);
    return bar;
}

static void touch(InputEventKind kind, int x, int y) {
    app_event(driver.app, &(InputEvent){kind, 1, x, y});
    driver_tick(&driver, 1);
}

static void tap_key(MenuPress press) {
    ControlBar bar = laid_out_bar();
    for (int i = 0; i < bar.key_count; i++) {
        if (bar.keys[i].press == press) {
            touch(INPUT_TOUCH, rect_centre_x(bar.keys[i].box), bar.keys[i].box.top + 5);
            touch(INPUT_LIFT, 0, 0);
        }
    }
}

TEST(a_finger_drags_the_timeline_and_taps_the_keys) {
    watch_paused_at(0);
    Rect timeline = laid_out_bar().timeline;
    touch(INPUT_TOUCH, timeline.right + 2, timeline.top + 4);
    assert_at(won.length);
    touch(INPUT_DRAG, rect_centre_x(timeline), 20);
    touch(INPUT_LIFT, 0, 0);
    assert_at(won.length / 2);
    tap_key(MENU_LEFT);
    assert_at(won.length / 2 - 1);
    tap_key(MENU_BACK);
    assert_screen("watch-menu");
}

TEST(the_menu_goes_from_wave_to_wave) {
    watch_paused_at(0);
    driver_back(&driver);
    for (int wave = 1; wave < won.split_count; wave++) {
        driver_press(&driver, PAD_RIGHT);
        assert_at(won.splits[wave - 1].tick + 1);
    }
    driver_press(&driver, PAD_LEFT);
    assert_at(won.splits[won.split_count - 3].tick + 1);
    driver_choose(&driver, "Quit");
    assert_true(app_requests(driver.app).quit);
}

TEST(a_take_over_goes_on_from_that_tick_assisted_and_earns_nothing) {
    driver.piloted = true;
    int tick = won.splits[1].tick + 100;
    watch_paused_at(tick);
    driver_back(&driver);
    driver_choose(&driver, "Take over");
    assert_screen("tools");
    assert_at(tick + 1);
    assert_int_equal(shown_race(app_shared(driver.app)).splits[1], won.splits[1].time);
    driver_choose(&driver, "Resume");
    while (app_playing(driver.app)) {
        driver_tick(&driver, 1);
    }
    driver_choose(&driver, "Finish");
    assert_screen("results");
    assert_int_equal(state()->result, RESULT_WON);
    assert_nothing_earned();
    Replay run = last_run_verified();
    assert_true(run.claimed.assisted && run.noted[NOTE_TAKE_OVER]);
    replay_free(&run);
}

TEST(the_take_over_key_asks_before_giving_up_a_saved_match) {
    watch_paused_at(500);
    driver_press(&driver, KEY_LETTER('T'));
    assert_screen("tools");
    watch_paused_at(600);
    driver_press(&driver, KEY_LETTER('T'));
    assert_contains(driver_page(&driver).text, "gives up the unfinished");
    driver_press(&driver, KEY_ENTER);
    assert_screen("tools");
    assert_at(601);
}

TEST(a_desync_is_warned_of_and_a_tick_past_the_end_refused) {
    Script edited = script_of(won.script.bytes);
    script_replace_line(&edited, "seed 1\n", "seed 2\n");
    write_text(&won_path, edited.bytes, edited.size);
    script_free(&edited);
    watch_paused_at(0);
    assert_contains(app_shared(driver.app)->notices.queue[0].text, "desyncs at tick 0");

    AppOptions options = {
        APP_START_WATCH,   320, 240, DEPTH_16, .replay_path = won_path.text, .paused = true,
        .tick = won.length};
    Error error;
    assert_null(app_create(&options, &error));
    assert_contains(error.message, "past the end");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIGGED(a_dpad_steps_seeks_and_pauses),
        RIGGED(keys_step_rewind_and_jump),
        RIGGED(each_speed_runs_its_share_of_ticks),
        RIGGED(a_sought_frame_is_the_one_that_straight_playback_draws),
        RIGGED(a_finger_drags_the_timeline_and_taps_the_keys),
        RIGGED(the_menu_goes_from_wave_to_wave),
        RIGGED(a_take_over_goes_on_from_that_tick_assisted_and_earns_nothing),
        RIGGED(the_take_over_key_asks_before_giving_up_a_saved_match),
        RIGGED(a_desync_is_warned_of_and_a_tick_past_the_end_refused),
    };
    return cmocka_run_group_tests(tests, record_win, forget_win);
}
