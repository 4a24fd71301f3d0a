/* Another button calls off a strike that is being aimed. */
#include "base/integer.h"
#include "support/arena.h"
#include "support/test.h"

static const uint8_t OTHER_BUTTONS[] = {BUTTON_RAISE, BUTTON_DASH, BUTTON_LURE};

/* The player aims at a crawler that a raise would heave. */
static Match *aiming_arena(void) {
    Match *match = arena_start(5, 4);
    arena_stand(match, 20, 0);
    arena_add_crowd(match, 1, 20);
    arena_run(match, 5, (Command){.buttons = BUTTON_STRIKE});
    assert_int_equal(match->state.player.state, PLAYER_AIMING);
    return match;
}

static bool has_acted(const MatchState *state) {
    return state->player.raised_at != 0 || state->player.dashed_at != 0 || state->lure.since != 0;
}

static void call_off(Match *match, uint8_t button) {
    arena_run(match, 5, (Command){.buttons = BUTTON_STRIKE | button});
    arena_wait(match, SECONDS(1));
    assert_int_equal(match->state.tally.strikes, 0);
    assert_int_equal(match->state.player.state, PLAYER_WALKING);
}

TEST(calling_off_a_strike_does_nothing_else) {
    for (int32_t i = 0; i < COUNT_OF(OTHER_BUTTONS); i++) {
        Match *match = aiming_arena();
        call_off(match, OTHER_BUTTONS[i]);
        assert_false(has_acted(&match->state));
        assert_int_equal(match->state.player.strike_ready, 0);
    }
}

TEST(the_next_press_of_the_button_acts) {
    for (int32_t i = 0; i < COUNT_OF(OTHER_BUTTONS); i++) {
        Match *match = aiming_arena();
        arena_press(match, BUTTON_STRIKE | OTHER_BUTTONS[i]);
        arena_press(match, BUTTON_STRIKE);
        arena_press(match, BUTTON_STRIKE | OTHER_BUTTONS[i]);
        assert_true(has_acted(&match->state));
    }
}

TEST(without_free_cancel_the_button_also_acts) {
    for (int32_t i = 0; i < COUNT_OF(OTHER_BUTTONS); i++) {
        Match *match = aiming_arena();
        match->rules.player.free_cancel = 0;
        call_off(match, OTHER_BUTTONS[i]);
        assert_true(has_acted(&match->state));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(calling_off_a_strike_does_nothing_else),
        cmocka_unit_test(the_next_press_of_the_button_acts),
        cmocka_unit_test(without_free_cancel_the_button_also_acts),
    };
    return cmocka_run_group_tests(tests, arena_use_fixed, NULL);
}
