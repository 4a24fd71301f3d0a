/* Land, the heart, score, waves, modes and the first island's lessons, by the classic rules. */
#include "bot/bot.h"
#include "island/connect.h"
#include "support/arena.h"
#include "support/test.h"

static Match played;

static Catch catch_of(int32_t enemies, int32_t least, int32_t most) {
    Match *match = arena_start(5, 4);
    Strike strike = arena_find(match, least, most);
    for (int32_t i = 0; i < enemies; i++) {
        arena_add(match, ENEMY_CRAWLER, arena_furthest(match, strike, strike.cut.lost));
    }
    match->state.heart.health = 50;
    arena_cut(match, strike);
    assert_int_equal(match->state.tally.score, match->state.last_catch.points);
    assert_int_equal(match->state.heart.health > 50, enemies >= match->rules.score.crowd);
    return match->state.last_catch;
}

TEST(the_score_rewards_many_enemies_for_little_land) {
    assert_int_equal(catch_of(6, 6, 6).points, 6 * 6 * 10 - 6 * 10);
    assert_true(catch_of(6, 6, 6).points > 3 * catch_of(2, 2, 2).points);
    assert_true(catch_of(6, 3, 3).points > catch_of(6, 8, 8).points);
    assert_int_equal(catch_of(1, 8, 8).points, 0);
}

TEST(land_regrows_from_the_inside_out_and_banks_little) {
    Match *match = arena_start(5, 4);
    arena_wait(match, SECONDS(60));
    assert_int_equal(match->state.ground.growth, match->rules.ground.regrow_bank);
    Strike strike = arena_find(match, 8, 8);
    arena_cut(match, strike);
    arena_wait(match, SECONDS(4) - 1);
    PlateSet gone = arena_plates(match, PLATE_GONE);
    assert_true(plates_equal(gone, strike.cut.lost));
    arena_wait(match, 1);
    for (int32_t tick = 0; plates_equal(gone, arena_plates(match, PLATE_GONE)); tick++) {
        assert_true(tick < SECONDS(10));
        arena_wait(match, 1);
    }
    PlateSet grown = plates_minus(gone, arena_plates(match, PLATE_GONE));
    assert_true(plates_equal(grown, plates_one(walk_nearest(&match->island, gone, (Vec2){0, 0}))));
    arena_wait(match, SECONDS(20));
    assert_int_equal(match->state.ground.land, match->island.plate_count);
}

TEST(raising_by_hand_wins_no_more_than_the_bank) {
    Match *match = arena_start(5, 4);
    match->rules.ground.regrow_ms = 600000;
    arena_cut(match, arena_find(match, 8, 8));
    arena_wait(match, SECONDS(5));
    for (int32_t i = 0; i < 8; i++) {
        PlateSet gone = arena_plates(match, PLATE_GONE);
        PlateSet shore = island_around(&match->island, gone);
        int32_t plate = plates_take(&shore);
        Vec2 site = match->island.sites[plate];
        Vec2 gap = match->island.sites[walk_nearest(&match->island, gone, site)];
        arena_stand(match, plate, direction_nearest(vec2_angle(vec2_sub(gap, site))));
        arena_run(match, 1, (Command){.buttons = BUTTON_RAISE});
        arena_wait(match, SECONDS(1));
    }
    assert_int_equal(plates_count(arena_plates(match, PLATE_GONE)),
                     8 - match->rules.ground.regrow_bank);
}

TEST(the_heart_starves_by_each_plate_under_the_line) {
    for (int32_t shortfall = 0; shortfall <= 4; shortfall += 2) {
        Match *match = arena_start(5, 4);
        match->state.heart.land_floor = match->island.plate_count - 8 + shortfall;
        arena_cut(match, arena_find(match, 8, 8));
        arena_wait(match, SECONDS(3));
        assert_int_equal(match->state.heart.starving, shortfall > 0);
        assert_int_equal(match->state.heart.health, 100 - 3 * shortfall);
    }
}

TEST(a_fall_costs_a_life_and_the_last_loses_the_match) {
    Match *match = arena_start(1, 1);
    for (int32_t lives = 2; lives >= 0; lives--) {
        int32_t plate = arena_furthest(match, (Strike){.facing = lives * 20}, match->island.all);
        arena_stand(match, plate, 0);
        ground_crack(match, match->island.neighbours[plate]);
        assert_true(arena_await(match, EVENT_PLAYER_FELL, SECONDS(1)) > 0);
        assert_int_equal(match->state.player.lives, lives);
        assert_int_equal(match->state.result, lives > 0 ? RESULT_NONE : RESULT_LOST);
        assert_int_equal(arena_await(match, EVENT_PLAYER_RETURNED, SECONDS(2)) > 0, lives > 0);
        assert_true(lives == 0 || match->state.player.plate == PLATE_HEART);
    }
    assert_true(match_over(match));
}

TEST(a_chasm_throws_the_player_clear) {
    Match *match = arena_start(1, 1);
    arena_stand(match, 5, 0);
    ground_crack(match, plates_one(5));
    assert_int_equal(arena_await(match, EVENT_PLAYER_FELL, SECONDS(2)), -1);
    assert_true(plates_has(match->island.neighbours[5], match->state.player.plate));
}

