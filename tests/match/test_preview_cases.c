/* Scenes in which a preview is easily wrong. test_preview.c checks it in whole matches. */
#include "island/connect.h"
#include "support/arena.h"
#include "support/test.h"

/* Strikes, and checks the preview of the last tick before the release against all that follows. */
static void assert_as_shown(Match *match, Strike strike) {
    match->state.player.shield_until = SECONDS(600);
    arena_stand(match, strike.plate, strike.facing);
    arena_press(match, BUTTON_STRIKE);
    Cut shown = match->state.aim;
    assert_true(arena_await(match, EVENT_CHASM_OPENED, SECONDS(1)) > 0);
    assert_true(plates_equal(match->state.ground.open, shown.opens));
    arena_wait(match, SECONDS(4));
    assert_int_equal(match->state.tally.kills, shown.enemies);
    assert_int_equal(match->state.tally.score, shown.points);
}

/* Finds a cut that loses two heavy chunks of one size, and nothing else. */
static bool find_twins(const Match *match, Strike *strike, PlateSet *first) {
    for (int32_t plate = 0; plate < match->island.plate_count; plate++) {
        for (int32_t facing = 0; facing < DIRECTION_COUNT; facing++) {
            *strike = (Strike){plate, facing, match_predict(match, plate, facing)};
            PlateSet rest = strike->cut.lost;
            if (plates_any(rest) && plates_equal(rest, strike->cut.holds) &&
                !strike->cut.drops_player) {
                *first = island_take_chunk(&match->island, &rest);
                if (plates_count(*first) == plates_count(rest)) {
                    return true;
                }
            }
        }
    }
    return false;
}

TEST(a_shrine_on_the_fault_is_counted_as_it_will_score) {
    Match *match = arena_start(5, 4);
    Strike strike = arena_find(match, 4, 8);
    arena_set_kind(match, plates_one(arena_furthest(match, strike, strike.cut.opens)),
                   PLATE_SHRINE);
    arena_add_crowd(match, 6, arena_furthest(match, strike, strike.cut.lost));
    assert_as_shown(match, strike);
}

TEST(two_heavy_chunks_that_fall_together_are_shown_as_one_catch) {
    Match *match = NULL;
    Strike strike;
    PlateSet first;
    int32_t seed = 0;
    do {
        assert_true(seed < 50);
        match = arena_start(5, seed++);
        match->rules.ground.light_plates = 2;
    } while (!find_twins(match, &strike, &first));
    arena_add_crowd(match, 3, arena_furthest(match, strike, first));
    arena_add_crowd(match, 3, arena_furthest(match, strike, plates_minus(strike.cut.lost, first)));
    assert_as_shown(match, strike);
}

TEST(a_leaper_that_wakes_about_the_wind_up_does_as_shown) {
    for (int32_t ticks = 1; ticks <= 15; ticks++) {
        Match *match = arena_start(5, 4);
        Strike strike = arena_find(match, 4, 8);
        Enemy *leaper =
            arena_add(match, ENEMY_LEAPER, arena_furthest(match, strike, strike.cut.lost));
        enemy_enter(&match->state, leaper, ENEMY_DAZED, ticks);
        assert_as_shown(match, strike);
    }
}

TEST(a_brute_that_wakes_about_the_wind_up_does_as_shown) {
    for (int32_t ticks = 1; ticks <= 15; ticks++) {
        Match *match = arena_start(5, 4);
        Strike strike = arena_find(match, 4, 8);
        PlateSet brink =
            plates_and(strike.cut.lost, island_around(&match->island, strike.cut.opens));
        Enemy *brute =
            arena_add(match, ENEMY_BRUTE,
                      walk_nearest(&match->island, brink, match->island.sites[strike.plate]));
        match->rules.enemies[ENEMY_BRUTE].reach_cm = 300;
        enemy_enter(&match->state, brute, ENEMY_DAZED, ticks);
        assert_as_shown(match, strike);
    }
}

static void check_mason_on_the_fault(EnemyState state) {
    for (int32_t ticks = 1; ticks <= 15; ticks++) {
        Match *match = arena_start(5, 4);
        Strike strike = arena_find(match, 4, 8);
        Enemy *mason =
            arena_add(match, ENEMY_MASON, arena_furthest(match, strike, strike.cut.opens));
        enemy_enter(&match->state, mason, state, ticks);
        assert_as_shown(match, strike);
    }
}

TEST(a_mason_that_wakes_about_the_wind_up_does_as_shown) {
    check_mason_on_the_fault(ENEMY_DAZED);
}

TEST(a_mason_that_lands_about_the_wind_up_does_as_shown) {
    check_mason_on_the_fault(ENEMY_AIRBORNE);
}

TEST(a_cut_round_the_colossus_is_shown_by_when_its_feet_take_hold) {
    int32_t kills = 0;
    for (int32_t ticks = 20; ticks <= 35; ticks++) {
        Match *match = arena_start(5, 4);
        Strike strike = arena_find(match, 4, 8);
        match->state.island_tally.ticks = SECONDS(4);
        PlateSet lost = strike.cut.lost;
        for (int32_t i = 0; i < 3; i++) {
            enemy_enter(&match->state, arena_add(match, ENEMY_LEG, plates_take(&lost)), ENEMY_FREE,
                        ticks);
        }
        assert_as_shown(match, strike);
        kills += match->state.tally.kills;
    }
    assert_in_range(kills, 3, 3 * 15);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shrine_on_the_fault_is_counted_as_it_will_score),
        cmocka_unit_test(two_heavy_chunks_that_fall_together_are_shown_as_one_catch),
        cmocka_unit_test(a_leaper_that_wakes_about_the_wind_up_does_as_shown),
        cmocka_unit_test(a_brute_that_wakes_about_the_wind_up_does_as_shown),
        cmocka_unit_test(a_mason_that_wakes_about_the_wind_up_does_as_shown),
        cmocka_unit_test(a_mason_that_lands_about_the_wind_up_does_as_shown),
        cmocka_unit_test(a_cut_round_the_colossus_is_shown_by_when_its_feet_take_hold),
    };
    return cmocka_run_group_tests(tests, arena_use_fixed, NULL);
}
