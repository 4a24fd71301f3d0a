/* What each rule in [cut] does, against the plain cut of the same strike. */
#include "island/connect.h"
#include "support/arena.h"
#include "support/test.h"

typedef bool Comparison(const Match *match, Strike plain, Cut changed);

/* Compares every strike of an island, and returns how many of them the comparison counted. */
static int32_t compare_all(Match *match, CutRules rules, Comparison *compare) {
    int32_t counted = 0;
    for (int32_t plate = 0; plate < match->island.plate_count; plate++) {
        for (int32_t facing = 0; facing < DIRECTION_COUNT; facing += 3) {
            match->rules.cut = (CutRules){0};
            Strike plain = {plate, facing, match_predict(match, plate, facing)};
            match->rules.cut = rules;
            counted += compare(match, plain, match_predict(match, plate, facing));
        }
    }
    return counted;
}

static bool is_within(PlateSet part, PlateSet whole) {
    return !plates_any(plates_minus(part, whole));
}

static PlateSet cut_off(Cut cut) {
    return plates_or(cut.falls, cut.holds);
}

/* Returns the furthest corner of a plate along a direction, in metres, in floating point. */
static double reach(const Match *match, int32_t plate, int32_t direction) {
    double angle = direction * 3.14159265358979 / 32;
    double most = -99;
    for (int32_t i = 0; i < match->island.plates[plate].corner_count; i++) {
        Vec2 corner = match->island.plates[plate].corners[i];
        double along = (corner.x * __builtin_cos(angle) + corner.z * __builtin_sin(angle)) / 65536;
        most = along > most ? along : most;
    }
    return most;
}

static bool lies_in_the_wedge(const Match *match, Strike plain, Cut bent) {
    for (PlateSet left = bent.opens; plates_any(left);) {
        int32_t plate = plates_take(&left);
        for (int32_t arm = plain.facing - 4; arm <= plain.facing + 4; arm += 8) {
            assert_true(reach(match, plate, arm) > reach(match, plain.plate, arm) - 0.02);
        }
    }
    return plates_any(bent.lost) && plates_count(bent.lost) < plates_count(cut_off(plain.cut));
}

TEST(a_bent_fault_keeps_within_its_arms_and_takes_less_land) {
    assert_true(compare_all(arena_start(4, 2), (CutRules){.bend = 4}, lies_in_the_wedge) > 500);
}

static bool is_the_whole_line(const Match *match, Strike plain, Cut longer) {
    double line = reach(match, plain.plate, plain.facing);
    for (int32_t plate = 1; plate < match->island.plate_count; plate++) {
        double far = reach(match, plate, plain.facing) - line;
        double near = -reach(match, plate, plain.facing + 32) - line;
        assert_true(plates_has(longer.opens, plate) ? far > -0.02 && near < 0.02
                                                    : far < 0.02 || near > -0.02);
    }
    return !plates_equal(longer.opens, plain.cut.opens);
}

TEST(a_fault_that_jumps_bays_opens_every_plate_on_its_line) {
    assert_true(compare_all(arena_start(5, 2), (CutRules){.jumps_bays = 1}, is_the_whole_line) >
                99);
}

static bool spares_the_sides(const Match *match, Strike plain, Cut trimmed) {
    (void)match;
    assert_true(is_within(trimmed.opens, plain.cut.opens));
    assert_true(is_within(trimmed.lost, cut_off(plain.cut)));
    assert_true(plates_any(trimmed.lost) == plates_any(plain.cut.lost));
    return plates_count(trimmed.lost) < plates_count(plain.cut.lost);
}

TEST(a_trimmed_fault_still_takes_a_chunk_and_spares_others) {
    assert_true(compare_all(arena_start(5, 2), (CutRules){.trims = 1}, spares_the_sides) > 50);
}

static bool runs_ahead(const Match *match, Strike plain, Cut forked) {
    PlateSet branch = plates_minus(forked.opens, plain.cut.opens);
    assert_true(is_within(branch, plain.cut.holds));
    assert_false(plates_has(branch, plain.plate));
    assert_true(plates_any(forked.lost) == plates_any(plain.cut.lost));
    assert_true(is_within(forked.lost, plates_minus(plain.cut.lost, branch)));
    int32_t side = plain.facing + 16;
    double middle = (reach(match, plain.plate, side) - reach(match, plain.plate, side + 32)) / 2;
    for (PlateSet left = branch; plates_any(left);) {
        int32_t plate = plates_take(&left);
        assert_true(reach(match, plate, side) > middle - 0.02);
        assert_true(-reach(match, plate, side + 32) < middle + 0.02);
    }
    return plates_any(branch);
}

