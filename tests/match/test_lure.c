/* The lure: planting it, what it draws, and how it ends. */
#include "match/lure.h"
#include "support/arena.h"
#include "support/test.h"

static Match *lured_arena(void) {
    Match *match = arena_start(5, 4);
    match->state.player.shield_until = SECONDS(600);
    arena_lure(match, arena_cape(match, 0));
    return match;
}

/* Taps the button until a lure is planted, and returns the tick of that. */
static Stamp replant(Match *match) {
    for (int32_t tick = 0; tick < SECONDS(30); tick++) {
        arena_press(match, tick % 2 * BUTTON_LURE);
        if (arena_heard(match, EVENT_LURE_PLANTED)) {
            return match->state.now;
        }
    }
    return -1;
}

/* Returns the centimetres that a lone crawler, far from the heart, walks in half a second. */
static int32_t crawler_stride_cm(Match *match) {
    arena_thin(match, 0);
    const Enemy *crawler = arena_add(match, ENEMY_CRAWLER, arena_cape(match, 32));
    int64_t length = 0;
    for (int32_t tick = 0; tick < SECONDS(0.5); tick++) {
        Vec2 from = crawler->position;
        arena_wait(match, 1);
        length += (int64_t)__builtin_sqrt((double)vec2_distance_squared(from, crawler->position));
    }
    return (int32_t)(length * 100 / ONE_UNIT);
}

TEST(the_lure_is_planted_at_the_players_feet) {
    Match *match = arena_start(5, 4);
    arena_stand(match, 20, 0);
    assert_false(lure_is_lit(&match->state));
    arena_press(match, BUTTON_LURE);
    assert_true(lure_is_lit(&match->state));
    assert_int_equal(match->state.lure.plate, 20);
    assert_memory_equal(&match->state.lure.position, &match->island.sites[20], sizeof(Vec2));
}

TEST(the_button_does_nothing_in_rules_with_no_lure) {
    Match *match = arena_start(5, 4);
    match->rules.lure.life_ms = 0;
    assert_int_equal(replant(match), -1);
}

TEST(crawlers_from_every_coast_gather_at_the_lure) {
    Match *match = arena_start(5, 4);
    match->rules.lure.life_ms = 20000;
    match->state.player.shield_until = SECONDS(600);
    for (int32_t side = 0; side < DIRECTION_COUNT; side += 8) {
        arena_add(match, ENEMY_CRAWLER, arena_cape(match, side));
    }
    arena_lure(match, arena_cape(match, 0));
    assert_int_equal(arena_await(match, EVENT_HEART_HURT, SECONDS(15)), -1);
    for (int32_t i = 0; i < 8; i++) {
        const Enemy *crawler = &match->state.enemies[i];
        assert_true(crawler->waits);
        assert_true(walk_within(crawler->position, match->state.lure.position, 4 * ONE_UNIT));
    }
}

TEST(a_lured_crawler_runs_at_its_lured_speed) {
    assert_in_range(crawler_stride_cm(arena_start(5, 4)), 42, 45);
    assert_in_range(crawler_stride_cm(lured_arena()), 180, 190);
}

TEST(a_lured_crawler_still_hits_a_player_in_its_way) {
    Match *match = arena_start(5, 4);
    int32_t cape = arena_cape(match, 0);
    arena_lure(match, cape);
    arena_stand(match, cape, 0);
    arena_add(match, ENEMY_CRAWLER, cape);
    assert_true(arena_await(match, EVENT_PLAYER_HURT, SECONDS(2)) > 0);
}

TEST(the_lure_burns_out_after_its_life) {
    Match *match = lured_arena();
    arena_wait(match, SECONDS(8));
    assert_true(lure_is_lit(&match->state));
    assert_int_equal(arena_await(match, EVENT_LURE_ENDED, SECONDS(1)), 1);
    assert_false(lure_is_lit(&match->state));
}

TEST(the_cooldown_runs_from_one_planting_to_the_next) {
    Match *match = lured_arena();
    Stamp planted = match->state.now;
    assert_int_equal(replant(match), planted + SECONDS(11));
}

TEST(a_lure_that_falls_with_its_land_returns_early_and_quietly) {
    Match *match = lured_arena();
    match->state.streak = 3;
    arena_isolate(match, plates_one(match->state.lure.plate));
    Stamp fell = match->state.now;
    assert_false(lure_is_lit(&match->state) || arena_heard(match, EVENT_LURE_ENDED));
    assert_int_equal(match->state.streak, 3);
    assert_in_range(crawler_stride_cm(match), 42, 45);
    assert_int_equal(replant(match), fell + SECONDS(1));
}

TEST(a_fall_never_lengthens_the_cooldown) {
    Match *match = lured_arena();
    Stamp planted = match->state.now;
    match->rules.lure.return_ms = 20000;
    arena_isolate(match, plates_one(match->state.lure.plate));
    assert_int_equal(replant(match), planted + SECONDS(11));
}

TEST(the_lure_does_not_burn_down_on_a_chunk_that_holds) {
    Match *match = arena_start(4, 2);
    match->rules.lure.life_ms = 1000;
    Strike strike = arena_find(match, 12, 18);
    arena_lure(match, arena_furthest(match, strike, strike.cut.lost));
    arena_cut(match, strike);
    arena_wait(match, SECONDS(1.5));
    assert_true(lure_is_lit(&match->state));
    assert_int_equal(arena_await(match, EVENT_LURE_ENDED, SECONDS(4)), -1);
    assert_false(lure_is_lit(&match->state));
}

TEST(a_lure_that_burns_out_enrages_its_crowd_for_a_while) {
    Match *match = lured_arena();
    assert_true(arena_await(match, EVENT_LURE_ENDED, SECONDS(9)) > 0);
    arena_wait(match, SECONDS(1) - 1);
    assert_in_range(crawler_stride_cm(match), 180, 190);
    assert_in_range(crawler_stride_cm(match), 42, 45);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lure_is_planted_at_the_players_feet),
        cmocka_unit_test(the_button_does_nothing_in_rules_with_no_lure),
        cmocka_unit_test(crawlers_from_every_coast_gather_at_the_lure),
        cmocka_unit_test(a_lured_crawler_runs_at_its_lured_speed),
        cmocka_unit_test(a_lured_crawler_still_hits_a_player_in_its_way),
        cmocka_unit_test(the_lure_burns_out_after_its_life),
        cmocka_unit_test(the_cooldown_runs_from_one_planting_to_the_next),
        cmocka_unit_test(a_lure_that_falls_with_its_land_returns_early_and_quietly),
        cmocka_unit_test(a_fall_never_lengthens_the_cooldown),
        cmocka_unit_test(the_lure_does_not_burn_down_on_a_chunk_that_holds),
        cmocka_unit_test(a_lure_that_burns_out_enrages_its_crowd_for_a_while),
    };
    return cmocka_run_group_tests(tests, arena_use_fixed, NULL);
}
