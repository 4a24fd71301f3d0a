/* Waves that roll on, and an endless match that builds. */
#include "support/arena.h"
#include "support/test.h"

static const char TWO_WAVES[] = "[island2]\n pack_ms = 10000\n"
                                "wave1 = 8 crawlers / 8 crawlers\n"
                                "wave2 = 4 crawlers / 4 crawlers 1 brute\n"
                                "wave3 = none\n wave4 = none\n wave5 = none\n";

/* The crawlers cannot bite or hit, so only the test takes enemies away or ends the match. */
static Match *wave_arena(Mode mode, int32_t skipped_waves) {
    Rules rules = arena_rules_with(TWO_WAVES);
    rules.enemies[ENEMY_CRAWLER].bite = rules.enemies[ENEMY_CRAWLER].blow = 0;
    return arena_start_waves(&rules, (MatchSetup){mode, 2, 1, skipped_waves});
}

static int32_t count_alive(const Match *match) {
    int32_t alive = 0;
    for (int32_t i = 0; i < match->state.enemy_slots; i++) {
        alive += enemy_is_alive(&match->state.enemies[i]);
    }
    return alive;
}

/* Every wave of this endless match has two packs of `counts` enemies of one kind. */
static Match *endless_at_wave(int32_t wave, EnemyKind kind, int32_t count) {
    Rules rules = *arena_rules();
    IslandRules *island = &rules.islands[ISLAND_COUNT - 1];
    island->pack_ms = 12000;
    for (int32_t i = 0; i < WAVE_MAX; i++) {
        island->waves[i] = (WaveRules){.pack_count = 2};
        island->waves[i].packs[0].counts[kind] = island->waves[i].packs[1].counts[kind] = count;
    }
    return arena_start_waves(&rules, (MatchSetup){MODE_ENDLESS, ISLAND_COUNT, 1, wave - 1});
}

TEST(the_next_pack_comes_as_soon_as_few_enemies_are_left) {
    Match *match = wave_arena(MODE_ISLAND, 0);
    arena_thin(match, 5);
    assert_int_equal(arena_await(match, EVENT_ENEMY_WARNED, SECONDS(2)), -1);
    arena_thin(match, 4);
    assert_int_equal(arena_await(match, EVENT_ENEMY_WARNED, 1), 1);
}

TEST(a_wave_rolls_on_and_its_stragglers_join_the_next) {
    Match *match = wave_arena(MODE_ISLAND, 0);
    assert_int_equal(arena_await(match, EVENT_ENEMY_WARNED, SECONDS(11)), SECONDS(10));
    arena_thin(match, 5);
    assert_int_equal(arena_await(match, EVENT_WAVE_CLEARED, SECONDS(15)), -1);
    arena_thin(match, 4);
    assert_int_equal(arena_await(match, EVENT_WAVE_CLEARED, 1), 1);
    assert_int_equal(arena_await(match, EVENT_WAVE_STARTED, SECONDS(3)), SECONDS(2));
    assert_int_equal(count_alive(match), 4 + 4);
}

TEST(the_last_wave_must_be_cleared_to_its_last_enemy) {
    Match *match = wave_arena(MODE_ISLAND, 1);
    arena_wait(match, 1);
    arena_thin(match, 1);
    assert_int_equal(arena_await(match, EVENT_WAVE_CLEARED, SECONDS(15)), -1);
    arena_thin(match, 0);
    assert_int_equal(arena_await(match, EVENT_ISLAND_WON, 1), 1);
}

TEST(an_endless_wave_rolls_on_by_the_clock_however_many_are_left) {
    Match *match = wave_arena(MODE_ENDLESS, 0);
    assert_int_equal(arena_await(match, EVENT_WAVE_CLEARED, SECONDS(30)),
                     2 * (SECONDS(10) * 100 / 110));
    assert_int_equal(count_alive(match), 2 * 10);
}

TEST(endless_packs_grow_with_each_wave_up_to_a_full_pack) {
    assert_int_equal(count_alive(endless_at_wave(1, ENEMY_CRAWLER, 4)), 5);
    assert_int_equal(count_alive(endless_at_wave(4, ENEMY_CRAWLER, 4)), 8);
    assert_int_equal(count_alive(endless_at_wave(50, ENEMY_CRAWLER, 4)), PACK_ENEMY_MAX);
}

TEST(an_endless_pack_with_no_crawlers_does_not_grow) {
    assert_int_equal(count_alive(endless_at_wave(4, ENEMY_BRUTE, 4)), 4);
    assert_int_equal(count_alive(endless_at_wave(4, ENEMY_LEG, 3)), 3);
}

TEST(endless_packs_come_sooner_with_each_wave) {
    assert_int_equal(
        arena_await(endless_at_wave(2, ENEMY_CRAWLER, 6), EVENT_ENEMY_WARNED, SECONDS(12)),
        SECONDS(10));
    assert_int_equal(
        arena_await(endless_at_wave(10, ENEMY_CRAWLER, 6), EVENT_ENEMY_WARNED, SECONDS(12)),
        SECONDS(6));
}

TEST(endless_enemies_walk_faster_with_each_wave) {
    for (int32_t wave = 5; wave <= 10; wave += 5) {
        Match *match = endless_at_wave(wave, ENEMY_CRAWLER, 6);
        const Enemy *crawler = arena_add(match, ENEMY_CRAWLER, arena_cape(match, 0));
        Vec2 from = crawler->position;
        arena_wait(match, 1);
        fix16_t step = length_of_cm(90 * (100 + 10 * wave) / 100) / TICKS_PER_SECOND;
        assert_true(walk_within(from, crawler->position, step + step / 50));
        assert_false(walk_within(from, crawler->position, step - step / 50));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_next_pack_comes_as_soon_as_few_enemies_are_left),
        cmocka_unit_test(a_wave_rolls_on_and_its_stragglers_join_the_next),
        cmocka_unit_test(the_last_wave_must_be_cleared_to_its_last_enemy),
        cmocka_unit_test(an_endless_wave_rolls_on_by_the_clock_however_many_are_left),
        cmocka_unit_test(endless_packs_grow_with_each_wave_up_to_a_full_pack),
        cmocka_unit_test(an_endless_pack_with_no_crawlers_does_not_grow),
        cmocka_unit_test(endless_packs_come_sooner_with_each_wave),
        cmocka_unit_test(endless_enemies_walk_faster_with_each_wave),
    };
    return cmocka_run_group_tests(tests, arena_use_fixed, NULL);
}
