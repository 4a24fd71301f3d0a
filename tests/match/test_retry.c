/* A campaign offers to try a lost island again. */
#include "support/arena.h"
#include "support/test.h"

enum { EARLIER_POINTS = 5000, ISLAND_POINTS = 700 };

/* The second island of a campaign has just been lost, after ten seconds of play. */
static Match *defeat_in(Mode mode, const char *rule_text) {
    Rules rules = arena_rules_with(rule_text);
    Match *match = arena_start_waves(&rules, (MatchSetup){mode, 2, 1, 0});
    arena_wait(match, SECONDS(10) - 1 - match->state.tally.ticks);
    match->state.tally.score = EARLIER_POINTS + ISLAND_POINTS;
    match->state.island_tally.score = ISLAND_POINTS;
    match->state.heart.health = 0;
    assert_int_equal(arena_await(match, EVENT_MATCH_LOST, 1), 1);
    return match;
}

static void answer(Match *match, uint8_t button) {
    arena_wait(match, SECONDS(2));
    assert_int_equal(match->state.prompt, PROMPT_RETRY);
    arena_press(match, button);
}

TEST(a_retry_starts_the_same_island_afresh) {
    Match *match = defeat_in(MODE_CAMPAIGN, "");
    match->state.player.lives = 1;
    answer(match, BUTTON_STRIKE);
    const MatchState *state = &match->state;
    assert_true(state->phase == PHASE_ARRIVAL && state->result == RESULT_NONE);
    assert_true(state->island == 2 && state->seed == match->rules.islands[1].campaign_seed);
    assert_true(state->heart.health == 100 && state->player.lives == 3);
    assert_true(state->wave.number == 0 && state->enemy_slots == 0);
}

TEST(a_retry_keeps_the_clock) {
    Match *match = defeat_in(MODE_CAMPAIGN, "");
    answer(match, BUTTON_STRIKE);
    assert_int_equal(match->state.tally.ticks, SECONDS(10));
    arena_wait(match, SECONDS(1.5) + 7);
    assert_int_equal(match->state.tally.ticks, SECONDS(10) + 7);
    assert_int_equal(match->state.island_tally.ticks, 7);
}

TEST(a_retry_takes_back_the_points_of_the_lost_attempt) {
    Match *match = defeat_in(MODE_CAMPAIGN, "");
    answer(match, BUTTON_STRIKE);
    assert_int_equal(match->state.tally.score, EARLIER_POINTS);
}

TEST(retries_are_counted_and_carried_to_the_next_island) {
    Match *match = defeat_in(MODE_CAMPAIGN, "");
    answer(match, BUTTON_STRIKE);
    assert_int_equal(match->state.tally.retries, 1);
    match->state.player.lives = 0;
    assert_true(arena_await(match, EVENT_MATCH_LOST, SECONDS(2)) > 0);
    answer(match, BUTTON_STRIKE);
    for (int32_t tick = 0; tick < SECONDS(60) && match->state.island == 2; tick++) {
        arena_thin(match, 0);
        arena_wait(match, 1);
    }
    assert_int_equal(match->state.island, 3);
    assert_int_equal(match->state.tally.retries, 2);
}

TEST(a_press_in_the_first_moments_of_a_defeat_is_no_answer) {
    Match *match = defeat_in(MODE_CAMPAIGN, "");
    for (int32_t tick = 1; tick < SECONDS(2); tick++) {
        arena_press(match, tick % 2 ? BUTTON_STRIKE : BUTTON_RAISE);
    }
    assert_true(match_offers_retry(match));
}

TEST(the_raise_button_gives_up) {
    Match *match = defeat_in(MODE_CAMPAIGN, "");
    answer(match, BUTTON_RAISE);
    assert_true(match_over(match));
    assert_int_equal(match->state.result, RESULT_LOST);
    assert_int_equal(match->state.tally.score, EARLIER_POINTS + ISLAND_POINTS);
}

TEST(an_offer_that_nobody_answers_runs_out) {
    Match *match = defeat_in(MODE_CAMPAIGN, "");
    arena_wait(match, SECONDS(2 + 10) - 1);
    assert_true(match_offers_retry(match));
    arena_wait(match, 1);
    assert_true(match_over(match));
    assert_int_equal(match->state.result, RESULT_LOST);
}

TEST(only_a_campaign_whose_rules_allow_it_offers_a_retry) {
    for (int32_t mode = 0; mode < MODE_COUNT; mode++) {
        if (MODES[mode].puzzle) {
            continue; /* A puzzle has no waves, and cannot be lost. */
        }
        assert_int_equal(defeat_in(mode, "")->state.result,
                         mode == MODE_CAMPAIGN ? RESULT_NONE : RESULT_LOST);
    }
    assert_int_equal(defeat_in(MODE_CAMPAIGN, "[player]\n retry_ms = 0\n")->state.result,
                     RESULT_LOST);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_retry_starts_the_same_island_afresh),
        cmocka_unit_test(a_retry_keeps_the_clock),
        cmocka_unit_test(a_retry_takes_back_the_points_of_the_lost_attempt),
        cmocka_unit_test(retries_are_counted_and_carried_to_the_next_island),
        cmocka_unit_test(a_press_in_the_first_moments_of_a_defeat_is_no_answer),
        cmocka_unit_test(the_raise_button_gives_up),
        cmocka_unit_test(an_offer_that_nobody_answers_runs_out),
        cmocka_unit_test(only_a_campaign_whose_rules_allow_it_offers_a_retry),
    };
    return cmocka_run_group_tests(tests, arena_use_fixed, NULL);
}
