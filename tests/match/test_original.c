/* The rules that the original's makers published, one test each. Every rule set keeps them. */
#include "bot/bot.h"
#include "island/connect.h"
#include "match/state/digest.h"
#include "match/strike.h"
#include "support/arena.h"
#include "support/test.h"

#include <string.h>

static int32_t a_rim_plate(const Match *match) {
    PlateSet rim = match->island.rim;
    return plates_take(&rim);
}

/* The original has one kind of plate. test_plate_kinds.c tests the others. */
static Match *plain_arena(int32_t island, uint32_t seed) {
    Match *match = arena_start(island, seed);
    arena_set_kind(match, match->island.all, PLATE_PLAIN);
    return match;
}

static Strike light_strike(const Match *match) {
    return arena_find(match, 2, match->rules.ground.light_plates);
}

/* The chunk is at least `extra` plates over a light one, and too small to outlast its chasm. */
static Strike heavy_strike(const Match *match, int32_t extra) {
    const GroundRules *rules = &match->rules.ground;
    return arena_find(match, rules->light_plates + extra,
                      match->island.plate_count * rules->outlast_percent / 100);
}

TEST(you_never_hit_an_enemy) {
    Match *match = plain_arena(1, 7);
    Strike strike = light_strike(match);
    PlateSet opens = strike.cut.opens;
    while (plates_any(opens)) {
        arena_add(match, ENEMY_CRAWLER, plates_take(&opens));
    }
    match->rules.enemies[ENEMY_CRAWLER].speed_cm_s = 10;
    arena_cut(match, strike);
    arena_wait(match, SECONDS(1));
    assert_int_equal(match->state.tally.kills, 0);
    for (int32_t i = 0; i < plates_count(strike.cut.opens); i++) {
        assert_true(enemy_is_aboard(&match->state.enemies[i]));
    }
}

TEST(islands_are_five_of_55_to_96_plates) {
    static const int32_t RANGES[ISLAND_COUNT][2] = {
        {55, 60}, {62, 68}, {71, 78}, {80, 87}, {90, 96}};
    for (int32_t island = 1; island <= ISLAND_COUNT; island++) {
        for (int32_t seed = 0; seed < 20; seed++) {
            assert_in_range(arena_start(island, seed)->island.plate_count, RANGES[island - 1][0],
                            RANGES[island - 1][1]);
        }
    }
}

TEST(enemies_climb_up_at_rim_plates) {
    for (int32_t seed = 0; seed < 20; seed++) {
        Match *match = plain_arena(1 + seed % ISLAND_COUNT, seed);
        match->state.wave.next_at = 0;
        int32_t warning = ticks_of_ms(match->rules.waves.warning_ms);
        assert_true(arena_await(match, EVENT_ENEMY_CLIMBED, 2 * warning) >= warning);
        for (int32_t i = 0; i < match->state.enemy_slots; i++) {
            const Enemy *enemy = &match->state.enemies[i];
            assert_true(plates_has(match->island.rim, enemy->plate));
            assert_int_equal(island_plate_at(&match->island, enemy->position), enemy->plate);
        }
    }
}

TEST(plate_states_are_intact_open_detaching_falling_and_gone) {
    Match *match = plain_arena(3, 1);
    match->rules.ground.regrow_ms = 600000;
    Strike strike = heavy_strike(match, 2);
    assert_true(plates_equal(arena_plates(match, PLATE_INTACT), match->island.all));
    arena_cut(match, strike);
    assert_true(plates_equal(arena_plates(match, PLATE_OPEN), strike.cut.opens));
    assert_true(plates_equal(arena_plates(match, PLATE_DETACHING), strike.cut.holds));
    arena_await(match, EVENT_CHUNK_FELL, ticks_of_ms(match->rules.ground.chasm_ms));
    assert_true(plates_equal(arena_plates(match, PLATE_FALLING), strike.cut.holds));
    arena_wait(match, ticks_of_ms(match->rules.ground.chasm_ms + match->rules.ground.fall_ms));
    assert_true(plates_equal(arena_plates(match, PLATE_GONE), strike.cut.holds));
    assert_false(plates_any(arena_plates(match, PLATE_OPEN)));
}

/* The original's search, with a queue. */
static PlateSet reached_from_heart(const Island *island, PlateSet standing) {
    int32_t queue[PLATE_MAX] = {PLATE_HEART};
    int32_t length = 1;
    PlateSet seen = plates_one(PLATE_HEART);
    for (int32_t i = 0; i < length; i++) {
        const Plate *plate = &island->plates[queue[i]];
        for (int32_t edge = 0; edge < plate->corner_count; edge++) {
            int32_t next = plate->across[edge];
            if (next < island->plate_count && plates_has(standing, next) &&
                !plates_has(seen, next)) {
                plates_add(&seen, next);
                queue[length++] = next;
            }
        }
    }
    return seen;
}

