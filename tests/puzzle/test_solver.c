/* The solver must agree with a plain search that has none of its shortcuts. An argument sets how
 * many random puzzles are compared. */
#include "puzzle/solver.h"

#include "base/random.h"
#include "island/connect.h"
#include "match/coast.h"
#include "match/puzzle/goal.h"
#include "match/puzzle/puzzle.h"
#include "puzzle/built_in.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum { SEEN_SIZE = 1 << 18 };

static Puzzle puzzle;
static Match match;
static int random_puzzles = 8;

static struct {
    uint64_t positions[SEEN_SIZE];
    PlateSet endings[SOLVER_SOLUTIONS_MAX];
    int ending_count;
} plain;

static bool is_new_position(int strikes_left) {
    PuzzlePosition position = puzzle_position(&match);
    uint64_t hash = XXH64(&position, sizeof position, strikes_left) | 1;
    uint64_t slot = hash / 2 % SEEN_SIZE;
    while (plain.positions[slot] != 0 && plain.positions[slot] != hash) {
        slot = (slot + 1) % SEEN_SIZE;
    }
    bool fresh = plain.positions[slot] == 0;
    plain.positions[slot] = hash;
    return fresh;
}

static void note_ending(void) {
    for (int i = 0; i < plain.ending_count; i++) {
        if (plates_equal(plain.endings[i], puzzle_lost(&match))) {
            return;
        }
    }
    if (plain.ending_count < SOLVER_SOLUTIONS_MAX) {
        plain.endings[plain.ending_count++] = puzzle_lost(&match);
    }
}

/* Makes all 64 strikes from every plate. Only a last strike that leaves an enemy is passed over. */
/* NOLINTNEXTLINE(misc-no-recursion): it goes three calls deep at most. */
static void search_plainly(int strikes_left) {
    MatchState before = match.state;
    for (PlateSet reach = puzzle_reach(&match); plates_any(reach);) {
        int plate = plates_take(&reach);
        for (int facing = 0; facing < DIRECTION_COUNT; facing++) {
            if (strikes_left == 1 &&
                match_predict(&match, plate, facing).caught != puzzle_enemies_left(&match)) {
                continue;
            }
            puzzle_strike_now(&match, (PuzzleStrike){plate, facing});
            if (puzzle_is_solved(&match)) {
                note_ending();
            } else if (strikes_left > 1 && puzzle_failure(&match, NULL) == FAILURE_NONE &&
                       is_new_position(strikes_left)) {
                search_plainly(strikes_left - 1);
            }
            match.state = before;
        }
    }
}

/* Returns the par, or 0 if the puzzle has no solution. */
static int compare_searches(void) {
    int strikes = 0;
    puzzle_begin(&match, &puzzle);
    do {
        memset(&plain, 0, sizeof plain);
        search_plainly(++strikes);
    } while (plain.ending_count == 0 && strikes < puzzle.rules.puzzle.strikes);
    Solution solution = puzzle_solve(&puzzle, SOLVER_SOLUTIONS_MAX);
    assert_int_equal(solution.result, plain.ending_count > 0 ? SOLVE_FOUND : SOLVE_IMPOSSIBLE);
    assert_int_equal(solution.strikes, strikes);
    assert_int_equal(solution.solutions, plain.ending_count);
    assert_true(solution.solutions == 0 || puzzle_try_strikes(&match, &solution.best));
    return solution.solutions > 0 ? strikes : 0;
}

TEST(it_agrees_on_the_first_puzzle_of_each_chapter_with_a_looser_limit) {
    for (int number = 1; number <= PUZZLE_COUNT; number += CHAPTER_PUZZLES) {
        puzzle_built_in(&puzzle, number);
        puzzle.rules.puzzle.most_lost += number > 1;
        assert_in_range(compare_searches(), 1, 2);
    }
}

/* A few plates round the heart keep the plain search short. Kinds and enemies may share a plate. */
static void invent_small(uint32_t seed, int strikes) {
    static const EnemyKind ENEMIES[] = {ENEMY_CRAWLER, ENEMY_CRAWLER, ENEMY_CRAWLER, ENEMY_CRAWLER,
                                        ENEMY_LEAPER,  ENEMY_MASON,   ENEMY_KEEPER};
    Random random = random_stream(seed, 1);
    puzzle_blank(&puzzle, 1 + (int)seed % ISLAND_COUNT, seed, RECIPE_PLATES_MIN);
    match_start(&match, &puzzle.rules, puzzle.setup);
    PuzzleRules *rules = &puzzle.rules.puzzle;
    PlateSet land = coast_home(&match.island);
    for (int i = 0; i < 12; i++) {
        int plate = plates_pick(&random, island_around(&match.island, land));
        plates_add(&land, plate);
        int kind = random_between(&random, 0, 23);
        if (kind != PLATE_PLAIN && kind < PLATE_KIND_COUNT && (kind != PLATE_SHRINE || i < 4)) {
            plates_add(&rules->kinds[kind], plate);
        }
        if (i >= 8) {
            plates_add(&rules->enemies[ENEMIES[random_between(&random, 0, i == 11 ? 5 : 6)]],
                       plate);
        }
    }
    rules->gone = plates_minus(match.island.all, land);
    rules->strikes = strikes;
    rules->most_lost = random_between(&random, 5, 10);
    rules->throws = random_between(&random, 0, 1);
}

TEST(it_agrees_on_small_random_puzzles) {
    int pars[SOLVER_STRIKES_MAX + 1] = {0};
    for (int seed = 1; seed <= random_puzzles; seed++) {
        invent_small(seed, 3);
        pars[compare_searches()]++;
    }
    print_message("no solution: %d; par 1, 2 and 3: %d, %d and %d\n", pars[0], pars[1], pars[2],
                  pars[3]);
    assert_true(pars[0] > 0 && pars[2] > 0 && pars[3] > 0);
}

TEST(it_searches_two_strikes_on_a_large_island_and_then_refuses) {
    puzzle_blank(&puzzle, 5, 5, 0);
    match_start(&match, &puzzle.rules, puzzle.setup);
    PlateSet beside_heart = match.island.neighbours[PLATE_HEART];
    puzzle.rules.puzzle.enemies[ENEMY_CRAWLER] = plates_one(plates_take(&beside_heart));
    puzzle.rules.puzzle.strikes = 3;
    Solution solution = puzzle_solve(&puzzle, 1);
    assert_int_equal(solution.result, SOLVE_TOO_LARGE);
    assert_int_equal(solution.strikes, 2);
    puzzle.rules.puzzle.strikes = 1;
    assert_int_equal(puzzle_solve(&puzzle, 1).result, SOLVE_IMPOSSIBLE);
}

int main(int argc, char **argv) {
    random_puzzles = argc > 1 ? (int)strtol(argv[1], NULL, 10) : random_puzzles;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_on_the_first_puzzle_of_each_chapter_with_a_looser_limit),
        cmocka_unit_test(it_agrees_on_small_random_puzzles),
        cmocka_unit_test(it_searches_two_strikes_on_a_large_island_and_then_refuses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
