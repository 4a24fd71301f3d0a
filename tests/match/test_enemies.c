/* The enemies of the classic rules. test_herd_enemies.c has what they learned later. */
#include "island/connect.h"
#include "support/arena.h"
#include "support/test.h"

/* A plate of the fault that touches the chunk. */
static int32_t on_fault(const Match *match, Strike strike) {
    PlateSet chunk = plates_or(strike.cut.falls, strike.cut.holds);
    PlateSet plates = plates_and(strike.cut.opens, island_around(&match->island, chunk));
    return arena_furthest(match, strike, plates);
}

TEST(a_crawler_on_the_fault_is_thrown_onto_a_chunk_that_holds) {
    Match *match = arena_start(4, 2);
    Strike strike = arena_find(match, 12, 18);
    arena_add(match, ENEMY_CRAWLER, on_fault(match, strike));
    assert_int_equal(match_predict(match, strike.plate, strike.facing).enemies, 1);
    arena_cut(match, strike);
    assert_true(arena_await(match, EVENT_CATCH, SECONDS(4)) > 0);
}

TEST(a_brute_on_the_fault_or_just_beyond_it_lunges_to_your_side) {
    for (int32_t beyond = 0; beyond <= 1; beyond++) {
        Match *match = arena_start(4, 2);
        Strike strike = arena_find(match, 12, 18);
        Enemy *brute = arena_add(match, ENEMY_BRUTE, on_fault(match, strike));
        for (int32_t step = 0; beyond && !plates_has(strike.cut.lost, brute->plate); step++) {
            assert_true(step < 100);
            brute->position = walk_ahead(brute->position, direction_angle(strike.facing), 6000);
            brute->plate = island_plate_at(&match->island, brute->position);
        }
        assert_int_equal(match_predict(match, strike.plate, strike.facing).enemies, 0);
        arena_tap(match, strike);
        assert_true(arena_await(match, EVENT_ENEMY_WINDS, SECONDS(1)) > 0);
        assert_int_equal(arena_await(match, EVENT_CATCH, SECONDS(5)), -1);
        assert_true(enemy_is_alive(brute));
    }
}

TEST(a_brute_wholly_beyond_the_fault_falls) {
    Match *match = arena_start(4, 2);
    Strike strike = arena_find(match, 12, 18);
    arena_add(match, ENEMY_BRUTE, arena_furthest(match, strike, strike.cut.lost));
    arena_cut(match, strike);
    assert_true(arena_await(match, EVENT_CATCH, SECONDS(4)) > 0);
}

static bool is_caught(EnemyKind kind, int32_t least, int32_t most) {
    Match *match = arena_start(5, 4);
    Strike strike = arena_find(match, least, most);
    PlateSet bank = plates_and(strike.cut.lost, island_around(&match->island, strike.cut.opens));
    int32_t plate = walk_nearest(&match->island, bank, match->island.sites[strike.plate]);
    match->rules.enemies[kind].speed_cm_s = 10;
    arena_add(match, kind, plate);
    arena_tap(match, strike);
    return arena_await(match, EVENT_CATCH, SECONDS(6)) > 0;
}

TEST(a_leaper_escapes_a_chunk_that_holds_but_not_a_light_one) {
    assert_true(is_caught(ENEMY_CRAWLER, 12, 20));
    assert_false(is_caught(ENEMY_LEAPER, 12, 20));
    assert_true(is_caught(ENEMY_LEAPER, 4, 8));
}

TEST(a_mason_saves_a_chunk_that_holds_but_not_a_light_one) {
    assert_false(is_caught(ENEMY_MASON, 16, 22));
    assert_true(is_caught(ENEMY_MASON, 4, 8));
}

TEST(a_keeper_drains_the_heart_and_slams_only_when_baited) {
    Match *match = arena_start(3, 1);
    arena_add(match, ENEMY_KEEPER, arena_furthest(match, (Strike){0}, match->island.all));
    assert_int_equal(arena_await(match, EVENT_ENEMY_WINDS, SECONDS(10)), -1);
    assert_int_equal(match->state.heart.health,
                     100 - 10 * match->rules.enemies[ENEMY_KEEPER].drain_per_s);
}

TEST(a_keeper_thrown_by_a_chasm_goes_back_to_the_coast) {
    Match *match = arena_start(3, 1);
    int32_t plate = arena_furthest(match, (Strike){0}, match->island.all);
    Enemy *keeper = arena_add(match, ENEMY_KEEPER, plate);
    enemy_enter(&match->state, keeper, ENEMY_FREE, SECONDS(3));
    ground_crack(match, plates_one(plate));
    assert_true(arena_await(match, EVENT_ENEMY_ROOTED, SECONDS(2)) > 0);
    assert_true(plates_has(match->island.rim, keeper->plate));
}

