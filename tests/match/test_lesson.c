/* The first wave of the first island waits for the player. These tests use the real rules. */
#include "support/arena.h"
#include "support/test.h"

static Match *lesson_arena(void) {
    return arena_start_waves(arena_rules(), (MatchSetup){MODE_CAMPAIGN, 1, 0, 0});
}

static int32_t lesson_ticks(const Match *match) {
    return ticks_of_ms(match->rules.islands[0].lesson_ms);
}

static void catch_crawlers(Match *match, int32_t count) {
    int32_t cape = arena_cape(match, 0);
    arena_add_crowd(match, count, cape);
    arena_isolate(match, plates_one(cape));
    assert_true(arena_heard(match, EVENT_CATCH));
}

static void assert_prompt(Match *match, uint8_t buttons, Prompt prompt) {
    arena_press(match, buttons);
    assert_int_equal(match->state.prompt, prompt);
}

/* Returns the largest light cut that takes the cape, in a direction that a d-pad gives. */
static Strike strike_at(const Match *match, int32_t cape) {
    Strike best = {0};
    for (int32_t plate = 0; plate < match->island.plate_count; plate++) {
        for (int32_t facing = 0; facing < DIRECTION_COUNT; facing += 8) {
            Cut cut = match_predict(match, plate, facing);
            if (plates_has(cut.falls, cape) && !cut.drops_player && !plates_any(cut.holds) &&
                plates_count(cut.falls) > plates_count(best.cut.falls)) {
                best = (Strike){plate, facing, cut};
            }
        }
    }
    assert_true(plates_any(best.cut.falls));
    return best;
}

static Direction facing_that_spares(const Match *match, int32_t plate, int32_t cape) {
    Direction facing = 0;
    while (plates_has(match_predict(match, plate, facing).lost, cape)) {
        assert_true(++facing < DIRECTION_COUNT);
    }
    return facing;
}

TEST(nothing_moves_or_harms_a_player_who_only_reads) {
    Match *match = lesson_arena();
    arena_wait(match, SECONDS(10));
    const Enemy *crawler = &match->state.enemies[0];
    Vec2 spot = crawler->position;
    int32_t packs = match->state.wave.packs_called;
    arena_stand(match, crawler->plate, 0);
    match->state.player.position = spot;
    int32_t left = lesson_ticks(match) - match->state.island_tally.ticks;
    assert_int_equal(arena_await(match, EVENT_ENEMY_WINDS, left - 1), -1);
    assert_memory_equal(&crawler->position, &spot, sizeof spot);
    assert_int_equal(match->state.heart.health, match->state.heart.health_max);
    assert_true(match->state.wave.number == 1 && match->state.wave.packs_called == packs);
}

TEST(the_lesson_stops_waiting_when_its_time_is_up) {
    Match *match = lesson_arena();
    arena_wait(match, lesson_ticks(match) - match->state.island_tally.ticks - 1);
    assert_true(match->state.wave.waiting);
    arena_wait(match, 1);
    assert_false(match->state.wave.waiting || match->state.heart.starving);
    assert_true(arena_await(match, EVENT_HEART_HURT, SECONDS(40)) > 0);
}

TEST(only_a_crowd_caught_ends_the_lesson) {
    for (int32_t missing = 0; missing <= 1; missing++) {
        Match *match = lesson_arena();
        catch_crawlers(match, match->rules.score.crowd - missing);
        assert_int_equal(match->state.wave.waiting, missing);
    }
}

TEST(the_lessons_lure_does_not_burn_out_and_may_be_moved_at_once) {
    Match *match = lesson_arena();
    arena_lure(match, arena_cape(match, 0));
    arena_wait(match, 1);
    arena_lure(match, arena_cape(match, 32));
    assert_int_equal(
        arena_await(match, EVENT_LURE_ENDED, 2 * ticks_of_ms(match->rules.lure.life_ms)), -1);
    assert_int_equal(match->state.lure.plate, arena_cape(match, 32));
}

TEST(no_later_wave_and_no_endless_match_waits) {
    assert_true(lesson_arena()->state.wave.waiting);
    assert_false(
        arena_start_waves(arena_rules(), (MatchSetup){MODE_ISLAND, 1, 1, 1})->state.wave.waiting);
    assert_false(
        arena_start_waves(arena_rules(), (MatchSetup){MODE_ISLAND, 2, 1, 0})->state.wave.waiting);
    assert_false(
        arena_start_waves(arena_rules(), (MatchSetup){MODE_ENDLESS, 1, 1, 0})->state.wave.waiting);
}

TEST(the_prompts_lead_step_by_step_to_a_first_crowd) {
    Match *match = lesson_arena();
    int32_t cape = arena_cape(match, 0);
    Strike strike = strike_at(match, cape);
    assert_prompt(match, 0, PROMPT_CAPE);
    arena_stand(match, cape, 0);
    assert_prompt(match, 0, PROMPT_LURE);
    assert_prompt(match, BUTTON_LURE, PROMPT_BACK);
    arena_stand(match, strike.plate, facing_that_spares(match, strike.plate, cape));
    assert_prompt(match, 0, PROMPT_HOLD);
    assert_prompt(match, BUTTON_STRIKE, PROMPT_STEER);
    arena_stand(match, strike.plate, strike.facing);
    assert_prompt(match, BUTTON_STRIKE, PROMPT_WAIT);
    for (int32_t tick = 0; tick < SECONDS(30) && match->state.prompt == PROMPT_WAIT; tick++) {
        arena_press(match, BUTTON_STRIKE);
    }
    assert_int_equal(match->state.prompt, PROMPT_RELEASE);
    assert_true(arena_await(match, EVENT_CATCH, SECONDS(1)) > 0);
    assert_true(match->state.last_catch.enemies >= match->rules.score.crowd);
    assert_false(match->state.wave.waiting);
}

TEST(a_new_player_who_walks_left_and_strikes_at_the_first_crawlers_scores) {
    Match *match = lesson_arena();
    arena_wait(match, SECONDS(5));
    arena_run(match, SECONDS(0.5), (Command){.moving = true, .move = 32});
    arena_press(match, BUTTON_STRIKE);
    arena_wait(match, 1);
    assert_false(arena_heard(match, EVENT_REFUSED));
    assert_true(arena_await(match, EVENT_CATCH, SECONDS(6)) > 0);
    assert_true(match->state.tally.score > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_moves_or_harms_a_player_who_only_reads),
        cmocka_unit_test(the_lesson_stops_waiting_when_its_time_is_up),
        cmocka_unit_test(only_a_crowd_caught_ends_the_lesson),
        cmocka_unit_test(the_lessons_lure_does_not_burn_out_and_may_be_moved_at_once),
        cmocka_unit_test(no_later_wave_and_no_endless_match_waits),
        cmocka_unit_test(the_prompts_lead_step_by_step_to_a_first_crowd),
        cmocka_unit_test(a_new_player_who_walks_left_and_strikes_at_the_first_crawlers_scores),
    };
    return cmocka_run_group_tests(tests, arena_use_herding, NULL);
}