TEST(the_next_pack_comes_on_a_timer_or_when_the_field_is_empty) {
    Match *match = arena_start(2, 3);
    match->state.wave.next_at = 0;
    assert_int_equal(arena_await(match, EVENT_ENEMY_WARNED, 1), 1);
    assert_int_equal(arena_await(match, EVENT_ENEMY_WARNED, SECONDS(30)),
                     ticks_of_ms(match_island_rules(match)->pack_ms));
    for (int32_t i = 0; i < ENEMY_MAX; i++) {
        match->state.enemies[i] = (Enemy){0};
    }
    assert_int_equal(arena_await(match, EVENT_ENEMY_WARNED, 1), 1);
}

TEST(the_last_wave_has_two_keepers_on_opposite_coasts) {
    for (int32_t seed = 0; seed < 20; seed++) {
        match_start(&played, arena_rules(), (MatchSetup){MODE_ISLAND, 5, seed, WAVE_MAX});
        arena_await(&played, EVENT_ENEMY_CLIMBED, SECONDS(5));
        const Enemy *enemies = played.state.enemies;
        assert_int_equal(played.state.wave.number, played.state.wave.count);
        assert_true(enemies[0].kind == ENEMY_KEEPER && enemies[1].kind == ENEMY_KEEPER);
        assert_true(vec2_dot(enemies[0].position, enemies[1].position) < 0);
    }
}

TEST(a_campaign_plays_each_island_on_its_own_seed_and_adds_up) {
    Bot bot;
    int32_t score = 0;
    int32_t ticks = 0;
    int32_t won = 0;
    match_start(&played, arena_rules(), (MatchSetup){MODE_CAMPAIGN, 1, 777, 0});
    bot_start(&bot, SKILL_CAREFUL, 0);
    while (!match_over(&played)) {
        assert_true(played.state.now < SECONDS(3600));
        match_tick(&played, bot_command(&bot, &played));
        if (arena_heard(&played, EVENT_ISLAND_WON)) {
            assert_int_equal(played.state.island, ++won);
            assert_int_equal(played.state.seed, match_island_rules(&played)->campaign_seed);
            assert_true(played.state.medal >= MEDAL_SILVER);
            assert_int_equal(played.state.result, won == ISLAND_COUNT ? RESULT_WON : RESULT_NONE);
            score += played.state.island_tally.score;
            ticks += played.state.island_tally.ticks;
        }
    }
    assert_int_equal(won, ISLAND_COUNT);
    assert_int_equal(played.state.tally.score, score);
    assert_int_equal(played.state.tally.ticks, ticks);
}

TEST(endless_outlasts_every_islands_waves_and_is_lost_in_the_end) {
    Bot bot;
    match_start(&played, arena_rules(), (MatchSetup){MODE_ENDLESS, 5, 1, 0});
    bot_start(&bot, SKILL_CAREFUL, 0);
    while (!match_over(&played) && played.state.now < SECONDS(3600)) {
        match_tick(&played, bot_command(&bot, &played));
    }
    assert_int_equal(played.state.result, RESULT_LOST);
    assert_true(played.state.wave.number > WAVE_MAX);
}

static uint32_t prompts_shown(Mode mode, int32_t island) {
    Bot bot;
    uint32_t shown = 0;
    match_start(&played, arena_rules(), (MatchSetup){mode, island, 1, 0});
    bot_start(&bot, SKILL_NORMAL, 0);
    while (!match_over(&played) && played.state.now < SECONDS(150)) {
        match_tick(&played, bot_command(&bot, &played));
        shown |= 1U << played.state.prompt;
    }
    return shown & ~(1U << PROMPT_CONFIRM);
}

TEST(only_the_first_island_teaches_and_it_shows_every_lesson) {
    assert_int_equal(prompts_shown(MODE_ISLAND, 1), (1U << PROMPT_CONFIRM) - 1);
    assert_int_equal(prompts_shown(MODE_ISLAND, 2), 1U << PROMPT_NONE);
    assert_int_equal(prompts_shown(MODE_ENDLESS, 1), 1U << PROMPT_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_score_rewards_many_enemies_for_little_land),
        cmocka_unit_test(land_regrows_from_the_inside_out_and_banks_little),
        cmocka_unit_test(raising_by_hand_wins_no_more_than_the_bank),
        cmocka_unit_test(the_heart_starves_by_each_plate_under_the_line),
        cmocka_unit_test(a_fall_costs_a_life_and_the_last_loses_the_match),
        cmocka_unit_test(a_chasm_throws_the_player_clear),
        cmocka_unit_test(the_next_pack_comes_on_a_timer_or_when_the_field_is_empty),
        cmocka_unit_test(the_last_wave_has_two_keepers_on_opposite_coasts),
        cmocka_unit_test(a_campaign_plays_each_island_on_its_own_seed_and_adds_up),
        cmocka_unit_test(endless_outlasts_every_islands_waves_and_is_lost_in_the_end),
        cmocka_unit_test(only_the_first_island_teaches_and_it_shows_every_lesson),
    };
    return cmocka_run_group_tests(tests, arena_use_classic, NULL);
}
