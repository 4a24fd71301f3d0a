/* The expedition's route, its offers, and what it carries from stop to stop. */
#include "match/expedition.h"
#include "match/pack.h"
#include "match/state/digest.h"
#include "support/arena.h"
#include "support/test.h"

#include <stdio.h>

static Match match, other;

static void start(const char *text, int32_t difficulty, uint32_t seed) {
    Rules rules = arena_rules_with(text);
    match_start(&match, &rules, (MatchSetup){expedition_mode(difficulty), 1, seed, 0});
}

/* Takes each enemy away as it is called, until the stop is won. */
static void win_stop(void) {
    for (int32_t tick = 0; match.state.phase < PHASE_VICTORY; tick++) {
        assert_true(tick < SECONDS(60));
        arena_wait(&match, 1);
        arena_thin(&match, 0);
    }
    assert_int_equal(match.state.phase, PHASE_VICTORY);
}

static void go_on(Match *going, uint8_t choice) {
    for (int32_t tick = 0; !expedition_awaits_choice(going); tick++) {
        assert_true(tick < SECONDS(10));
        arena_wait(going, 1);
    }
    arena_run(going, 1, (Command){.choice = choice});
    assert_int_equal(going->state.phase, PHASE_ARRIVAL);
}

static bool meets_boss(void) {
    const IslandRules *island = match_island_rules(&match);
    return wave_has_boss(&island->waves[rules_wave_count(island) - 1]);
}

TEST(each_pick_leads_where_the_offer_said_and_only_the_last_stop_has_the_colossus) {
    for (int32_t seed = 0; seed < 6; seed++) {
        start("[expedition]\nstops = 8\n", 1, seed);
        for (int32_t stop = 1; stop < 8; stop++) {
            assert_false(meets_boss());
            win_stop();
            Journey before = match.state.journey;
            Offer offer = expedition_offer(&match);
            int32_t place = (seed + stop) % 2;
            int32_t upgrade = (seed + stop) % 3;
            uint32_t offered = 0;
            for (int32_t i = 0; i < OFFERED_UPGRADES; i++) {
                offered |= 1U << offer.upgrades[i];
            }
            assert_int_equal(__builtin_popcount(offered & ~before.upgrades), 3);
            assert_int_not_equal(offer.destinations[0].journey.twist,
                                 offer.destinations[1].journey.twist);
            go_on(&match, expedition_choice(place, upgrade));
            const int32_t route[2][8] = {{1, 2, 2, 3, 3, 4, 4, 5}, {1, 3, 3, 4, 4, 5, 5, 5}};
            assert_int_equal(match.state.island, route[place][stop]);
            assert_int_equal(match.state.seed, offer.destinations[place].seed);
            assert_int_equal(match.state.journey.twist, offer.destinations[place].journey.twist);
            assert_int_equal(match.state.journey.upgrades,
                             before.upgrades | 1U << offer.upgrades[upgrade]);
        }
        assert_true(meets_boss());
        win_stop();
        assert_int_equal(match.state.result, RESULT_WON);
        assert_false(expedition_awaits_choice(&match));
    }
}

TEST(wounds_lives_and_the_score_carry_over) {
    start(
        "[heart]\nhealth = 100\n[expedition]\nrest_health = 7\ntwist1 = none\ndifficulty1 = none\n"
        "upgrade1 = big heart.health +40\nupgrade2 = none\n",
        1, 3);
    win_stop();
    match.state.heart.health = 55;
    match.state.player.lives = 2;
    int32_t score = match.state.tally.score;
    go_on(&match, 1);
    assert_int_equal(match.state.heart.health_max, 140);
    assert_int_equal(match.state.heart.health, 55 + 7 + 40);
    assert_int_equal(match.state.player.lives, 2);
    assert_true(score > 0 && match.state.tally.score == score);
}

TEST(a_lost_stop_ends_the_run) {
    start("", 1, 3);
    assert_true(arena_await(&match, EVENT_MATCH_LOST, SECONDS(300)) >= 0);
    assert_int_equal(match.state.result, RESULT_LOST);
}

TEST(a_choice_that_is_not_on_offer_takes_the_first_of_each) {
    start("", 1, 5);
    win_stop();
    other = match;
    go_on(&match, expedition_choice(0, 0));
    go_on(&other, expedition_choice(0, OFFERED_UPGRADES));
    assert_true(state_digest(&match.state).whole == state_digest(&other.state).whole);
}

