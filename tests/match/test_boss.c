/* The colossus: its legs stamp at the player, anchor the land, and fall only together. */
#include "match/coast.h"
#include "support/arena.h"
#include "support/test.h"

enum { FEET = 3 };

/* The feet stand on three capes, and the first round of stamps starts in the next tick. */
static Match *boss_arena(void) {
    Match *match = arena_start(5, 4);
    for (int32_t i = 0; i < FEET; i++) {
        arena_add(match, ENEMY_LEG, arena_cape(match, 21 * i));
    }
    arena_stand(match, arena_cape(match, 32), 0);
    return match;
}

/* The first `stuck` feet are stuck for five seconds, and no other will stamp in that time. */
static Match *arena_with_stuck_feet(int32_t stuck) {
    Match *match = boss_arena();
    arena_stand(match, PLATE_HEART, 0);
    match->state.island_tally.ticks = SECONDS(4);
    for (int32_t i = 0; i < stuck; i++) {
        enemy_enter(&match->state, &match->state.enemies[i], ENEMY_FREE, SECONDS(5));
    }
    return match;
}

static PlateSet plates_under(const Match *match, int32_t feet) {
    PlateSet plates = plates_none();
    for (int32_t i = 0; i < feet; i++) {
        plates_add(&plates, match->state.enemies[i].plate);
    }
    return plates;
}

static Stamp next_stamp(Match *match) {
    assert_true(arena_await(match, EVENT_STAMP, SECONDS(12)) > 0);
    return match->state.now;
}

TEST(the_feet_stamp_in_turn_once_in_each_cycle) {
    Match *match = boss_arena();
    match->state.player.shield_until = SECONDS(600);
    for (int32_t i = 0; i < FEET; i++) {
        next_stamp(match);
    }
    Stamp first = next_stamp(match);
    assert_int_equal(next_stamp(match), first + SECONDS(0.8));
    assert_int_equal(next_stamp(match), first + 2 * SECONDS(0.8));
    assert_int_equal(next_stamp(match), first + SECONDS(11));
}

TEST(the_feet_come_down_round_the_player_on_a_plate_each) {
    Match *match = boss_arena();
    match->state.player.shield_until = SECONDS(600);
    arena_wait(match, SECONDS(4));
    assert_int_equal(match->state.enemies[0].plate, match->state.player.plate);
    assert_int_equal(plates_count(plates_under(match, FEET)), FEET);
    for (int32_t i = 0; i < FEET; i++) {
        assert_int_equal(match->state.enemies[i].state, ENEMY_FREE);
        assert_true(walk_within(match->state.enemies[i].position, match->state.player.position,
                                6 * ONE_UNIT));
    }
}

TEST(no_foot_stamps_where_a_cut_cannot_take_it) {
    Match *match = boss_arena();
    arena_stand(match, PLATE_HEART, 0);
    for (int32_t i = 0; i < FEET; i++) {
        next_stamp(match);
        assert_false(plates_has(coast_home(&match->island), match->state.enemies[i].plate));
    }
}

TEST(a_stamp_hurts_only_a_player_who_stays_under_it) {
    for (int32_t stays = 0; stays <= 1; stays++) {
        Match *match = boss_arena();
        assert_true(arena_await(match, EVENT_ENEMY_WINDS, SECONDS(1)) > 0);
        assert_true(enemies_threaten(match, match->state.player.position));
        if (!stays) {
            arena_stand(match, PLATE_HEART, 0);
        }
        next_stamp(match);
        assert_int_equal(match->state.player.health, stays ? 5 - 2 : 5);
    }
}

TEST(a_foot_takes_hold_again_after_its_time) {
    Match *match = boss_arena();
    match->state.player.shield_until = SECONDS(600);
    next_stamp(match);
    assert_int_equal(arena_await(match, EVENT_ENEMY_ROOTED, SECONDS(10)), SECONDS(7));
}

TEST(the_colossus_falls_only_when_every_foot_is_stuck) {
    for (int32_t stuck = 0; stuck <= FEET; stuck++) {
        Match *match = arena_with_stuck_feet(stuck);
        arena_isolate(match, plates_under(match, FEET));
        assert_int_equal(match->state.tally.kills, stuck == FEET ? FEET : 0);
    }
}

TEST(one_foot_on_firm_land_holds_up_the_others) {
    Match *match = arena_with_stuck_feet(FEET);
    arena_isolate(match, plates_under(match, FEET - 1));
    assert_int_equal(match->state.ground.land, match->island.plate_count);
    assert_false(plates_any(match->state.ground.detaching));
}

TEST(a_second_cut_that_takes_the_last_foot_drops_them_all) {
    Match *match = arena_with_stuck_feet(FEET);
    arena_isolate(match, plates_under(match, FEET - 1));
    arena_isolate(match, plates_one(match->state.enemies[FEET - 1].plate));
    assert_int_equal(match->state.last_catch.enemies, FEET);
}

TEST(only_feet_that_hold_drain_the_heart) {
    Match *match = arena_with_stuck_feet(1);
    arena_wait(match, SECONDS(4));
    assert_int_equal(match->state.heart.health, 100 - 4 * (FEET - 1));
}

TEST(a_strike_under_way_delays_a_stamp) {
    Match *match = boss_arena();
    arena_isolate(match, plates_one(arena_cape(match, 52)));
    assert_int_equal(match->state.enemies[0].state, ENEMY_ROOTED);
    assert_int_equal(arena_await(match, EVENT_ENEMY_WINDS, SECONDS(1)), 1);
}

TEST(each_foot_climbs_on_a_plate_of_its_own) {
    Rules rules = arena_rules_with("[island5]\n wave1 = 4 legs\n");
    for (int32_t seed = 0; seed < 20; seed++) {
        const Match *match = arena_start_waves(&rules, (MatchSetup){MODE_ISLAND, 5, seed, 0});
        assert_int_equal(plates_count(plates_under(match, 4)), 4);
    }
}

TEST(a_wave_does_not_roll_on_while_the_colossus_stands) {
    Rules rules = arena_rules_with("[island5]\n wave1 = 3 legs\n");
    Match *match = arena_start_waves(&rules, (MatchSetup){MODE_ISLAND, 5, 4, 0});
    assert_int_equal(arena_await(match, EVENT_WAVE_STARTED, SECONDS(10)), -1);
    arena_thin(match, 0);
    assert_int_equal(arena_await(match, EVENT_WAVE_CLEARED, 1), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_feet_stamp_in_turn_once_in_each_cycle),
        cmocka_unit_test(the_feet_come_down_round_the_player_on_a_plate_each),
        cmocka_unit_test(no_foot_stamps_where_a_cut_cannot_take_it),
        cmocka_unit_test(a_stamp_hurts_only_a_player_who_stays_under_it),
        cmocka_unit_test(a_foot_takes_hold_again_after_its_time),
        cmocka_unit_test(the_colossus_falls_only_when_every_foot_is_stuck),
        cmocka_unit_test(one_foot_on_firm_land_holds_up_the_others),
        cmocka_unit_test(a_second_cut_that_takes_the_last_foot_drops_them_all),
        cmocka_unit_test(only_feet_that_hold_drain_the_heart),
        cmocka_unit_test(a_strike_under_way_delays_a_stamp),
        cmocka_unit_test(each_foot_climbs_on_a_plate_of_its_own),
        cmocka_unit_test(a_wave_does_not_roll_on_while_the_colossus_stands),
    };
    return cmocka_run_group_tests(tests, arena_use_fixed, NULL);
}
