/* Every built-in puzzle is solved afresh, and held to the standards that it was chosen by. */
#include "puzzle/built_in.h"

#include "base/data.h"
#include "bot/puzzle_pilot.h"
#include "puzzle/solver.h"
#include "replay/verify.h"
#include "save/replay_file.h"
#include "support/greedy.h"
#include "support/test.h"

#include <string.h>

enum { SOLUTIONS_PER_STRIKE = 2, THREE_STRIKE_PUZZLES_MIN = 15 };

static Puzzle puzzle;
static Match match;

#define assert_of(number, holds)                                                                   \
    do {                                                                                           \
        if (!(holds)) {                                                                            \
            fail_msg("puzzle %d: %s is false", (int)(number), #holds);                             \
        }                                                                                          \
    } while (0)

TEST(each_file_is_sound_and_has_its_own_name) {
    static char names[PUZZLE_COUNT][PUZZLE_NAME_MAX + 1];
    for (int number = 1; number <= PUZZLE_COUNT; number++) {
        Error error;
        if (!puzzle_read(&puzzle, puzzle_built_in_text(number), &error)) {
            fail_msg("%s", error.message);
        }
        assert_of(number, puzzle.rules.puzzle.name[0] != '\0');
        for (int other = 1; other < number; other++) {
            assert_string_not_equal(names[other - 1], puzzle.rules.puzzle.name);
        }
        memcpy(names[number - 1], puzzle.rules.puzzle.name, sizeof names[0]);
    }
    int files = 0;
    for (const Text *file = data_files; file->name; file++) {
        files += strncmp(file->name, "puzzles/", strlen("puzzles/")) == 0;
    }
    assert_int_equal(files, PUZZLE_COUNT);
}

TEST(each_par_is_the_true_minimum_and_solutions_are_few) {
    int three_strikes = 0;
    for (int number = 1; number <= PUZZLE_COUNT; number++) {
        puzzle_built_in(&puzzle, number);
        int par = puzzle.rules.puzzle.solution.count;
        Solution solution = puzzle_solve(&puzzle, SOLVER_SOLUTIONS_MAX);
        assert_of(number, solution.result == SOLVE_FOUND && solution.strikes == par);
        assert_of(number,
                  number <= CHAPTER_PUZZLES || solution.solutions <= SOLUTIONS_PER_STRIKE * par);
        three_strikes += par == 3;
    }
    assert_true(three_strikes >= THREE_STRIKE_PUZZLES_MIN);
}

TEST(greed_solves_the_first_puzzle_and_none_after_the_first_chapter) {
    for (int number = 1; number <= PUZZLE_COUNT;
         number = number == 1 ? CHAPTER_PUZZLES + 1 : number + 1) {
        puzzle_built_in(&puzzle, number);
        puzzle_begin(&match, &puzzle);
        assert_of(number, greedy_solves(&match) == (number == 1));
    }
}

TEST(each_solution_survives_an_aim_that_is_one_step_off_either_way) {
    for (int number = 1; number <= PUZZLE_COUNT; number++) {
        puzzle_built_in(&puzzle, number);
        puzzle_begin(&match, &puzzle);
        MatchState start = match.state;
        for (int error = 0; error < 1 << puzzle.rules.puzzle.solution.count; error++) {
            StrikeList list = puzzle.rules.puzzle.solution;
            for (int i = 0; i < list.count; i++) {
                list.strikes[i].facing =
                    direction_add(list.strikes[i].facing, error >> i & 1 ? 1 : -1);
            }
            match_restore(&match, &start);
            assert_of(number, puzzle_try_strikes(&match, &list));
        }
    }
}

TEST(each_solution_can_be_walked_and_its_replay_verifies_as_won) {
    for (int number = 1; number <= PUZZLE_COUNT; number++) {
        puzzle_built_in(&puzzle, number);
        match_start(&match, &puzzle.rules, puzzle.setup);
        Recorder *recorder = recorder_create(&match, (ReplaySink){0}, 0);
        while (!match_over(&match) && match.state.now < 30 * TICKS_PER_SECOND) {
            Command command = puzzle_pilot_command(&match);
            match_tick(&match, command);
            recorder_tick(recorder, &match, command, 0);
        }
        assert_of(number, match.state.medal == MEDAL_GOLD);
        recorder_end(recorder, &match);
        Buffer text = {0};
        replay_print(recorder, &text);
        Replay replay;
        Verdict verdict;
        Error error;
        assert_true(replay_parse(&replay, (Text){"run", text.bytes, text.size}, &error));
        assert_true(replay_verify(&verdict, &replay, NULL, NULL));
        assert_of(number, verdict.status == VERDICT_OK && verdict.outcome.result == RESULT_WON);
        assert_of(number, puzzle_is_built_in(&replay.rules, replay.setup));
        verdict_free(&verdict);
        replay_free(&replay);
        buffer_free(&text);
        recorder_destroy(recorder);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_file_is_sound_and_has_its_own_name),
        cmocka_unit_test(each_par_is_the_true_minimum_and_solutions_are_few),
        cmocka_unit_test(greed_solves_the_first_puzzle_and_none_after_the_first_chapter),
        cmocka_unit_test(each_solution_survives_an_aim_that_is_one_step_off_either_way),
        cmocka_unit_test(each_solution_can_be_walked_and_its_replay_verifies_as_won),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
