/* What a catch earns. A crawler is worth 10 points, a brute 30, and a plate costs 10. */
#include "base/integer.h"
#include "support/arena.h"
#include "support/test.h"

/* Drops one cape plate with `count` crawlers on it, and returns the points scored. */
static int32_t catch_crawlers(Match *match, int32_t count, Direction side) {
    int32_t before = match->state.tally.score;
    int32_t cape = arena_cape(match, side);
    arena_add_crowd(match, count, cape);
    arena_isolate(match, plates_one(cape));
    assert_int_equal(match->state.last_catch.plates, 1);
    assert_int_equal(match->state.last_catch.enemies, count);
    return match->state.tally.score - before;
}

static Match *score_arena(void) {
    Match *match = arena_start(5, 4);
    match->rules.ground.regrow_ms = 600000;
    return match;
}

static Match *arena_with_streak(int32_t streak) {
    Match *match = score_arena();
    match->state.streak = streak;
    return match;
}

/* A crawler has begun a blow at the player. */
static Match *threatened_arena(int32_t streak) {
    Match *match = arena_with_streak(streak);
    arena_stand(match, 20, 0);
    arena_add(match, ENEMY_CRAWLER, 20);
    assert_true(arena_await(match, EVENT_ENEMY_WINDS, SECONDS(1)) > 0);
    return match;
}

TEST(a_catch_scores_its_points_times_its_number_less_its_land) {
    Match *match = score_arena();
    Strike strike = arena_find(match, 6, 6);
    int32_t plate = arena_furthest(match, strike, strike.cut.lost);
    arena_add_crowd(match, 4, plate);
    arena_add(match, ENEMY_BRUTE, plate);
    arena_cut(match, strike);
    assert_int_equal(match->state.tally.score, (4 * 10 + 30) * 5 - 6 * 10);
}

TEST(the_multiplier_stops_at_its_cap) {
    assert_int_equal(catch_crawlers(score_arena(), 11, 0), 110 * 11 - 10);
    assert_int_equal(catch_crawlers(score_arena(), 12, 0), 120 * 12 - 10);
    assert_int_equal(catch_crawlers(score_arena(), 20, 0), 200 * 12 - 10);
}

TEST(a_wasteful_catch_still_scores_the_least_share) {
    Match *match = score_arena();
    match->rules.score.plate_cost = 1000;
    match->rules.score.least_percent = 50;
    assert_int_equal(catch_crawlers(match, 3, 0), 15);
}

TEST(chunks_that_fall_in_one_moment_are_one_catch) {
    for (int32_t as_one = 0; as_one <= 1; as_one++) {
        Match *match = score_arena();
        match->rules.score.one_catch = as_one;
        int32_t east = arena_cape(match, 0);
        int32_t west = arena_cape(match, 32);
        arena_add_crowd(match, 3, east);
        arena_add_crowd(match, 4, west);
        arena_isolate(match, plates_or(plates_one(east), plates_one(west)));
        assert_int_equal(match->state.tally.killing_chunks, as_one ? 1 : 2);
        assert_int_equal(match->state.tally.score,
                         as_one ? 70 * 7 - 20 : 30 * 3 - 10 + 40 * 4 - 10);
    }
}

TEST(each_step_of_the_streak_adds_to_a_catch) {
    assert_int_equal(catch_crawlers(arena_with_streak(3), 4, 0), (40 * 4 - 10) * 130 / 100);
}

TEST(only_a_crowd_raises_the_streak_and_only_for_the_next_catch) {
    Match *match = score_arena();
    catch_crawlers(match, 4, 0);
    assert_int_equal(match->state.streak, 0);
    assert_int_equal(catch_crawlers(match, 5, 32), 50 * 5 - 10);
    assert_int_equal(match->state.streak, 1);
}

TEST(the_streak_stops_at_its_maximum) {
    Match *match = arena_with_streak(4);
    match->rules.score.streak_max = 4;
    catch_crawlers(match, 5, 0);
    assert_int_equal(match->state.streak, 4);
}

TEST(each_bite_takes_a_step_off_the_streak_down_to_zero) {
    Match *match = arena_with_streak(2);
    match->state.player.shield_until = SECONDS(600);
    arena_add(match, ENEMY_CRAWLER, arena_cape(match, 0));
    for (int32_t bites = 1; bites <= 3; bites++) {
        assert_true(arena_await(match, EVENT_HEART_HURT, SECONDS(40)) > 0);
        assert_int_equal(match->state.streak, bites == 1 ? 1 : 0);
    }
}

TEST(a_lure_that_burns_out_takes_a_step_off_the_streak) {
    Match *match = arena_with_streak(3);
    arena_lure(match, 20);
    assert_true(arena_await(match, EVENT_LURE_ENDED, SECONDS(9)) > 0);
    assert_int_equal(match->state.streak, 2);
}

TEST(a_blow_ends_the_streak) {
    Match *match = threatened_arena(5);
    assert_true(arena_await(match, EVENT_PLAYER_HURT, SECONDS(1)) > 0);
    assert_int_equal(match->state.streak, 0);
}