TEST(connected_land_stays_and_the_rest_is_cut_off_in_chunks) {
    int32_t cut_off = 0;
    for (int32_t seed = 0; seed < 60; seed++) {
        Match *match = plain_arena(1 + seed % ISLAND_COUNT, seed);
        PlateSet cracked = plates_none();
        for (int32_t plate = 1; plate < match->island.plate_count; plate++) {
            if (random_hash(seed, plate) % 5 < 2) {
                plates_add(&cracked, plate);
            }
        }
        PlateSet standing = plates_minus(match->island.all, cracked);
        PlateSet held = reached_from_heart(&match->island, standing);
        ground_crack(match, cracked);
        arena_await(match, EVENT_CHASM_OPENED, SECONDS(1));
        assert_true(plates_equal(arena_plates(match, PLATE_INTACT), held));
        for (PlateSet loose = plates_minus(standing, held); plates_any(loose); cut_off++) {
            PlateSet chunk = island_take_chunk(&match->island, &loose);
            int32_t first = plates_take(&chunk);
            while (plates_any(chunk)) {
                assert_int_equal(match->state.ground.plates[plates_take(&chunk)].chunk, first);
            }
        }
    }
    assert_true(cut_off > 60);
}

TEST(predict_never_changes_the_state) {
    static Match before;
    Match *match = arena_start(5, 3);
    arena_add(match, ENEMY_KEEPER, a_rim_plate(match));
    arena_cut(match, arena_find(match, 12, 20));
    memcpy(&before, match, sizeof before);
    for (int32_t plate = 0; plate < match->island.plate_count; plate++) {
        for (int32_t facing = 0; facing < DIRECTION_COUNT; facing++) {
            match_predict(match, plate, facing);
        }
    }
    assert_memory_equal(&before, match, sizeof before);
}

TEST(the_heart_is_intact_when_every_plate_around_it_cracks) {
    Match *match = arena_start(1, 1);
    ground_crack(match, plates_or(match->island.neighbours[PLATE_HEART], plates_one(PLATE_HEART)));
    arena_await(match, EVENT_CHASM_OPENED, SECONDS(1));
    assert_true(
        plates_equal(arena_plates(match, PLATE_OPEN), match->island.neighbours[PLATE_HEART]));
    for (int32_t i = 0; i < SECONDS(10); i++) {
        assert_int_equal(match->state.ground.plates[PLATE_HEART].state, PLATE_INTACT);
        arena_wait(match, 1);
    }
}

TEST(light_chunks_fall_with_their_enemy_within_a_second_and_a_half) {
    for (int32_t seed = 0; seed < 20; seed++) {
        Match *match = plain_arena(1 + seed % ISLAND_COUNT, seed);
        int32_t plate = a_rim_plate(match);
        const Enemy *enemy = arena_add(match, ENEMY_CRAWLER, plate);
        ground_crack(match, match->island.neighbours[plate]);
        assert_in_range(arena_await(match, EVENT_CATCH, SECONDS(1.5)), 1, SECONDS(1.5));
        assert_int_equal(match->state.ground.plates[plate].state, PLATE_FALLING);
        assert_int_equal(enemy->state, ENEMY_FALLING);
    }
}

TEST(heavy_chunks_groan_and_fall_after_a_few_seconds) {
    Match *match = plain_arena(4, 2);
    arena_cut(match, heavy_strike(match, 1));
    assert_true(arena_heard(match, EVENT_CHUNK_GROANS));
    assert_in_range(arena_await(match, EVENT_CHUNK_FELL, SECONDS(6)),
                    ticks_of_ms(match->rules.ground.hold_ms),
                    ticks_of_ms(match->rules.ground.chasm_ms));
}

TEST(heavy_chunks_are_saved_by_raising_a_plate) {
    Match *match = plain_arena(4, 2);
    Strike strike = heavy_strike(match, 4);
    arena_cut(match, strike);
    /* Any plate of the chasm that touches both sides will do. */
    PlateSet bridges =
        plates_and(strike.cut.opens, island_around(&match->island, strike.cut.holds));
    for (PlateSet banks = arena_plates(match, PLATE_INTACT); plates_any(banks);) {
        int32_t bank = plates_take(&banks);
        int32_t gap = strike_raise_target(match, bank, strike.facing);
        if (gap != PLATE_NONE && plates_has(bridges, gap)) {
            arena_stand(match, bank, strike.facing);
            break;
        }
    }
    arena_run(match, 1, (Command){.buttons = BUTTON_RAISE});
    assert_true(arena_heard(match, EVENT_CHUNK_SAVED));
    assert_int_equal(arena_await(match, EVENT_CHUNK_FELL, SECONDS(8)), -1);
}

TEST(heavy_chunks_mean_that_one_strike_cannot_drop_over_a_quarter) {
    Match *match = plain_arena(2, 5);
    Strike strike = arena_find(match, match->island.plate_count / 4 + 1, PLATE_MAX);
    assert_false(plates_any(strike.cut.lost));
    arena_cut(match, strike);
    assert_int_equal(arena_await(match, EVENT_CHUNK_FELL, SECONDS(8)), -1);
    assert_true(plates_equal(arena_plates(match, PLATE_INTACT), match->island.all));
}

