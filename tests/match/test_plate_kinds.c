/* Bedrock, shrines, brittle plates and embers: where they lie and what they do. */
#include "island/connect.h"
#include "match/coast.h"
#include "match/plate_kinds.h"
#include "support/arena.h"
#include "support/test.h"

static const char ALL_KINDS[] =
    "[island5]\n bedrock = 6\n shrines = 2\n brittle = 8\n embers = 2\n";

static Match *kinds_arena(uint32_t seed, int32_t skipped_waves) {
    Rules rules = arena_rules_with(ALL_KINDS);
    return arena_start_waves(&rules, (MatchSetup){MODE_ISLAND, 5, seed, skipped_waves});
}

/* Drops a cape plate of this kind, and returns its kind once it has grown back. */
static PlateKind kind_after_regrowth(PlateKind kind) {
    Match *match = arena_start(5, 4);
    int32_t cape = arena_cape(match, 0);
    arena_set_kind(match, plates_one(cape), kind);
    arena_isolate(match, plates_one(cape));
    assert_int_equal(match->state.ground.plates[cape].state, PLATE_FALLING);
    assert_int_equal(arena_heard(match, EVENT_SHRINE_LOST), kind == PLATE_SHRINE);
    arena_wait(match, SECONDS(10));
    assert_int_equal(match->state.ground.plates[cape].state, PLATE_INTACT);
    return match->state.ground.plates[cape].kind;
}

static Match *shrine_arena(void) {
    Match *match = arena_start(5, 4);
    arena_set_kind(match, plates_one(arena_cape(match, 0)), PLATE_SHRINE);
    arena_set_kind(match, plates_one(arena_cape(match, 32)), PLATE_SHRINE);
    match->state.heart.health = 50;
    return match;
}

/* Returns a row of three plates that leads from `rings` steps off the fault towards the heart's
 * side. */
static PlateSet sheet_behind(const Match *match, Strike strike, int32_t rings) {
    PlateSet passed = strike.cut.opens;
    PlateSet barred =
        plates_or(strike.cut.lost, plates_or(plates_one(strike.plate), coast_home(&match->island)));
    for (int32_t ring = 1; ring < rings; ring++) {
        passed = plates_or(passed, island_around(&match->island, passed));
    }
    PlateSet sheet = plates_none();
    for (int32_t i = 0; i < 3; i++) {
        PlateSet next = plates_minus(island_around(&match->island, i == 0 ? passed : sheet),
                                     plates_or(passed, barred));
        assert_true(plates_any(next));
        passed = plates_or(passed, island_around(&match->island, passed));
        plates_add(&sheet, coast_headland(match, next, direction_add(strike.facing, 32)));
    }
    return sheet;
}

TEST(an_island_has_as_many_of_each_kind_as_its_rules_say) {
    for (int32_t seed = 0; seed < 20; seed++) {
        const Match *match = kinds_arena(seed, 0);
        assert_int_equal(plates_count(plates_of_kind(match, PLATE_BEDROCK)), 6);
        assert_int_equal(plates_count(plates_of_kind(match, PLATE_SHRINE)), 2);
        assert_int_equal(plates_count(plates_of_kind(match, PLATE_EMBER)), 2);
        /* The last sheet is laid whole. */
        assert_in_range(plates_count(plates_of_kind(match, PLATE_BRITTLE)), 8, 11);
    }
}

TEST(the_heart_and_the_plates_beside_it_are_plain) {
    for (int32_t seed = 0; seed < 20; seed++) {
        const Match *match = kinds_arena(seed, 0);
        assert_false(plates_any(
            plates_minus(coast_home(&match->island), plates_of_kind(match, PLATE_PLAIN))));
    }
}

TEST(bedrock_plates_never_touch_each_other) {
    for (int32_t seed = 0; seed < 20; seed++) {
        const Match *match = kinds_arena(seed, 0);
        PlateSet bedrock = plates_of_kind(match, PLATE_BEDROCK);
        for (PlateSet left = bedrock; plates_any(left);) {
            assert_false(
                plates_any(plates_and(match->island.neighbours[plates_take(&left)], bedrock)));
        }
    }
}

TEST(only_embers_move_with_the_wave) {
    Ground first = kinds_arena(3, 0)->state.ground;
    const Match *later = kinds_arena(3, 1);
    for (int32_t kind = PLATE_BEDROCK; kind < PLATE_KIND_COUNT; kind++) {
        assert_int_equal(plates_equal(first.kinds[kind], plates_of_kind(later, kind)),
                         kind != PLATE_EMBER);
    }
}

TEST(a_new_wave_takes_the_old_embers_away) {
    PlateSet practised = plates_of_kind(kinds_arena(3, 1), PLATE_EMBER);
    Match *match = kinds_arena(3, 0);
    for (int32_t tick = 0; tick < SECONDS(10) && match->state.wave.number == 1; tick++) {
        arena_thin(match, 0);
        arena_wait(match, 1);
    }
    assert_true(plates_equal(plates_of_kind(match, PLATE_EMBER), practised));
}