TEST(modifiers_add_up_within_the_range_and_leave_the_given_rules_alone) {
    start("[player]\nspeed_cm_s = 600\nlives = 3\n[island2]\nbedrock = 3\nwave1 = 3 crawlers / 2 "
          "crawlers\n[expedition]\n"
          "difficulty1 = a player.speed_cm_s +1\ndifficulty2 = b player.speed_cm_s +20\n"
          "difficulty3 = c player.speed_cm_s +300\neach_stop = d player.lives -7\n"
          "twist1 = e island.bedrock +2 each_wave.brute +3\ntwist2 = none\n"
          "upgrade1 = f player.speed_cm_s -100\nupgrade2 = none\n",
          2, 1);
    Rules given = match.given_rules;
    assert_int_equal(match.rules.player.speed_cm_s, 621);
    assert_int_equal(match.rules.player.lives, 3);
    win_stop();
    go_on(&match, 1);
    assert_int_equal(match.rules.player.speed_cm_s, 521);
    assert_int_equal(match.rules.player.lives, 1);
    assert_int_equal(plates_count(match.state.ground.kinds[PLATE_BEDROCK]), 5);
    const Pack *packs = match_island_rules(&match)->waves[0].packs;
    assert_true(packs[0].counts[ENEMY_BRUTE] == 1 && packs[1].counts[ENEMY_BRUTE] == 2);
    assert_true(rules_digest(&given) == rules_digest(&match.given_rules));
}

TEST(a_saved_or_restored_state_brings_its_modifiers_back) {
    start("", 3, 9);
    other = match;
    MatchState first = match.state;
    uint64_t first_rules = rules_digest(&match.rules);
    win_stop();
    go_on(&match, 4);
    assert_true(rules_digest(&match.rules) != first_rules);
    assert_true(arena_save_and_load(&match, &other));
    assert_true(rules_digest(&other.rules) == rules_digest(&match.rules));
    match_restore(&match, &first);
    assert_true(rules_digest(&match.rules) == first_rules);
}

TEST(the_daily_meets_every_twist_and_other_modes_meet_none) {
    Rules rules = arena_rules_with("[expedition]\ntwist4 = none\n");
    uint32_t met = 0;
    for (int64_t day = 0; day < 30; day++) {
        MatchSetup setup = setup_daily(day * 86400);
        match_start(&match, &rules, setup);
        met |= 1U << match.state.journey.twist;
        assert_true(rules_digest(&match.rules) != rules_digest(&rules));
        setup.mode = day % 2 ? MODE_ISLAND : MODE_ENDLESS;
        match_start(&match, &rules, setup);
        assert_true(rules_digest(&match.rules) == rules_digest(&rules));
    }
    assert_int_equal(met, 2 + 4 + 8);
}

TEST(a_bad_modifier_gets_its_line_and_cause) {
    static const char *const CASES[][2] = {
        {"player.lives +1", "\"player.lives\" is no name"},
        {"a player.wings +1", "\"player.wings\" is no number"},
        {"a island.radius_cm +1", "\"island.radius_cm\" is no number"},
        {"a each_wave.leg +1", "\"each_wave.leg\" is no number"},
        {"a player.lives 1", "needs an amount with a sign"},
        {"a player.lives", "needs an amount with a sign"},
        {"a each_wave.brute -1", "the amount"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Rules rules = *arena_rules();
        char text[200];
        Error error;
        size_t size = snprintf(text, sizeof text, "[expedition]\nupgrade1 = %s\n", CASES[i][0]);
        assert_false(rules_read(&rules, (Text){"mine.ini", text, size}, &error));
        assert_contains(error.message, "mine.ini:2");
        assert_contains(error.message, CASES[i][1]);
    }
    Rules plain = arena_rules_with("[expedition]\ntwist1 = my_own player.lives +1, cut.bend -2\n");
    Rules typed =
        arena_rules_with("[Expedition]\r\nTwist1=My_Own  Player.Lives +1 CUT.bend -2\r\n");
    assert_true(rules_digest(&plain) == rules_digest(&typed));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            each_pick_leads_where_the_offer_said_and_only_the_last_stop_has_the_colossus),
        cmocka_unit_test(wounds_lives_and_the_score_carry_over),
        cmocka_unit_test(a_lost_stop_ends_the_run),
        cmocka_unit_test(a_choice_that_is_not_on_offer_takes_the_first_of_each),
        cmocka_unit_test(modifiers_add_up_within_the_range_and_leave_the_given_rules_alone),
        cmocka_unit_test(a_saved_or_restored_state_brings_its_modifiers_back),
        cmocka_unit_test(the_daily_meets_every_twist_and_other_modes_meet_none),
        cmocka_unit_test(a_bad_modifier_gets_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, arena_use_herding, NULL);
}
