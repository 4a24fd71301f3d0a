/* A puzzle's rules, played with a player's commands. */
#include "match/puzzle/puzzle.h"

#include "bot/puzzle_pilot.h"
#include "match/puzzle/goal.h"
#include "match/puzzle/still.h"
#include "match/state/validate.h"
#include "puzzle/built_in.h"
#include "support/puzzle_play.h"
#include "support/test.h"

enum { CORNER = 7, TOO_HEAVY = 13, GUARDS = 25, GATE = 31, HOP = 43, TWO_TORCHES = 49, NUDGE = 61 };

static Puzzle puzzle;
static Match match, twin;

static void begin(int number) {
    puzzle_built_in(&puzzle, number);
    puzzle_begin(&match, &puzzle);
}

static void hold(uint8_t buttons, int ticks) {
    for (int i = 0; i < ticks; i++) {
        match_tick(&match, (Command){.buttons = buttons});
    }
}

static void tap(uint8_t buttons) {
    hold(buttons, 1);
    hold(0, 1);
}

static void strike_ahead(void) {
    tap(BUTTON_STRIKE);
    hold(0, 2 * TICKS_PER_SECOND);
}

static void follow_solution(int strikes) {
    while (match.state.puzzle.made.count < strikes && match.state.now < 60 * TICKS_PER_SECOND) {
        match_tick(&match, puzzle_pilot_command(&match));
    }
    hold(0, 2 * TICKS_PER_SECOND);
}

static void assert_position(PuzzlePosition expected) {
    PuzzlePosition position = puzzle_position(&match);
    assert_memory_equal(&position, &expected, sizeof expected);
}

/* Carries the warden to the first strike that would fail in this way, and aims it. */
static void aim_at_failure(PuzzleFailure wanted) {
    for (PlateSet reach = puzzle_reach(&match); plates_any(reach);) {
        int plate = plates_take(&reach);
        for (int facing = 0; plate != PLATE_HEART && facing < DIRECTION_COUNT; facing++) {
            Cut cut = match_predict(&match, plate, facing);
            if (puzzle_failure(&match, &cut) == wanted) {
                match.state.player.plate = plate;
                match.state.player.position = match.island.sites[plate];
                match.state.player.facing = facing;
                return;
            }
        }
    }
    fail_msg("no strike has failure %d", wanted);
}

TEST(nothing_moves_closes_or_falls_while_the_player_thinks) {
    static const int NUMBERS[] = {TOO_HEAVY, GUARDS, HOP};
    for (int i = 0; i < 3; i++) {
        begin(NUMBERS[i]);
        follow_solution(1);
        MatchState before = match.state;
        PuzzlePosition position = puzzle_position(&match);
        assert_true(NUMBERS[i] != TOO_HEAVY || plates_any(before.ground.detaching));
        hold(0, 2 * 60 * TICKS_PER_SECOND);
        assert_position(position);
        for (int slot = 0; slot < before.enemy_slots; slot++) {
            assert_memory_equal(&before.enemies[slot].position, &match.state.enemies[slot].position,
                                sizeof(Vec2));
        }
        assert_int_equal(match.state.heart.health, match.state.heart.health_max);
        assert_int_equal(match.state.player.health, match.state.player.health_max);
    }
}

TEST(each_broken_limit_stops_strikes_until_it_is_undone) {
    static const struct {
        int number;
        PuzzleFailure failure;
    } CASES[] = {{CORNER, FAILURE_WARDEN},     {CORNER, FAILURE_THROW},
                 {GATE, FAILURE_SHRINE},       {NUDGE, FAILURE_THROW},
                 {TWO_TORCHES, FAILURE_EMBER}, {TWO_TORCHES, FAILURE_LAND}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        begin(CASES[i].number);
        PuzzlePosition start = puzzle_position(&match);
        aim_at_failure(CASES[i].failure);
        strike_ahead();
        assert_int_equal(puzzle_failure(&match, NULL), CASES[i].failure);
        strike_ahead();
        assert_int_equal(match.state.puzzle.made.count, 1);
        hold(BUTTON_RAISE, 1);
        assert_position(start);
        assert_int_equal(puzzle_failure(&match, NULL), FAILURE_NONE);
        follow_solution(puzzle.rules.puzzle.solution.count);
        assert_int_equal(match.state.medal, MEDAL_GOLD);
    }
}