TEST(every_kind_warns_before_it_hurts_and_can_be_dodged) {
    for (int32_t kind = 0; kind <= ENEMY_MASON; kind++) {
        for (int32_t dodges = 0; dodges <= 1; dodges++) {
            Match *match = arena_start(5, 1);
            int32_t plate = arena_furthest(match, (Strike){0}, match->island.all);
            arena_add(match, kind, plate);
            arena_stand(match, plate, 0);
            assert_true(arena_await(match, EVENT_ENEMY_WINDS, 8) > 0);
            if (dodges) {
                arena_stand(match, PLATE_HEART, 0);
                assert_int_equal(arena_await(match, EVENT_PLAYER_HURT, SECONDS(2)), -1);
            } else {
                assert_true(arena_await(match, EVENT_PLAYER_HURT, SECONDS(2)) >= SECONDS(0.5));
                assert_int_equal(match->state.player.state, PLAYER_SHOVED);
            }
        }
    }
}

TEST(an_enemy_walks_to_the_heart_bites_once_and_is_flung_to_the_coast) {
    for (int32_t seed = 0; seed < 30; seed++) {
        Match *match = arena_start(1 + seed % ISLAND_COUNT, seed);
        Strike side = {.facing = seed * 7 % DIRECTION_COUNT};
        const Enemy *enemy =
            arena_add(match, ENEMY_CRAWLER, arena_furthest(match, side, match->island.all));
        match->state.player.shield_until = SECONDS(60);
        assert_true(arena_await(match, EVENT_HEART_HURT, SECONDS(30)) > SECONDS(4));
        assert_int_equal(arena_await(match, EVENT_HEART_HURT, SECONDS(2)), -1);
        assert_true(plates_has(match->island.rim, enemy->plate));
    }
}

TEST(an_enemy_walks_round_a_chasm) {
    Match *match = arena_start(5, 2);
    match->rules.ground.chasm_ms = 20000;
    match->rules.enemies[ENEMY_CRAWLER].speed_cm_s = 300;
    match->state.player.shield_until = SECONDS(60);
    PlateSet ring = match->island.neighbours[PLATE_HEART];
    int32_t door = arena_furthest(match, (Strike){.facing = 32}, ring);
    plates_remove(&ring, door);
    arena_add(match, ENEMY_CRAWLER, arena_furthest(match, (Strike){0}, match->island.all));
    ground_crack(match, ring);
    assert_true(arena_await(match, EVENT_HEART_HURT, SECONDS(18)) > 0);
}

TEST(a_pack_spreads_out_and_keeps_out_of_the_heartstone) {
    Match *match = arena_start(5, 6);
    int32_t plate = arena_furthest(match, (Strike){0}, match->island.all);
    for (int32_t i = 0; i < 6; i++) {
        arena_add(match, ENEMY_CRAWLER, plate);
    }
    arena_wait(match, SECONDS(8));
    const Enemy *enemies = match->state.enemies;
    for (int32_t i = 0; i < 6; i++) {
        for (int32_t j = 0; j < i; j++) {
            assert_false(walk_within(enemies[i].position, enemies[j].position, ONE_UNIT * 2 / 3));
        }
    }
    for (int32_t tick = 0; tick < SECONDS(20); tick++) {
        arena_wait(match, 1);
        for (int32_t i = 0; i < 6; i++) {
            assert_false(walk_within(enemies[i].position, (Vec2){0, 0}, ONE_UNIT));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crawler_on_the_fault_is_thrown_onto_a_chunk_that_holds),
        cmocka_unit_test(a_brute_on_the_fault_or_just_beyond_it_lunges_to_your_side),
        cmocka_unit_test(a_brute_wholly_beyond_the_fault_falls),
        cmocka_unit_test(a_leaper_escapes_a_chunk_that_holds_but_not_a_light_one),
        cmocka_unit_test(a_mason_saves_a_chunk_that_holds_but_not_a_light_one),
        cmocka_unit_test(a_keeper_drains_the_heart_and_slams_only_when_baited),
        cmocka_unit_test(a_keeper_thrown_by_a_chasm_goes_back_to_the_coast),
        cmocka_unit_test(every_kind_warns_before_it_hurts_and_can_be_dodged),
        cmocka_unit_test(an_enemy_walks_to_the_heart_bites_once_and_is_flung_to_the_coast),
        cmocka_unit_test(an_enemy_walks_round_a_chasm),
        cmocka_unit_test(a_pack_spreads_out_and_keeps_out_of_the_heartstone),
    };
    return cmocka_run_group_tests(tests, arena_use_classic, NULL);
}
