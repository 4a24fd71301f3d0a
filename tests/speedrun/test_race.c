/* Splits, ghosts, the input display and the checksum readout. */
#include "speedrun/rig.h"

#include "raster/checksum.h"

static int32_t *settings(void) {
    return app_settings(driver.app)->values;
}

static SplitComparison standing(int leg) {
    Race race = shown_race(app_shared(driver.app));
    return split_compare(&race, leg);
}

static int segment_of_win(int leg) {
    return won.splits[leg].time - (leg > 0 ? won.splits[leg - 1].time : 0);
}

static void assert_ghost_is_the_win(void) {
    const Ghost *ghost = &app_shared(driver.app)->rival.ghost;
    assert_true(ghost->shown);
    assert_memory_equal(&ghost->player.position, &won.places[state()->now], sizeof(Vec2));
}

static void play_first_match(void) {
    driver.piloted = true;
    open_app((AppOptions){APP_START_PLAY, .setup = COURSE});
    driver_finish(&driver);
    assert_int_equal(state()->tally.ticks, won.splits[won.split_count - 1].time);
}

TEST(splits_stand_against_the_best_run_and_the_best_durations) {
    play_first_match();
    driver.skill = SKILL_NORMAL;
    open_app((AppOptions){APP_START_PLAY, .setup = COURSE});
    int cleared = 0;
    int last = 0;
    int sum = 0;
    while (app_playing(driver.app)) {
        int now = state()->now;
        driver_tick(&driver, 1);
        Split split;
        if (state()->now != now && split_of_tick(state(), &split)) {
            SplitComparison found = standing(cleared);
            assert_true(found.cleared && found.segment.wave == split.wave);
            assert_int_equal(found.segment.ends_island, split.island_won);
            assert_int_equal(found.time, state()->tally.ticks);
            assert_int_equal(found.target, won.splits[cleared].time);
            assert_int_equal(found.gold, found.time - last < segment_of_win(cleared));
            sum += int_min(found.time - last, segment_of_win(cleared++));
            last = found.time;
        } else if (cleared < won.split_count) {
            assert_false(standing(cleared).cleared);
        }
    }
    assert_int_equal(cleared, won.split_count);
    Race race = shown_race(app_shared(driver.app));
    assert_int_equal(sum_of_best(&race), sum);
}

TEST(gaps_are_written_short) {
    assert_string_equal(format_gap(21).text, "+0.35");
    assert_string_equal(format_gap(-601).text, "-10.01");
    assert_string_equal(format_gap(3750).text, "+1:02.50");
}

TEST(a_resumed_match_keeps_its_earlier_splits) {
    driver.piloted = true;
    open_app((AppOptions){APP_START_PLAY, .setup = COURSE});
    driver_tick(&driver, won.splits[1].tick + 10);
    open_app((AppOptions){0});
    driver_choose(&driver, "Continue");
    assert_int_equal(standing(1).duration, segment_of_win(1));
}

TEST(the_best_run_is_a_ghost_only_when_asked_for_and_follows_a_restart) {
    play_first_match();
    driver.skill = SKILL_IDLE;
    driver_choose(&driver, "Again");
    driver_tick(&driver, 300);
    assert_false(app_shared(driver.app)->rival.ghost.shown);
    settings()[SETTING_GHOST] = 1;
    for (int attempt = 0; attempt < 2; attempt++) {
        driver_tick(&driver, 300);
        assert_ghost_is_the_win();
        driver_press(&driver, KEY_LETTER('R'));
    }
}

TEST(a_file_gives_the_ghost_its_course_and_its_splits_and_changes_only_pixels) {
    uint64_t hashes[2];
    uint32_t checksums[2];
    for (int haunted = 0; haunted < 2; haunted++) {
        open_app((AppOptions){APP_START_PLAY, .setup = {MODE_ISLAND, 1 + haunted, 1, 0},
                              .ghost_path = haunted ? won_path.text : NULL});
        driver_tick(&driver, 400);
        hashes[haunted] = hash();
        checksums[haunted] = driver_checksum(&driver);
    }
    assert_int_equal(hashes[0], hashes[1]);
    assert_int_not_equal(checksums[0], checksums[1]);
    assert_ghost_is_the_win();
    assert_int_equal(standing(2).target, won.splits[2].time);
    assert_true(session_counts(&app_shared(driver.app)->session));
}

TEST(a_campaigns_ghost_and_splits_go_island_by_island) {
    const MatchSetup campaign = {MODE_CAMPAIGN, 4, 1, 0};
    Script script = script_record(NULL, campaign, RIG_TICKS_MAX);
    write_text(&won_path, script.bytes, script.size);
    script_free(&script);
    driver.piloted = true;
    driver.skill = SKILL_NORMAL;
    open_app((AppOptions){APP_START_PLAY, .ghost_path = won_path.text});
    while (app_playing(driver.app) &&
           !(state()->island == 5 && state()->island_tally.ticks == 99)) {
        driver_tick(&driver, 1);
    }
    const Ghost *ghost = &app_shared(driver.app)->rival.ghost;
    const MatchState *own = &playback_match(ghost->indexed->playback)->state;
    assert_true(ghost->shown && own->island == 5 && own->island_tally.ticks == 99);
    assert_int_not_equal(own->now, state()->now);

    int waves = rules_wave_count(&app_shared(driver.app)->rules.islands[3]);
    SplitComparison last = standing(waves - 1);
    assert_true(last.segment.island == 4 && last.segment.ends_island && !standing(waves).cleared);
    assert_int_equal(last.time, state()->tally.ticks - 99);
    assert_int_equal(last.target, own->tally.ticks - 99);
    app_follow(driver.app, (Route){.opens = SCREEN_SPLITS});
    assert_string_equal(driver_row(&driver, "Island").value.text, level_name(5));
    driver_choose(&driver, "Island");
    assert_string_equal(driver_row(&driver, "Island").value.text, level_name(4));
}