TEST(a_fall_ends_the_streak) {
    Match *match = arena_with_streak(5);
    arena_stand(match, arena_cape(match, 0), 0);
    arena_isolate(match, plates_one(match->state.player.plate));
    assert_int_equal(match->state.streak, 0);
}

TEST(a_dash_out_of_an_attack_is_a_close_call) {
    Match *match = threatened_arena(5);
    match->rules.score.streak_dodge = 2;
    arena_press(match, BUTTON_DASH);
    assert_true(arena_heard(match, EVENT_CLOSE_CALL));
    assert_int_equal(match->state.streak, 7);
}

TEST(a_dash_from_no_danger_is_no_close_call) {
    for (int32_t shielded = 0; shielded <= 1; shielded++) {
        Match *match = threatened_arena(5);
        if (shielded) {
            match->state.player.shield_until = SECONDS(600);
        } else {
            arena_stand(match, PLATE_HEART, 0);
        }
        arena_press(match, BUTTON_DASH);
        assert_true(arena_heard(match, EVENT_DASH));
        assert_int_equal(match->state.streak, 5);
    }
}

TEST(each_shrine_that_still_stands_adds_to_a_catch) {
    Match *match = score_arena();
    for (int32_t side = 0; side < 48; side += 16) {
        arena_set_kind(match, plates_one(arena_cape(match, side)), PLATE_SHRINE);
    }
    assert_int_equal(catch_crawlers(match, 3, 0), (30 * 3 - 10) * 150 / 100);
}

TEST(an_ember_adds_only_to_the_catch_that_it_falls_with) {
    Match *match = score_arena();
    arena_set_kind(match, plates_one(arena_cape(match, 32)), PLATE_EMBER);
    assert_int_equal(catch_crawlers(match, 3, 0), 30 * 3 - 10);
    assert_int_equal(catch_crawlers(match, 3, 32), (30 * 3 - 10) * 2);
}

TEST(the_bonuses_are_added_together_and_not_multiplied) {
    Match *match = arena_with_streak(2);
    arena_set_kind(match, plates_one(arena_cape(match, 0)), PLATE_EMBER);
    arena_set_kind(match, plates_one(arena_cape(match, 32)), PLATE_SHRINE);
    assert_int_equal(catch_crawlers(match, 3, 0), (30 * 3 - 10) * (100 + 20 + 25 + 100) / 100);
}

TEST(the_first_kills_of_a_catch_give_no_land_back) {
    static const int32_t PLATES_FOR_KILLS[] = {0, 0, 0, 0, 2, 4, 6};
    for (int32_t kills = 1; kills < COUNT_OF(PLATES_FOR_KILLS); kills++) {
        Match *match = score_arena();
        Strike strike = arena_find(match, 8, 8);
        arena_add_crowd(match, kills, arena_furthest(match, strike, strike.cut.lost));
        arena_cut(match, strike);
        arena_wait(match, SECONDS(10));
        assert_int_equal(match->state.ground.land,
                         match->island.plate_count - 8 + PLATES_FOR_KILLS[kills]);
    }
}

TEST(a_crowd_heals_the_heart_from_its_fifth_enemy_on) {
    for (int32_t count = 3; count <= 7; count++) {
        Match *match = score_arena();
        match->state.heart.health = 50;
        catch_crawlers(match, count, 0);
        assert_int_equal(match->state.heart.health, count < 5 ? 50 : 50 + count - 4);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_catch_scores_its_points_times_its_number_less_its_land),
        cmocka_unit_test(the_multiplier_stops_at_its_cap),
        cmocka_unit_test(a_wasteful_catch_still_scores_the_least_share),
        cmocka_unit_test(chunks_that_fall_in_one_moment_are_one_catch),
        cmocka_unit_test(each_step_of_the_streak_adds_to_a_catch),
        cmocka_unit_test(only_a_crowd_raises_the_streak_and_only_for_the_next_catch),
        cmocka_unit_test(the_streak_stops_at_its_maximum),
        cmocka_unit_test(each_bite_takes_a_step_off_the_streak_down_to_zero),
        cmocka_unit_test(a_lure_that_burns_out_takes_a_step_off_the_streak),
        cmocka_unit_test(a_blow_ends_the_streak),
        cmocka_unit_test(a_fall_ends_the_streak),
        cmocka_unit_test(a_dash_out_of_an_attack_is_a_close_call),
        cmocka_unit_test(a_dash_from_no_danger_is_no_close_call),
        cmocka_unit_test(each_shrine_that_still_stands_adds_to_a_catch),
        cmocka_unit_test(an_ember_adds_only_to_the_catch_that_it_falls_with),
        cmocka_unit_test(the_bonuses_are_added_together_and_not_multiplied),
        cmocka_unit_test(the_first_kills_of_a_catch_give_no_land_back),
        cmocka_unit_test(a_crowd_heals_the_heart_from_its_fifth_enemy_on),
    };
    return cmocka_run_group_tests(tests, arena_use_fixed, NULL);
}
