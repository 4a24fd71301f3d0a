#include "speedrun/rig.h"

#include "base/random.h"

static const Control TOOL_KEYS[] = {KEY_LETTER('F'), KEY_COMMA,     KEY_PERIOD, KEY_MINUS,
                                    KEY_EQUALS,      KEY_BACKSPACE, KEY_F(5),   KEY_F(9)};

/* The win as far as `ticks`, taken over, with the tools open. */
static void practise_from(int ticks) {
    watch_paused_at(ticks - 1);
    driver_press(&driver, KEY_LETTER('T'));
    assert_screen("tools");
}

/* Gives up the run, so that its file is closed. */
static Replay restart_and_verify(void) {
    driver_press(&driver, KEY_LETTER('R'));
    return last_run_verified();
}

static void press_left_on(const char *label, int times) {
    driver_choose(&driver, label); /* which presses right once */
    for (int i = 0; i <= times; i++) {
        driver_press(&driver, PAD_LEFT);
    }
}

TEST(the_keys_do_nothing_in_an_ordinary_match) {
    open_app((AppOptions){APP_START_PLAY, .setup = COURSE});
    driver_tick(&driver, 200);
    for (int i = 0; i < COUNT_OF(TOOL_KEYS); i++) {
        driver_press(&driver, TOOL_KEYS[i]);
    }
    assert_int_equal(state()->now, 200 + 2 * COUNT_OF(TOOL_KEYS));
    Replay run = restart_and_verify();
    assert_false(run.claimed.assisted);
    replay_free(&run);
}

TEST(the_freeze_key_works_in_the_tools) {
    practise_from(1000);
    driver_press(&driver, KEY_LETTER('F'));
    driver_tick(&driver, 10);
    assert_at(1000);
    Match stepped = *app_match(driver.app);
    match_tick(&stepped, (Command){0});
    driver_press(&driver, KEY_PERIOD);
    assert_int_equal(state()->now, 1001);
    assert_int_equal(hash(), state_digest(&stepped.state).whole);
}

TEST(a_dpad_and_two_buttons_rewind_step_save_load_and_slow_down) {
    practise_from(1000);
    driver_choose(&driver, "Save");
    press_left_on("Time", 3);
    assert_at(820);
    driver_press(&driver, PAD_RIGHT);
    assert_at(880);
    press_left_on("Tick", 2);
    assert_at(878);

    driver_choose(&driver, "Slot 1");
    assert_true(driver_row(&driver, "Load").disabled);
    driver_choose(&driver, "Save");
    press_left_on("Slot 2", 1);
    driver_choose(&driver, "Load");
    assert_at(1000);
    driver_choose(&driver, "Slot 1");
    driver_choose(&driver, "Load");
    assert_at(878);

    press_left_on("Speed", 1); /* it is at its fastest, so that is two steps down */
    driver_choose(&driver, "Resume");
    int before = state()->now;
    driver_tick(&driver, 100);
    assert_int_equal(state()->now, before + 50);

    Replay run = restart_and_verify();
    assert_true(run.noted[NOTE_SAVE_STATE] && run.noted[NOTE_REWIND] &&
                run.noted[NOTE_SLOW_MOTION] && run.noted[NOTE_FRAME_ADVANCE]);
    replay_free(&run);
}

TEST(a_state_outlasts_a_restart_and_brings_back_its_splits) {
    int ticks = won.splits[1].tick + 50;
    practise_from(ticks);
    driver_press(&driver, KEY_F(5));
    driver_press(&driver, KEY_LETTER('R'));
    driver_press(&driver, KEY_LETTER('F'));
    assert_true(state()->now < 100);
    driver_press(&driver, KEY_F(9));
    assert_at(ticks);
    assert_int_equal(shown_race(app_shared(driver.app)).splits[1], won.splits[1].time);
    hold(KEY_BACKSPACE, true);
    driver_tick(&driver, 100);
    assert_at(ticks - 200);
    driver_tick(&driver, ticks / 2);
    assert_at(1);
}

