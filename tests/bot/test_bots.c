#include "base/integer.h"
#include "bot/auto_aim.h"
#include "bot/bot.h"
#include "support/arena.h"
#include "support/test.h"

static Match match;
static Bot bot;

static void start(Skill skill, int32_t island, uint32_t seed) {
    Rules rules;
    rules_built_in(&rules);
    match_start(&match, &rules, (MatchSetup){MODE_ISLAND, island, seed, 0});
    bot_start(&bot, skill, seed);
}

static int32_t wins_of_six(Skill skill, int32_t island) {
    int32_t wins = 0;
    for (int32_t seed = 1; seed <= 6; seed++) {
        start(skill, island, seed);
        bot_finish(&bot, &match);
        wins += match.state.result == RESULT_WON;
    }
    return wins;
}

TEST(bots_match_the_published_result) {
    for (int32_t island = 1; island <= ISLAND_COUNT; island++) {
        assert_int_equal(wins_of_six(SKILL_CAREFUL, island), 6);
        assert_int_equal(wins_of_six(SKILL_NORMAL, island), 6);
        assert_in_range(wins_of_six(SKILL_NOVICE, island), 1, 6);
    }
}

TEST(on_campaign_seeds_normal_earns_silver_and_careful_gold_but_not_platinum) {
    for (int32_t island = 1; island <= ISLAND_COUNT; island++) {
        start(SKILL_NORMAL, island, island);
        assert_int_equal(match_island_rules(&match)->campaign_seed, island);
        bot_finish(&bot, &match);
        assert_in_range(match.state.medal, MEDAL_SILVER, MEDAL_GOLD);
        start(SKILL_CAREFUL, island, island);
        bot_finish(&bot, &match);
        assert_int_equal(match.state.medal, MEDAL_GOLD);
    }
}

TEST(normal_and_novice_use_only_a_dpad_and_buttons) {
    for (Skill skill = SKILL_NORMAL; skill <= SKILL_NOVICE; skill++) {
        for (start(skill, 5, 8); !match_over(&match);) {
            Command command = bot_command(&bot, &match);
            assert_true(!command.aiming && command.aim == 0 && command.move % 8 == 0);
            match_tick(&match, command);
        }
    }
}

TEST(careful_turns_at_a_thumbs_speed_and_takes_time_to_notice) {
    start(SKILL_HASTY, 5, 8); /* It has careful's reactions, but waits for a pack to be marked. */
    while (!arena_heard(&match, EVENT_ENEMY_WARNED)) {
        match_tick(&match, bot_command(&bot, &match));
    }
    for (int32_t tick = 0; tick < SECONDS(0.2); tick++) {
        Command command = bot_command(&bot, &match);
        assert_false(command.moving || command.aiming);
        match_tick(&match, command);
    }
    for (start(SKILL_CAREFUL, 5, 8); !match_over(&match);) {
        Command command = bot_command(&bot, &match);
        assert_true(!command.aiming ||
                    int_abs(direction_turn(match.state.player.facing, command.aim)) <= 2);
        match_tick(&match, command);
    }
}

TEST(bots_know_nothing_of_the_random_stream_or_the_waves_to_come) {
    static Match blurred;
    Bot twin;
    start(SKILL_CAREFUL, 5, 8);
    twin = bot;
    blurred = match;
    blurred.rules.islands[4].waves[1] = blurred.rules.islands[0].waves[0];
    while (!match_over(&match)) {
        blurred.state = match.state;
        blurred.state.random.state++;
        blurred.state.wave.next_at = 0;
        blurred.state.ground.growth_ticks = 0;
        Command command = bot_command(&bot, &match);
        Command same = bot_command(&twin, &blurred);
        assert_memory_equal(&command, &same, sizeof command);
        match_tick(&match, command);
    }
}

TEST(auto_aim_picks_the_best_cut_for_its_cost) {
    Match *arena = arena_start(3, 2);
    Strike strike = arena_find(arena, 6, 8);
    int32_t plate = arena_furthest(arena, strike, strike.cut.lost);
    arena_add(arena, ENEMY_CRAWLER, plate);
    arena_add(arena, ENEMY_CRAWLER, plate);
    arena_stand(arena, strike.plate, direction_add(strike.facing, 30));
    Command command = auto_aim(arena, (Command){.buttons = BUTTON_STRIKE});
    Cut chosen = match_predict(arena, strike.plate, command.aim);
    assert_true(command.aiming);
    assert_int_equal(chosen.enemies, 2);
    for (int32_t facing = 0; facing < DIRECTION_COUNT; facing++) {
        Cut cut = match_predict(arena, strike.plate, facing);
        assert_true(cut.enemies < 2 || plates_count(cut.lost) >= plates_count(chosen.lost));
    }
}

TEST(auto_aim_leaves_walking_alone_and_wastes_no_land) {
    Match *arena = arena_start(3, 2);
    Strike strike = arena_find(arena, 6, 8);
    arena_stand(arena, strike.plate, strike.facing);
    assert_false(auto_aim(arena, (Command){.moving = true}).aiming);
    Command command = auto_aim(arena, (Command){.buttons = BUTTON_STRIKE});
    assert_false(plates_any(match_predict(arena, strike.plate, command.aim).lost));
}

/* From wherever a wandering, button-mashing player strikes, they would be safe if they stayed. */
TEST(auto_aim_is_safe_and_never_drops_the_player) {
    int32_t strikes = 0;
    for (int32_t seed = 0; seed < 15; seed++) {
        Random random = random_stream(seed, 0);
        Command wish = {0};
        start(SKILL_IDLE, 1 + seed % ISLAND_COUNT, seed);
        match.state.heart.health = match.state.heart.health_max = 400;
        while (!match_over(&match)) {
            if (match.state.now % 6 == 0) {
                uint32_t bits = random_next(&random);
                wish = (Command){true,
                                 false,
                                 bits % 16 < 3 ? bits >> 8 & 56 : wish.move,
                                 0,
                                 bits >> 20 & bits >> 21 & bits >> 22 & 1,
                                 0};
            }
            bool was_safe = !plates_has(match.state.ground.detaching, match.state.player.plate);
            match_tick(&match, auto_aim(&match, wish));
            if (was_safe && arena_heard(&match, EVENT_WIND_UP)) {
                MatchState before = match.state;
                match.state.player.shield_until = before.now + SECONDS(10);
                arena_wait(&match, SECONDS(1));
                assert_int_equal(match.state.ground.plates[before.player.plate].state,
                                 PLATE_INTACT);
                match_restore(&match, &before);
                strikes++;
            }
        }
    }
    assert_true(strikes > 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_match_the_published_result),
        cmocka_unit_test(on_campaign_seeds_normal_earns_silver_and_careful_gold_but_not_platinum),
        cmocka_unit_test(normal_and_novice_use_only_a_dpad_and_buttons),
        cmocka_unit_test(careful_turns_at_a_thumbs_speed_and_takes_time_to_notice),
        cmocka_unit_test(bots_know_nothing_of_the_random_stream_or_the_waves_to_come),
        cmocka_unit_test(auto_aim_picks_the_best_cut_for_its_cost),
        cmocka_unit_test(auto_aim_leaves_walking_alone_and_wastes_no_land),
        cmocka_unit_test(auto_aim_is_safe_and_never_drops_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
