#include "base/integer.h"
#include "base/random.h"
#include "sdl/pacer.h"
#include "support/test.h"

#define SECOND INT64_C(1000000)
#define HOUR (3600 * SECOND)

typedef struct {
    int32_t millihertz; /* of the panel; 0 has no vsync */
    bool uneven;        /* some presents return at once, and some miss a refresh */
    int32_t work;       /* microseconds to draw a frame, at most */
    int32_t stride;
} Machine;

typedef struct {
    int64_t ticks, steps, idle_steps, bunched_steps, asleep;
} Count;

static Clock clock_at(int64_t microseconds) {
    return (Clock){microseconds, 1800000000 + microseconds / SECOND};
}

/* The game's loop, on a machine whose sleeps overshoot. */
static Count run_an_hour(Machine machine) {
    Count count = {0};
    Random random = {(uint32_t)machine.millihertz};
    int64_t now = 0;
    Pacer pacer = pacer_start(clock_at(now));
    while (now < HOUR) {
        int32_t sleep = pacer_sleep(&pacer, clock_at(now), machine.stride) * 1000;
        now += sleep > 0 ? sleep + random_between(&random, 0, 500) : 0;
        Pace pace = pacer_take(&pacer, clock_at(now < HOUR ? now : HOUR));
        assert_false(pace.suspended);
        count.ticks += pace.ticks;
        count.steps++;
        count.asleep += sleep;
        count.idle_steps += pace.ticks < machine.stride && now < HOUR;
        count.bunched_steps += pace.ticks > machine.stride;

        now += random_between(&random, machine.work / 2, machine.work);
        int32_t refreshes = machine.uneven ? random_between(&random, 0, 2) : 1;
        if (machine.millihertz > 0 && refreshes > 0) {
            int64_t refresh = now * machine.millihertz / (1000 * SECOND) + refreshes;
            now = refresh * 1000 * SECOND / machine.millihertz + 1;
        }
    }
    count.ticks += pacer_take(&pacer, clock_at(HOUR)).ticks;
    return count;
}

TEST(an_hour_is_216000_ticks_on_any_panel_with_no_spinning) {
    static const int32_t PANELS[] = {0, 50000, 59400, 60000, 62900, 75000, 144000};
    for (int i = 0; i < 2 * COUNT_OF(PANELS); i++) {
        Count count = run_an_hour((Machine){PANELS[i / 2], i % 2, 2000, 1});
        assert_in_range(count.ticks, 216000 - 1, 216000 + 1);
        assert_int_equal(count.idle_steps, 0);
    }
}

TEST(a_60_hz_panel_gets_one_tick_in_every_frame) {
    assert_in_range(run_an_hour((Machine){60000, false, 2000, 1}).bunched_steps, 0, 2);
}

TEST(without_vsync_the_game_sleeps_when_not_working) {
    assert_true(run_an_hour((Machine){0, false, 2000, 1}).asleep > HOUR * 85 / 100);
}

TEST(a_slow_machine_skips_frames_and_never_ticks) {
    Count count = run_an_hour((Machine){60000, false, 150000, 1});
    assert_in_range(count.ticks, 216000 - 1, 216000 + 1);
    assert_true(count.steps < 216000 / 5);
}

TEST(battery_mode_draws_30_frames_of_the_same_60_ticks) {
    Count count = run_an_hour((Machine){60000, false, 2000, 2});
    assert_in_range(count.ticks, 216000 - 1, 216000 + 1);
    assert_in_range(count.steps, 108000 - 1, 108000 + 1);
}

TEST(a_jump_of_either_clock_is_a_suspend_and_is_not_made_up_for) {
    Clock jumps[] = {clock_at(8 * HOUR), {10000, clock_at(8 * HOUR).utc_seconds}};
    for (int i = 0; i < COUNT_OF(jumps); i++) {
        Pacer pacer = pacer_start(clock_at(0));
        assert_int_equal(pacer_sleep(&pacer, jumps[i], 1), 0);
        Pace pace = pacer_take(&pacer, jumps[i]);
        assert_true(pace.suspended && pace.ticks == 1);
        assert_int_equal(pacer_sleep(&pacer, jumps[i], 1), 17);
    }
}

TEST(setting_the_calendar_back_changes_nothing) {
    Pacer pacer = pacer_start(clock_at(0));
    Pace pace = pacer_take(&pacer, (Clock){SECOND / 2, 0});
    assert_true(!pace.suspended && pace.ticks == 31);
}

TEST(a_calendar_that_is_set_years_ahead_adds_no_real_time) {
    Pacer pacer = pacer_start((Clock){0, 0});
    pacer_take(&pacer, clock_at(SECOND / 2));
    assert_int_equal(pacer_real_ms(&pacer), 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_hour_is_216000_ticks_on_any_panel_with_no_spinning),
        cmocka_unit_test(a_60_hz_panel_gets_one_tick_in_every_frame),
        cmocka_unit_test(without_vsync_the_game_sleeps_when_not_working),
        cmocka_unit_test(a_slow_machine_skips_frames_and_never_ticks),
        cmocka_unit_test(battery_mode_draws_30_frames_of_the_same_60_ticks),
        cmocka_unit_test(a_jump_of_either_clock_is_a_suspend_and_is_not_made_up_for),
        cmocka_unit_test(setting_the_calendar_back_changes_nothing),
        cmocka_unit_test(a_calendar_that_is_set_years_ahead_adds_no_real_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