TEST(a_spare_strike_earns_silver_and_no_strike_is_beyond_the_limit) {
    begin(1);
    match.rules.puzzle.solution = (StrikeList){0};
    aim_at_failure(FAILURE_NONE);
    MatchState start = match.state;
    for (int i = 0; i < 4; i++) {
        strike_ahead();
    }
    assert_int_equal(match.state.tally.strikes, puzzle.rules.puzzle.strikes);

    match_restore(&match, &start);
    match.rules = puzzle.rules;
    match.state.puzzle.made.count = 1;
    puzzle_strike_now(&match, puzzle.rules.puzzle.solution.strikes[0]);
    hold(0, 1);
    assert_int_equal(match.state.medal, MEDAL_SILVER);
}

TEST(hints_alone_solve_every_puzzle_for_bronze) {
    for (int number = 1; number <= PUZZLE_COUNT; number++) {
        begin(number);
        for (int i = 0; i < puzzle.rules.puzzle.solution.count; i++) {
            tap(BUTTON_DASH);
            assert_int_equal(match.state.puzzle.hint, HINT_PLATE);
            tap(BUTTON_DASH);
            strike_ahead();
        }
        assert_int_equal(match.state.medal, MEDAL_BRONZE);
    }
}

TEST(a_hint_off_the_solution_asks_for_undo_and_costs_nothing) {
    begin(CORNER);
    aim_at_failure(FAILURE_THROW);
    strike_ahead();
    PuzzlePosition position = puzzle_position(&match);
    tap(BUTTON_DASH);
    assert_position(position);
    assert_int_equal(match.state.puzzle.hint, HINT_UNDO);
    assert_false(match.state.puzzle.hinted);
    tap(BUTTON_RAISE);
    tap(BUTTON_DASH);
    strike_ahead();
    tap(BUTTON_RAISE);
    assert_true(match.state.puzzle.hinted);
}

TEST(raise_calls_off_an_aim_without_undoing) {
    begin(CORNER);
    follow_solution(1);
    hold(BUTTON_STRIKE, 5);
    hold(BUTTON_STRIKE | BUTTON_RAISE, 1);
    hold(0, TICKS_PER_SECOND);
    assert_int_equal(match.state.puzzle.made.count, 1);
}

/* Strikes played tick by tick, and undone at any moment, must give what the solver's instant ones
 * do. */
TEST(random_play_matches_the_preview_and_the_instant_strikes) {
    int compared = 0;
    for (int number = 1; number <= PUZZLE_COUNT; number++) {
        begin(number);
        twin = match;
        MatchState start = match.state;
        Random random = random_stream(number, 0);
        Command command = {0};
        PlateSet promised = plates_none();
        for (int tick = 0, checked = 0; tick < 3000 && match.state.phase == PHASE_PLAY; tick++) {
            const MatchState *state = &match.state;
            int made = state->puzzle.made.count;
            PlateSet shown =
                plates_minus(state->ground.standing, plates_or(state->aim.opens, state->aim.lost));
            command = puzzle_random_command(&random, command);
            match_tick(&match, command);
            assert_null(match_validate(&match));
            promised = state->puzzle.made.count > made ? shown : promised;
            checked = state->puzzle.made.count < made ? -1 : checked;
            if (still_is_moving(state) || checked == state->puzzle.made.count ||
                state->tally.falls > 0) {
                continue;
            }
            assert_true(checked < 0 || plates_equal(state->ground.standing, promised));
            checked = state->puzzle.made.count;
            twin.state = start;
            for (int i = 0; i < checked; i++) {
                assert_true(plates_has(puzzle_reach(&twin), state->puzzle.made.strikes[i].plate));
                puzzle_strike_now(&twin, state->puzzle.made.strikes[i]);
            }
            assert_position(puzzle_position(&twin));
            compared++;
        }
    }
    assert_true(compared > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_moves_closes_or_falls_while_the_player_thinks),
        cmocka_unit_test(each_broken_limit_stops_strikes_until_it_is_undone),
        cmocka_unit_test(a_spare_strike_earns_silver_and_no_strike_is_beyond_the_limit),
        cmocka_unit_test(hints_alone_solve_every_puzzle_for_bronze),
        cmocka_unit_test(a_hint_off_the_solution_asks_for_undo_and_costs_nothing),
        cmocka_unit_test(raise_calls_off_an_aim_without_undoing),
        cmocka_unit_test(random_play_matches_the_preview_and_the_instant_strikes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
