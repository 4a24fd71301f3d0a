/* How the brute, the leaper, the mason and the Keeper answer a herder. */
#include "island/connect.h"
#include "support/arena.h"
#include "support/test.h"

static bool awaits_state(Match *match, const Enemy *enemy, EnemyState state, int32_t limit) {
    for (int32_t tick = 0; tick < limit && enemy->state != state; tick++) {
        arena_wait(match, 1);
    }
    return enemy->state == state;
}

/* A brute has begun to wind up a charge along open land, at a player three metres to its right. */
static Match *charge_arena(void) {
    Match *match = arena_start(5, 4);
    Vec2 start = {-4 * ONE_UNIT, 4 * ONE_UNIT};
    Vec2 spot = {-ONE_UNIT, 4 * ONE_UNIT};
    arena_add(match, ENEMY_BRUTE, island_plate_at(&match->island, start))->position = start;
    arena_stand(match, island_plate_at(&match->island, spot), 0);
    match->state.player.position = spot;
    assert_true(arena_await(match, EVENT_ENEMY_WINDS, 8) > 0);
    assert_int_equal(match->state.enemies[0].act, ACT_CHARGE);
    return match;
}

/* Puts a brute on the chunk, within its reach of the fault. */
static Enemy *add_brute_at_brink(Match *match, Strike strike) {
    PlateSet fault = plates_and(strike.cut.opens, island_around(&match->island, strike.cut.lost));
    Enemy *brute = arena_add(match, ENEMY_BRUTE, arena_furthest(match, strike, fault));
    for (int32_t step = 0; step < 100 && !plates_has(strike.cut.lost, brute->plate); step++) {
        brute->position =
            walk_ahead(brute->position, direction_angle(strike.facing), ONE_UNIT / 10);
        brute->plate = island_plate_at(&match->island, brute->position);
    }
    assert_true(plates_has(strike.cut.lost, brute->plate));
    return brute;
}

/* Strikes, and checks both the preview's count and the kills. */
static void assert_strike_kills(Match *match, Strike strike, int32_t kills) {
    match->state.player.shield_until = SECONDS(600);
    assert_int_equal(match_predict(match, strike.plate, strike.facing).enemies, kills);
    arena_cut(match, strike);
    arena_wait(match, SECONDS(4));
    assert_int_equal(match->state.tally.kills, kills);
}

TEST(a_brute_hunts_the_player_past_the_lure_and_the_heart) {
    Match *match = arena_start(5, 4);
    const Enemy *brute = arena_add(match, ENEMY_BRUTE, arena_cape(match, 0));
    arena_lure(match, arena_cape(match, 16));
    arena_stand(match, arena_cape(match, 32), 0);
    assert_true(arena_await(match, EVENT_ENEMY_WINDS, SECONDS(20)) > 0);
    assert_int_equal(brute->act, ACT_CHARGE);
    assert_true(walk_within(brute->position, match->state.player.position, 4 * ONE_UNIT));
    assert_false(walk_within(brute->position, match->state.player.position, 3 * ONE_UNIT));
}

TEST(a_charge_hits_a_player_who_stays_in_its_path) {
    Match *match = charge_arena();
    assert_true(arena_await(match, EVENT_PLAYER_HURT, SECONDS(2)) > SECONDS(0.7));
    assert_int_equal(match->state.player.health, 5 - 2);
}

TEST(a_charge_runs_straight_past_a_player_who_dashes_aside) {
    Match *match = charge_arena();
    const Enemy *brute = &match->state.enemies[0];
    Vec2 end = {brute->position.x + 8 * ONE_UNIT, brute->position.z};
    arena_run(match, 1, (Command){.moving = true, .move = 16, .buttons = BUTTON_DASH});
    assert_true(arena_heard(match, EVENT_CLOSE_CALL));
    assert_true(awaits_state(match, brute, ENEMY_DAZED, SECONDS(2)));
    assert_true(walk_within(brute->position, end, ONE_UNIT / 2));
    assert_int_equal(match->state.player.health, 5);
}

TEST(a_brute_is_dazed_after_its_charge) {
    Match *match = charge_arena();
    const Enemy *brute = &match->state.enemies[0];
    assert_true(awaits_state(match, brute, ENEMY_DAZED, SECONDS(2)));
    assert_false(awaits_state(match, brute, ENEMY_WALKING, SECONDS(2.5) - 1));
    assert_true(awaits_state(match, brute, ENEMY_WALKING, 1));
}

TEST(a_brute_at_the_brink_lunges_clear_unless_it_is_dazed) {
    for (int32_t dazed = 0; dazed <= 1; dazed++) {
        Match *match = arena_start(4, 2);
        Strike strike = arena_find(match, 12, 18);
        match->state.player.shield_until = SECONDS(600);
        enemy_daze(match, add_brute_at_brink(match, strike), dazed * 5000);
        assert_strike_kills(match, strike, dazed);
    }
}

TEST(a_leaper_jumps_off_even_a_light_chunk_unless_it_is_dazed) {
    for (int32_t dazed = 0; dazed <= 1; dazed++) {
        Match *match = arena_start(5, 4);
        Strike strike = arena_find(match, 4, 8);
        Enemy *leaper =
            arena_add(match, ENEMY_LEAPER, arena_furthest(match, strike, strike.cut.lost));
        enemy_daze(match, leaper, dazed * 5000);
        assert_strike_kills(match, strike, dazed);
    }
}

