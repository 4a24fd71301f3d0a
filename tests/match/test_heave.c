/* The heave: a raise under enemies throws them and dazes them. */
#include "base/integer.h"
#include "support/arena.h"
#include "support/test.h"

/* The player stands inland, facing right, with open land ahead. */
static Match *heave_arena(void) {
    Match *match = arena_start(5, 4);
    Vec2 spot = {-2 * ONE_UNIT, 4 * ONE_UNIT};
    arena_stand(match, island_plate_at(&match->island, spot), 0);
    match->state.player.position = spot;
    match->state.player.shield_until = SECONDS(600);
    return match;
}

static Enemy *add_ahead(Match *match, EnemyKind kind, int32_t cm) {
    Vec2 spot = match->state.player.position;
    spot.x += cm * ONE_UNIT / 100;
    Enemy *enemy = arena_add(match, kind, island_plate_at(&match->island, spot));
    enemy->position = spot;
    return enemy;
}

TEST(a_heave_throws_each_walker_its_full_length_along_the_facing) {
    static const EnemyKind WALKERS[] = {ENEMY_CRAWLER, ENEMY_BRUTE, ENEMY_LEAPER, ENEMY_MASON};
    for (int32_t i = 0; i < COUNT_OF(WALKERS); i++) {
        Match *match = heave_arena();
        const Enemy *enemy = add_ahead(match, WALKERS[i], 200);
        Vec2 landing = {enemy->position.x + ONE_UNIT * 9 / 2, enemy->position.z};
        arena_press(match, BUTTON_RAISE);
        assert_true(arena_heard(match, EVENT_HEAVE));
        assert_int_equal(enemy->state, ENEMY_AIRBORNE);
        assert_true(walk_within(enemy->position, landing, ONE_UNIT / 100));
    }
}

TEST(a_heave_reaches_from_just_behind_the_player_to_five_metres_ahead) {
    Match *match = heave_arena();
    static const int32_t PLACES_CM[] = {-120, -80, 480, 520};
    for (int32_t i = 0; i < COUNT_OF(PLACES_CM); i++) {
        add_ahead(match, ENEMY_CRAWLER, PLACES_CM[i]);
    }
    arena_press(match, BUTTON_RAISE);
    for (int32_t i = 0; i < COUNT_OF(PLACES_CM); i++) {
        assert_int_equal(match->state.enemies[i].state == ENEMY_AIRBORNE, i == 1 || i == 2);
    }
}

TEST(a_heaved_enemy_lands_dazed_and_then_walks_on) {
    Match *match = heave_arena();
    const Enemy *enemy = add_ahead(match, ENEMY_CRAWLER, 200);
    arena_press(match, BUTTON_RAISE);
    Vec2 landing = enemy->position;
    arena_wait(match, enemy->until - match->state.now + SECONDS(3) - 1);
    assert_int_equal(enemy->state, ENEMY_DAZED);
    assert_memory_equal(&enemy->position, &landing, sizeof landing);
    arena_wait(match, 1);
    assert_int_equal(enemy->state, ENEMY_WALKING);
}

TEST(a_heave_never_throws_an_enemy_off_the_land) {
    for (int32_t side = 0; side < DIRECTION_COUNT; side += 4) {
        Match *match = arena_start(5, 4);
        int32_t cape = arena_cape(match, side);
        const Enemy *enemy = arena_add(match, ENEMY_CRAWLER, cape);
        arena_stand(match, cape, side);
        arena_press(match, BUTTON_RAISE);
        arena_wait(match, SECONDS(1));
        assert_int_equal(enemy->state, ENEMY_DAZED);
        assert_int_equal(island_plate_at(&match->island, enemy->position), enemy->plate);
    }
}

TEST(a_heave_moves_nothing_that_is_rooted_or_climbing) {
    Match *match = heave_arena();
    add_ahead(match, ENEMY_KEEPER, 200);
    add_ahead(match, ENEMY_LEG, 300);
    enemy_enter(&match->state, add_ahead(match, ENEMY_CRAWLER, 100), ENEMY_CLIMBING, SECONDS(1));
    arena_press(match, BUTTON_RAISE);
    assert_false(arena_heard(match, EVENT_HEAVE));
    assert_true(arena_heard(match, EVENT_REFUSED));
}

TEST(a_heave_has_its_own_cooldown) {
    Match *match = heave_arena();
    add_ahead(match, ENEMY_CRAWLER, 200);
    arena_press(match, BUTTON_RAISE);
    add_ahead(match, ENEMY_CRAWLER, 200);
    for (int32_t tick = 1; tick <= SECONDS(2); tick++) {
        arena_press(match, tick % 2 == 0 ? BUTTON_RAISE : 0);
        assert_int_equal(arena_heard(match, EVENT_HEAVE), tick == SECONDS(2));
    }
}

TEST(the_button_raises_a_plate_unless_it_can_heave) {
    for (int32_t round = 0; round < 3; round++) {
        Match *match = heave_arena();
        int32_t plate = match->state.player.plate;
        ground_crack(
            match, plates_one(arena_furthest(match, (Strike){0}, match->island.neighbours[plate])));
        assert_true(arena_await(match, EVENT_CHASM_OPENED, SECONDS(1)) > 0);
        if (round > 0) {
            add_ahead(match, ENEMY_CRAWLER, 0);
        }
        match->rules.player.heave_cm = round == 2 ? 0 : 450;
        arena_press(match, BUTTON_RAISE);
        assert_int_equal(arena_heard(match, EVENT_HEAVE), round == 1);
        assert_int_equal(arena_heard(match, EVENT_RAISE), round != 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_heave_throws_each_walker_its_full_length_along_the_facing),
        cmocka_unit_test(a_heave_reaches_from_just_behind_the_player_to_five_metres_ahead),
        cmocka_unit_test(a_heaved_enemy_lands_dazed_and_then_walks_on),
        cmocka_unit_test(a_heave_never_throws_an_enemy_off_the_land),
        cmocka_unit_test(a_heave_moves_nothing_that_is_rooted_or_climbing),
        cmocka_unit_test(a_heave_has_its_own_cooldown),
        cmocka_unit_test(the_button_raises_a_plate_unless_it_can_heave),
    };
    return cmocka_run_group_tests(tests, arena_use_fixed, NULL);
}