TEST(aim_shows_the_cost) {
    Match *match = plain_arena(2, 1);
    Strike strike = light_strike(match);
    arena_add(match, ENEMY_CRAWLER, arena_furthest(match, strike, strike.cut.lost));
    arena_stand(match, strike.plate, strike.facing);
    arena_wait(match, 1);
    Cut shown = match->state.aim;
    assert_int_equal(shown.enemies, 1);
    arena_cut(match, strike);
    assert_int_equal(match->state.ground.land,
                     match->island.plate_count - plates_count(shown.lost));
}

TEST(a_big_cut_asks_for_confirmation_on_the_first_island_only) {
    for (int32_t island = 1; island <= ISLAND_COUNT; island++) {
        Match *match = plain_arena(island, 1);
        match->rules = *arena_rules();
        arena_tap(match, arena_find(match, 3, 5));
        assert_int_equal(match->state.player.state, PLAYER_STRIKING);

        match = plain_arena(island, 1);
        match->rules = *arena_rules();
        match->rules.ground.outlast_percent = 50;
        int32_t limit = match->rules.islands[0].confirm_plates;
        Strike big = arena_find(match, limit, limit + 2);
        arena_tap(match, big);
        assert_int_equal(match->state.prompt == PROMPT_CONFIRM, island == 1);
        if (island == 1) {
            assert_int_equal(arena_await(match, EVENT_STRIKE, SECONDS(1)), -1);
            arena_tap(match, big);
        }
        assert_int_equal(match->state.player.state, PLAYER_STRIKING);
    }
}

TEST(the_keeper_is_an_anchor) {
    Match *match = plain_arena(3, 1);
    int32_t plate = a_rim_plate(match);
    const Enemy *keeper = arena_add(match, ENEMY_KEEPER, plate);
    ground_crack(match, plates_or(match->island.neighbours[plate], plates_one(plate)));
    assert_int_equal(arena_await(match, EVENT_CATCH, SECONDS(8)), -1);
    assert_int_equal(keeper->state, ENEMY_ROOTED);
    assert_int_equal(keeper->plate, plate);
}

TEST(the_keeper_is_free_for_three_seconds_after_its_slam) {
    for (int32_t delay = 0; delay <= SECONDS(4); delay += 10) {
        Match *match = plain_arena(3, 1);
        int32_t plate = a_rim_plate(match);
        arena_add(match, ENEMY_KEEPER, plate);
        arena_stand(match, plate, 0);
        arena_wait(match, 1);
        arena_stand(match, PLATE_HEART, 0);
        assert_int_equal(arena_await(match, EVENT_ENEMY_ACTS, SECONDS(5)),
                         ticks_of_ms(match->rules.enemies[ENEMY_KEEPER].warning_ms));
        arena_wait(match, delay);
        ground_crack(match, match->island.neighbours[plate]);
        bool fell = arena_await(match, EVENT_CATCH, SECONDS(1)) > 0;
        assert_int_equal(fell, delay + ticks_of_ms(match->rules.ground.crack_ms) < SECONDS(3));
    }
}

TEST(the_loop_has_a_fixed_step_and_depends_on_nothing_else) {
    static Match first, second;
    Bot bot;
    memset(&second, 0xA5, sizeof second);
    match_start(&first, arena_rules(), (MatchSetup){MODE_ISLAND, 5, 9, 0});
    match_start(&second, arena_rules(), (MatchSetup){MODE_ISLAND, 5, 9, 0});
    bot_start(&bot, SKILL_NOVICE, 9);
    for (int32_t tick = 1; tick <= SECONDS(30); tick++) {
        Command command = bot_command(&bot, &first);
        match_tick(&first, command);
        match_tick(&second, command);
        assert_int_equal(first.state.now, tick);
        assert_true(state_digest(&first.state).whole == state_digest(&second.state).whole);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(you_never_hit_an_enemy),
        cmocka_unit_test(islands_are_five_of_55_to_96_plates),
        cmocka_unit_test(enemies_climb_up_at_rim_plates),
        cmocka_unit_test(plate_states_are_intact_open_detaching_falling_and_gone),
        cmocka_unit_test(connected_land_stays_and_the_rest_is_cut_off_in_chunks),
        cmocka_unit_test(predict_never_changes_the_state),
        cmocka_unit_test(the_heart_is_intact_when_every_plate_around_it_cracks),
        cmocka_unit_test(light_chunks_fall_with_their_enemy_within_a_second_and_a_half),
        cmocka_unit_test(heavy_chunks_groan_and_fall_after_a_few_seconds),
        cmocka_unit_test(heavy_chunks_are_saved_by_raising_a_plate),
        cmocka_unit_test(heavy_chunks_mean_that_one_strike_cannot_drop_over_a_quarter),
        cmocka_unit_test(aim_shows_the_cost),
        cmocka_unit_test(a_big_cut_asks_for_confirmation_on_the_first_island_only),
        cmocka_unit_test(the_keeper_is_an_anchor),
        cmocka_unit_test(the_keeper_is_free_for_three_seconds_after_its_slam),
        cmocka_unit_test(the_loop_has_a_fixed_step_and_depends_on_nothing_else),
    };
    return RUN_UNDER_BOTH_RULESETS(tests);
}