TEST(a_leaper_lands_dazed_on_the_players_side) {
    Match *match = arena_start(5, 4);
    Strike strike = arena_find(match, 4, 8);
    const Enemy *leaper =
        arena_add(match, ENEMY_LEAPER, arena_furthest(match, strike, strike.cut.lost));
    arena_cut(match, strike);
    assert_true(awaits_state(match, leaper, ENEMY_DAZED, SECONDS(1)));
    assert_false(plate_is_beyond(&match->tables, strike.plate, strike.facing, leaper->plate));
    assert_false(awaits_state(match, leaper, ENEMY_WALKING, SECONDS(3) - 1));
    assert_true(awaits_state(match, leaper, ENEMY_WALKING, 1));
}

TEST(a_leaper_escapes_a_heavy_chunk_if_it_wakes_in_time) {
    for (int32_t late = 0; late <= 1; late++) {
        Match *match = arena_start(5, 4);
        Strike strike = arena_find(match, 12, 20);
        PlateSet bank =
            plates_and(strike.cut.lost, island_around(&match->island, strike.cut.opens));
        int32_t plate = walk_nearest(&match->island, bank, match->island.sites[strike.plate]);
        enemy_daze(match, arena_add(match, ENEMY_LEAPER, plate), late ? 5000 : 1000);
        assert_strike_kills(match, strike, late);
    }
}

TEST(a_mason_keeps_its_plate_from_opening_unless_it_is_dazed) {
    for (int32_t dazed = 0; dazed <= 1; dazed++) {
        Match *match = arena_start(5, 4);
        Strike strike = arena_find(match, 4, 8);
        int32_t plate = arena_furthest(match, strike, strike.cut.opens);
        enemy_daze(match, arena_add(match, ENEMY_MASON, plate), dazed * 5000);
        arena_cut(match, strike);
        assert_int_equal(plates_has(match->state.ground.open, plate), dazed);
    }
}

TEST(a_mason_stops_short_of_the_lure_and_the_crowd_passes_it) {
    Match *match = arena_start(5, 4);
    match->state.player.shield_until = SECONDS(600);
    const Enemy *mason = arena_add(match, ENEMY_MASON, arena_cape(match, 16));
    const Enemy *crawler = arena_add(match, ENEMY_CRAWLER, arena_cape(match, 32));
    match->rules.lure.life_ms = 20000;
    arena_lure(match, arena_cape(match, 0));
    arena_wait(match, SECONDS(15));
    Vec2 lure = match->state.lure.position;
    assert_true(mason->waits && walk_within(mason->position, lure, length_of_cm(550)));
    assert_false(walk_within(mason->position, lure, length_of_cm(500)));
    assert_true(walk_within(crawler->position, lure, ONE_UNIT));
}

TEST(a_keeper_jumps_to_a_lure_that_has_burnt_a_while_and_anchors_it) {
    Match *match = arena_start(5, 4);
    int32_t cape = arena_cape(match, 0);
    const Enemy *keeper = arena_add(match, ENEMY_KEEPER, arena_cape(match, 32));
    arena_lure(match, cape);
    assert_int_equal(arena_await(match, EVENT_ENEMY_THROWN, SECONDS(5)), SECONDS(3));
    assert_true(arena_await(match, EVENT_ENEMY_ROOTED, SECONDS(2)) > 0);
    assert_int_equal(keeper->plate, cape);
    arena_isolate(match, plates_one(cape));
    assert_int_equal(match->state.ground.plates[cape].state, PLATE_INTACT);
}

TEST(a_keeper_stays_if_it_is_by_the_lure_or_does_not_follow) {
    for (int32_t follows = 0; follows <= 1; follows++) {
        Match *match = arena_start(5, 4);
        match->rules.enemies[ENEMY_KEEPER].follow_ms = follows * 3000;
        match->state.player.shield_until = SECONDS(600);
        arena_lure(match, arena_cape(match, 0));
        arena_add(match, ENEMY_KEEPER, arena_cape(match, follows ? 0 : 32));
        assert_int_equal(arena_await(match, EVENT_ENEMY_THROWN, SECONDS(8)), -1);
    }
}

TEST(a_keeper_does_not_jump_while_a_strike_is_under_way) {
    Match *match = arena_start(5, 4);
    const Enemy *keeper = arena_add(match, ENEMY_KEEPER, arena_cape(match, 32));
    arena_lure(match, arena_cape(match, 0));
    arena_wait(match, SECONDS(3) - 5);
    arena_isolate(match, plates_one(arena_cape(match, 16)));
    assert_int_equal(keeper->state, ENEMY_ROOTED);
    assert_int_equal(arena_await(match, EVENT_ENEMY_THROWN, SECONDS(1)), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_brute_hunts_the_player_past_the_lure_and_the_heart),
        cmocka_unit_test(a_charge_hits_a_player_who_stays_in_its_path),
        cmocka_unit_test(a_charge_runs_straight_past_a_player_who_dashes_aside),
        cmocka_unit_test(a_brute_is_dazed_after_its_charge),
        cmocka_unit_test(a_brute_at_the_brink_lunges_clear_unless_it_is_dazed),
        cmocka_unit_test(a_leaper_jumps_off_even_a_light_chunk_unless_it_is_dazed),
        cmocka_unit_test(a_leaper_lands_dazed_on_the_players_side),
        cmocka_unit_test(a_leaper_escapes_a_heavy_chunk_if_it_wakes_in_time),
        cmocka_unit_test(a_mason_keeps_its_plate_from_opening_unless_it_is_dazed),
        cmocka_unit_test(a_mason_stops_short_of_the_lure_and_the_crowd_passes_it),
        cmocka_unit_test(a_keeper_jumps_to_a_lure_that_has_burnt_a_while_and_anchors_it),
        cmocka_unit_test(a_keeper_stays_if_it_is_by_the_lure_or_does_not_follow),
        cmocka_unit_test(a_keeper_does_not_jump_while_a_strike_is_under_way),
    };
    return cmocka_run_group_tests(tests, arena_use_fixed, NULL);
}
