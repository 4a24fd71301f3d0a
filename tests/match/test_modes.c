/* This program brings its own table of modes, so the linker leaves out the game's. */
#include "bot/bot.h"
#include "match/state/digest.h"
#include "support/arena.h"
#include "support/test.h"

static bool always(const Match *match) {
    (void)match;
    return true;
}

static Destination chosen_island(const Match *won) {
    const MatchState *state = &won->state;
    return (Destination){state->choice != 0 ? state->choice : state->island + 1,
                         .seed = state->seed};
}

enum { JOURNEY };
const ModeInfo MODES[MODE_COUNT] = {
    [JOURNEY] = {"journey", "", SEED_CHOSEN, .goes_on = always, .next = chosen_island,
                 .carries = (const Carried[]){CARRIED(heart.health), {0}}},
};

static Match match, other;

static void win_first_island(void) {
    Bot bot;
    match_start(&match, arena_rules(), (MatchSetup){JOURNEY, 1, 7, 5});
    bot_start(&bot, SKILL_CAREFUL, 7);
    while (match.state.phase < PHASE_VICTORY) {
        assert_true(match.state.now < SECONDS(600));
        match_tick(&match, bot_command(&bot, &match));
    }
    assert_int_equal(match.state.result, RESULT_NONE);
}

static void await_arrival(Match *waiting) {
    for (int32_t tick = 0; waiting->state.phase == PHASE_VICTORY; tick++) {
        assert_true(tick < SECONDS(10));
        arena_wait(waiting, 1);
    }
}

TEST(only_what_the_row_lists_is_carried_to_the_next_island) {
    win_first_island();
    match.state.heart.health = 37;
    assert_true(match.state.tally.score > 0);
    await_arrival(&match);
    assert_int_equal(match.state.island, 2);
    assert_int_equal(match.state.seed, 7);
    assert_int_equal(match.state.heart.health, 37);
    assert_int_equal(match.state.tally.score, 0);
}

TEST(a_choice_is_hashed_and_saved_and_picks_the_next_island) {
    win_first_island();
    other = match;
    match_tick(&match, (Command){.choice = 4});
    match_tick(&other, (Command){0});
    assert_true(state_digest(&match.state).whole != state_digest(&other.state).whole);
    assert_true(arena_save_and_load(&match, &other));
    await_arrival(&other);
    assert_int_equal(other.state.island, 4);
    assert_int_equal(other.state.choice, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_the_row_lists_is_carried_to_the_next_island),
        cmocka_unit_test(a_choice_is_hashed_and_saved_and_picks_the_next_island),
    };
    return cmocka_run_group_tests(tests, arena_use_classic, NULL);
}