TEST(a_ghost_of_other_islands_is_refused) {
    Rules rules;
    rules_built_in(&rules);
    rules.islands[0].recipe = rules.islands[4].recipe;
    AppOptions options = {
        APP_START_PLAY, 320, 240, DEPTH_16, .rules = &rules, .ghost_path = won_path.text};
    Error error;
    assert_null(app_create(&options, &error));
    assert_contains(error.message, "other islands");
}

/* As `frames --redraw` finds it. */
static uint32_t standard_checksum(int width, int height) {
    Frame frame;
    assert_true(frame_create(&frame, width, height, DEPTH_32));
    Picture *picture = picture_create(width, height, DEPTH_32);
    picture_draw(picture, &frame, app_match(driver.app), &(PictureView){.redraw = true});
    uint32_t checksum = frame_checksum(&frame);
    picture_destroy(picture);
    frame_destroy(&frame);
    return checksum;
}

TEST(the_readout_is_of_the_standard_view_whatever_is_shown) {
    open_app(
        (AppOptions){APP_START_WATCH, .replay_path = won_path.text, .ghost_path = won_path.text});
    for (Setting setting = SETTING_HIGH_CONTRAST; setting <= SETTING_READOUT; setting++) {
        settings()[setting] =
            setting_info(setting)->words ? !settings()[setting] : settings()[setting];
    }
    for (int i = 0; i < 60; i++) {
        if (i == 30) {
            driver_resize(&driver, 481, 323);
        }
        driver_press(&driver, i % 4 == 3 ? KEY_LEFT : KEY_RIGHT);
        driver_tick(&driver, i % 7);
        uint32_t standard = standard_checksum(driver.frame.width, driver.frame.height);
        assert_int_not_equal(driver_checksum(&driver), standard);
        assert_int_equal(app_shared(driver.app)->readout.checksum, standard);
    }
}

TEST(overlays_leave_nothing_behind) {
    driver.draws = 1;
    open_app((AppOptions){APP_START_PLAY, .practice = true, .ghost_path = won_path.text});
    for (Setting setting = SETTING_SPLITS; setting <= SETTING_READOUT; setting++) {
        settings()[setting] = 1;
    }
    for (int i = 0; i < 12; i++) {
        hold(KEY_RIGHT + i % 4, i % 3 != 0);
        driver_press(&driver, i % 5 == 4 ? KEY_BACKSPACE : KEY_SPACE);
        driver_tick(&driver, 50);
        uint32_t built_up = driver_checksum(&driver);
        driver_resize(&driver, 320, 240);
        assert_int_equal(driver_checksum(&driver), built_up);
    }
}

/* The pixels of the input display, with this control held. */
static uint32_t corner_with(Control control) {
    open_app((AppOptions){APP_START_PLAY, .setup = COURSE});
    settings()[SETTING_INPUT_DISPLAY] = 1;
    driver_tick(&driver, 100);
    hold(control, true);
    driver_tick(&driver, 1);
    app_draw(driver.app, &driver.frame);
    Frame corner = {(uint16_t *)frame_row(&driver.frame, 198) + 240, 77, 17, driver.frame.pitch,
                    DEPTH_16};
    return frame_checksum(&corner);
}

TEST(the_input_display_tells_each_control_apart) {
    static const Control CONTROLS[] = {KEY_TAB, PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT,
                                       PAD_A,   PAD_B,  PAD_X,    PAD_Y};
    uint32_t looks[COUNT_OF(CONTROLS)];
    for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
        looks[i] = corner_with(CONTROLS[i]);
        for (int j = 0; j < i; j++) {
            assert_int_not_equal(looks[i], looks[j]);
        }
    }
    assert_int_equal(corner_with(KEY_LETTER('W')), looks[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIGGED(splits_stand_against_the_best_run_and_the_best_durations),
        RIGGED(gaps_are_written_short),
        RIGGED(a_resumed_match_keeps_its_earlier_splits),
        RIGGED(the_best_run_is_a_ghost_only_when_asked_for_and_follows_a_restart),
        RIGGED(a_file_gives_the_ghost_its_course_and_its_splits_and_changes_only_pixels),
        RIGGED(a_campaigns_ghost_and_splits_go_island_by_island),
        RIGGED(a_ghost_of_other_islands_is_refused),
        RIGGED(the_readout_is_of_the_standard_view_whatever_is_shown),
        RIGGED(overlays_leave_nothing_behind),
        RIGGED(the_input_display_tells_each_control_apart),
    };
    return cmocka_run_group_tests(tests, record_win, forget_win);
}