TEST(a_fork_opens_heavy_land_straight_ahead_and_so_saves_it) {
    Match *match = arena_start(3, 2);
    match->rules.ground.light_plates = 0;
    assert_true(compare_all(match, (CutRules){.forks = 1}, runs_ahead) > 200);
}

static bool leaves_no_bank_open(const Match *match, Strike plain, Cut shaken) {
    assert_true(is_within(plain.cut.opens, plates_or(shaken.opens, shaken.shatters)));
    PlateSet banks = plates_and(shaken.opens, island_around(&match->island, plain.cut.lost));
    assert_true(is_within(banks, match->island.neighbours[PLATE_HEART]));
    assert_false(plates_any(plates_and(shaken.shatters, match->island.neighbours[PLATE_HEART])));
    assert_true(is_within(plain.cut.lost, shaken.falls));
    return plates_any(shaken.shatters);
}

TEST(an_aftershock_drops_the_fault_and_whoever_stands_on_it) {
    Match *match = arena_start(3, 2);
    assert_true(compare_all(match, (CutRules){.aftershock = 1}, leaves_no_bank_open) > 300);
    match->rules.cut.aftershock = 0;
    Strike strike = arena_find(match, 2, 4);
    PlateSet bank = plates_and(strike.cut.opens, island_around(&match->island, strike.cut.lost));
    arena_add_crowd(match, 3, plates_take(&bank));
    match->rules.cut.aftershock = 1;
    arena_cut(match, strike);
    assert_int_equal(match->state.tally.kills, 3);
}

TEST(a_chisel_opens_bedrock_and_brittle_plates_and_a_masons_plate) {
    for (PlateKind kind = PLATE_PLAIN; kind < PLATE_KIND_COUNT; kind++) {
        Match *match = arena_start(3, 2);
        Strike strike = arena_find(match, 2, 4);
        PlateSet fault = strike.cut.opens;
        arena_set_kind(match, fault, kind);
        arena_add(match, ENEMY_MASON, plates_take(&fault));
        assert_false(plates_equal(match_predict(match, strike.plate, strike.facing).opens,
                                  strike.cut.opens));
        match->rules.cut.chisels = 1;
        arena_cut(match, strike);
        assert_true(plates_equal(match->state.ground.open, strike.cut.opens));
    }
}

static int32_t kills_with(CutRules rules, EnemyKind kind) {
    Match *match = arena_start(3, 2);
    Strike strike = arena_find(match, 9, 12);
    match->rules.cut = rules;
    arena_add(match, kind, arena_furthest(match, strike, strike.cut.lost));
    arena_cut(match, strike);
    arena_wait(match, SECONDS(5));
    return match->state.tally.kills;
}

TEST(an_uprooted_keeper_and_a_stunned_leaper_fall) {
    assert_int_equal(kills_with((CutRules){.stuns = 1}, ENEMY_KEEPER), 0);
    assert_int_equal(kills_with((CutRules){.uproots = 1}, ENEMY_KEEPER), 1);
    assert_int_equal(kills_with((CutRules){.uproots = 1}, ENEMY_LEAPER), 0);
    assert_int_equal(kills_with((CutRules){.stuns = 1}, ENEMY_LEAPER), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bent_fault_keeps_within_its_arms_and_takes_less_land),
        cmocka_unit_test(a_fault_that_jumps_bays_opens_every_plate_on_its_line),
        cmocka_unit_test(a_trimmed_fault_still_takes_a_chunk_and_spares_others),
        cmocka_unit_test(a_fork_opens_heavy_land_straight_ahead_and_so_saves_it),
        cmocka_unit_test(an_aftershock_drops_the_fault_and_whoever_stands_on_it),
        cmocka_unit_test(a_chisel_opens_bedrock_and_brittle_plates_and_a_masons_plate),
        cmocka_unit_test(an_uprooted_keeper_and_a_stunned_leaper_fall),
    };
    return cmocka_run_group_tests(tests, arena_use_fixed, NULL);
}