TEST(frame_advance_runs_one_tick_with_what_is_held_or_was_tapped) {
    practise_from(1000);
    driver_choose(&driver, "Freeze");
    hold(PAD_LEFT, true);
    driver_press(&driver, PAD_X);
    driver_tick(&driver, 10);
    assert_at(1000);
    driver_press(&driver, PAD_SELECT);
    assert_int_equal(state()->now, 1001);
    Command command = app_shared(driver.app)->session.command;
    assert_true(command.moving && command.move == 32 && command.buttons == BUTTON_DASH);
    driver_press(&driver, KEY_PERIOD);
    assert_int_equal(state()->now, 1002);
    assert_int_equal(app_shared(driver.app)->session.command.buttons, 0);
    driver_press(&driver, KEY_COMMA);
    driver_press(&driver, KEY_COMMA);
    assert_at(1000);
    driver_press(&driver, KEY_LETTER('F'));
    assert_int_equal(state()->now, 1002);
}

static void play_out(void) {
    for (int tick = 0; app_playing(driver.app); tick++) {
        assert_true(tick < RIG_TICKS_MAX);
        driver_tick(&driver, 1);
    }
}

TEST(a_win_from_any_wave_earns_nothing_and_the_next_real_match_does) {
    driver.piloted = true;
    for (int wave = 1; wave <= 4; wave += 3) {
        open_app((AppOptions){0});
        driver_choose(&driver, "Play");
        driver_choose(&driver, "Practice");
        for (int i = 1; i < wave; i++) {
            driver_choose(&driver, "Start at wave");
        }
        driver_choose(&driver, "1");
        for (int tick = 0; state()->wave.overdue_at == 0; tick++) {
            assert_true(tick < 10 * TICKS_PER_SECOND);
            driver_tick(&driver, 1);
        }
        assert_int_equal(state()->wave.number, wave);
        play_out();
        assert_int_equal(state()->result, RESULT_WON);
        driver_choose(&driver, "Finish");
        assert_nothing_earned();
        Replay run = last_run_verified();
        assert_true(run.claimed.assisted);
        replay_free(&run);
    }
    driver_tick(&driver, TICKS_PER_SECOND);
    driver_choose(&driver, "Title");
    driver_choose(&driver, "Play");
    driver_choose(&driver, "One island");
    driver_choose(&driver, "1");
    driver_finish(&driver);
    assert_true(app_shared(driver.app)->session.bests.time);
}

TEST(a_defeat_can_be_rewound) {
    open_app((AppOptions){APP_START_PLAY, .setup = COURSE, .practice = true});
    play_out();
    assert_int_equal(state()->result, RESULT_LOST);
    press_left_on("Time", 5);
    assert_int_equal(state()->result, RESULT_NONE);
    driver_choose(&driver, "Resume");
    assert_screen("play");
}

TEST(practice_is_still_practice_after_quitting_and_after_a_restart) {
    open_app((AppOptions){APP_START_PLAY, .setup = COURSE, .practice = true});
    driver_tick(&driver, 200);
    open_app((AppOptions){0});
    driver_choose(&driver, "Continue");
    assert_screen("tools");
    driver_press(&driver, KEY_LETTER('R'));
    assert_false(session_counts(&app_shared(driver.app)->session));
}

TEST(whatever_is_pressed_the_file_verifies_and_ends_in_the_state_on_screen) {
    static const Control PLAY_KEYS[] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_SPACE};
    practise_from(1000);
    driver_choose(&driver, "Resume");
    Random random = random_stream(1, 1);
    for (int i = 0; i < 400; i++) {
        Control tool = TOOL_KEYS[random_between(&random, 0, COUNT_OF(TOOL_KEYS) - 1)];
        hold(PLAY_KEYS[i % COUNT_OF(PLAY_KEYS)], random_between(&random, 0, 1));
        driver_press(&driver, tool);
        driver_tick(&driver, random_between(&random, 0, 20));
    }
    uint64_t last = hash();
    Replay run = restart_and_verify();
    assert_int_equal(run.claimed.state, last);
    replay_free(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIGGED(the_keys_do_nothing_in_an_ordinary_match),
        RIGGED(the_freeze_key_works_in_the_tools),
        RIGGED(a_dpad_and_two_buttons_rewind_step_save_load_and_slow_down),
        RIGGED(a_state_outlasts_a_restart_and_brings_back_its_splits),
        RIGGED(frame_advance_runs_one_tick_with_what_is_held_or_was_tapped),
        RIGGED(a_win_from_any_wave_earns_nothing_and_the_next_real_match_does),
        RIGGED(a_defeat_can_be_rewound),
        RIGGED(practice_is_still_practice_after_quitting_and_after_a_restart),
        RIGGED(whatever_is_pressed_the_file_verifies_and_ends_in_the_state_on_screen),
    };
    return cmocka_run_group_tests(tests, record_win, forget_win);
}