TEST(bedrock_on_the_fault_stays_shut_and_bridges_the_chasm) {
    Match *match = arena_start(5, 4);
    Strike strike = arena_find(match, 4, 8);
    PlateSet held = plates_minus(match->island.all, plates_or(strike.cut.opens, strike.cut.lost));
    PlateSet bridges = plates_and(strike.cut.opens, island_around(&match->island, held));
    bridges = plates_and(bridges, island_around(&match->island, strike.cut.lost));
    assert_true(plates_any(bridges));
    PlateSet bedrock = plates_one(plates_take(&bridges));
    arena_set_kind(match, bedrock, PLATE_BEDROCK);
    arena_cut(match, strike);
    assert_true(plates_equal(match->state.ground.open, plates_minus(strike.cut.opens, bedrock)));
    assert_int_equal(match->state.ground.land, match->island.plate_count);
}

TEST(bedrock_and_brittle_plates_fall_with_a_chunk_and_grow_back_the_same) {
    assert_int_equal(kind_after_regrowth(PLATE_BEDROCK), PLATE_BEDROCK);
    assert_int_equal(kind_after_regrowth(PLATE_BRITTLE), PLATE_BRITTLE);
}

TEST(shrines_and_embers_grow_back_plain) {
    assert_int_equal(kind_after_regrowth(PLATE_SHRINE), PLATE_PLAIN);
    assert_int_equal(kind_after_regrowth(PLATE_EMBER), PLATE_PLAIN);
}

TEST(each_standing_shrine_heals_the_heart) {
    Match *match = shrine_arena();
    arena_wait(match, SECONDS(12));
    assert_int_equal(match->state.heart.health, 50 + 2 * 2);
    arena_isolate(match, plates_one(arena_cape(match, 0)));
    arena_wait(match, SECONDS(12));
    assert_int_equal(match->state.heart.health, 50 + 2 * 2 + 2);
}

TEST(shrines_do_not_heal_a_starving_heart) {
    Match *match = shrine_arena();
    match->rules.heart.hunger_per_s = 0;
    match->state.heart.land_floor = match->island.plate_count + 1;
    assert_int_equal(arena_await(match, EVENT_HEART_HEALED, SECONDS(13)), -1);
}

TEST(a_brittle_sheet_that_touches_the_fault_falls_whole_with_its_enemies) {
    Match *match = arena_start(5, 4);
    Strike strike = arena_find(match, 4, 8);
    PlateSet sheet = sheet_behind(match, strike, 1);
    arena_set_kind(match, sheet, PLATE_BRITTLE);
    arena_add_crowd(match, 2, coast_headland(match, sheet, direction_add(strike.facing, 32)));
    assert_true(plates_equal(match_predict(match, strike.plate, strike.facing).shatters, sheet));
    arena_cut(match, strike);
    assert_true(arena_heard(match, EVENT_SHATTERED));
    assert_false(plates_any(plates_minus(sheet, match->state.ground.falling)));
    assert_int_equal(match->state.tally.kills, 2);
}

TEST(a_brittle_sheet_one_plate_from_the_fault_stands) {
    Match *match = arena_start(5, 4);
    Strike strike = arena_find(match, 4, 8);
    arena_set_kind(match, sheet_behind(match, strike, 2), PLATE_BRITTLE);
    arena_cut(match, strike);
    assert_true(plates_equal(match->state.ground.falling, strike.cut.falls));
}

TEST(a_brittle_plate_on_the_fault_falls_instead_of_opening) {
    Match *match = arena_start(5, 4);
    Strike strike = arena_find(match, 4, 8);
    int32_t plate = arena_furthest(match, strike, strike.cut.opens);
    arena_set_kind(match, plates_one(plate), PLATE_BRITTLE);
    arena_cut(match, strike);
    assert_int_equal(match->state.ground.plates[plate].state, PLATE_FALLING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_island_has_as_many_of_each_kind_as_its_rules_say),
        cmocka_unit_test(the_heart_and_the_plates_beside_it_are_plain),
        cmocka_unit_test(bedrock_plates_never_touch_each_other),
        cmocka_unit_test(only_embers_move_with_the_wave),
        cmocka_unit_test(a_new_wave_takes_the_old_embers_away),
        cmocka_unit_test(bedrock_on_the_fault_stays_shut_and_bridges_the_chasm),
        cmocka_unit_test(bedrock_and_brittle_plates_fall_with_a_chunk_and_grow_back_the_same),
        cmocka_unit_test(shrines_and_embers_grow_back_plain),
        cmocka_unit_test(each_standing_shrine_heals_the_heart),
        cmocka_unit_test(shrines_do_not_heal_a_starving_heart),
        cmocka_unit_test(a_brittle_sheet_that_touches_the_fault_falls_whole_with_its_enemies),
        cmocka_unit_test(a_brittle_sheet_one_plate_from_the_fault_stands),
        cmocka_unit_test(a_brittle_plate_on_the_fault_falls_instead_of_opening),
    };
    return cmocka_run_group_tests(tests, arena_use_fixed, NULL);
}
