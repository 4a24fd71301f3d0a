/* Where a pack climbs follows from the seed, the wave and the pack, so it can be learned. */
#include "support/arena.h"
#include "support/test.h"

enum { WAVES = 4, PACKS = 2, SIZE = 6 };

static const char ROUTE_WAVES[] = "[island2]\n"
                                  "wave1 = 6 crawlers / 6 crawlers\n"
                                  "wave2 = 6 crawlers / 6 crawlers\n"
                                  "wave3 = 6 crawlers / 6 crawlers\n"
                                  "wave4 = 6 crawlers / 6 crawlers\n";

/* A route holds the plates that each pack climbs on. */
typedef struct {
    PlateSet packs[WAVES][PACKS];
} Route;

static PlateSet marked_plates(const Match *match) {
    PlateSet plates = plates_none();
    for (int32_t i = 0; i < match->state.enemy_slots; i++) {
        if (match->state.enemies[i].state == ENEMY_WARNED) {
            plates_add(&plates, match->state.enemies[i].plate);
        }
    }
    return plates;
}

/* Each pack is taken away `delay` ticks after it is called. The player keeps walking meanwhile. */
static Route route_of(const Rules *rules, uint32_t seed, int32_t skipped_waves, int32_t delay) {
    Route route = {0};
    Match *match = arena_start_waves(rules, (MatchSetup){MODE_ISLAND, 2, seed, skipped_waves});
    for (int32_t i = skipped_waves * PACKS; i < WAVES * PACKS; i++) {
        assert_int_equal(match->state.wave.number, 1 + i / PACKS);
        route.packs[i / PACKS][i % PACKS] = marked_plates(match);
        arena_run(match, delay, (Command){.moving = true, .move = i * 8});
        arena_thin(match, 0);
        assert_true(arena_await(match, EVENT_ENEMY_WARNED, SECONDS(5)) > 0);
    }
    return route;
}

TEST(a_pack_climbs_in_pairs_all_round_the_island) {
    Rules rules = arena_rules_with(ROUTE_WAVES);
    for (int32_t seed = 0; seed < 20; seed++) {
        const Match *match = arena_start_waves(&rules, (MatchSetup){MODE_ISLAND, 2, seed, 0});
        const Enemy *enemies = match->state.enemies;
        assert_int_equal(plates_count(marked_plates(match)), SIZE / 2);
        for (int32_t i = 0; i < SIZE / 2; i++) {
            assert_int_equal(enemies[i].plate, enemies[i + SIZE / 2].plate);
            assert_true(plates_has(match->island.rim, enemies[i].plate));
            assert_false(walk_within(enemies[i].position, enemies[i + 1].position, 5 * ONE_UNIT));
        }
    }
}

TEST(the_route_does_not_depend_on_how_the_player_plays) {
    Rules rules = arena_rules_with(ROUTE_WAVES);
    Route quick = route_of(&rules, 7, 0, 0);
    Route slow = route_of(&rules, 7, 0, SECONDS(3));
    assert_memory_equal(&quick, &slow, sizeof quick);
}

TEST(packs_and_waves_climb_in_different_places) {
    Rules rules = arena_rules_with(ROUTE_WAVES);
    int32_t like_last_pack = 0;
    int32_t like_last_wave = 0;
    for (int32_t seed = 0; seed < 20; seed++) {
        Route route = route_of(&rules, seed, 0, 0);
        like_last_pack += plates_equal(route.packs[0][0], route.packs[0][1]);
        like_last_wave += plates_equal(route.packs[0][0], route.packs[1][0]);
    }
    assert_true(like_last_pack < 5 && like_last_wave < 5);
}

TEST(changing_one_pack_does_not_move_the_later_ones) {
    Rules rules = arena_rules_with(ROUTE_WAVES);
    Route usual = route_of(&rules, 7, 0, 0);
    rules.islands[1].waves[0].packs[0].counts[ENEMY_BRUTE] = 4;
    Route changed = route_of(&rules, 7, 0, 0);
    assert_false(plates_equal(changed.packs[0][0], usual.packs[0][0]));
    changed.packs[0][0] = usual.packs[0][0];
    assert_memory_equal(&usual, &changed, sizeof usual);
}

TEST(practice_from_wave_four_uses_the_coasts_of_wave_four) {
    Rules rules = arena_rules_with(ROUTE_WAVES);
    Route whole = route_of(&rules, 7, 0, 0);
    Route practice = route_of(&rules, 7, 3, 0);
    assert_memory_equal(practice.packs[3], whole.packs[3], sizeof whole.packs[3]);
    assert_memory_not_equal(practice.packs[3], whole.packs[0], sizeof whole.packs[0]);
}

TEST(a_group_whose_plate_has_gone_climbs_beside_it_and_no_other_moves) {
    Rules rules = arena_rules_with(ROUTE_WAVES);
    rules.ground.regrow_ms = 600000;
    for (int32_t seed = 0; seed < 10; seed++) {
        PlateSet kept = route_of(&rules, seed, 0, 0).packs[0][1];
        int32_t lost = plates_take(&kept);
        Match *match = arena_start_waves(&rules, (MatchSetup){MODE_ISLAND, 2, seed, 0});
        arena_set_kind(match, plates_one(lost), PLATE_BRITTLE);
        ground_crack(match, plates_one(lost));
        assert_true(arena_await(match, EVENT_SHATTERED, SECONDS(1)) > 0);
        arena_thin(match, 0);
        arena_wait(match, 1);
        PlateSet moved = plates_minus(marked_plates(match), kept);
        assert_false(plates_any(plates_minus(kept, marked_plates(match))));
        assert_int_equal(plates_count(moved), 1);
        assert_true(plates_has(match->island.neighbours[lost], plates_take(&moved)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pack_climbs_in_pairs_all_round_the_island),
        cmocka_unit_test(the_route_does_not_depend_on_how_the_player_plays),
        cmocka_unit_test(packs_and_waves_climb_in_different_places),
        cmocka_unit_test(changing_one_pack_does_not_move_the_later_ones),
        cmocka_unit_test(practice_from_wave_four_uses_the_coasts_of_wave_four),
        cmocka_unit_test(a_group_whose_plate_has_gone_climbs_beside_it_and_no_other_moves),
    };
    return cmocka_run_group_tests(tests, arena_use_fixed, NULL);
}
