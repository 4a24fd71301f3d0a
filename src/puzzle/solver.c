#include "puzzle/solver.h"

#include "base/integer.h"
#include "match/puzzle/goal.h"
#include "match/puzzle/puzzle.h"
#include "puzzle/finisher.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

/* This is a position after the first strike, with the widest aim that leads to it. */
typedef struct {
    PuzzlePosition position;
    const Aim *aim;
} Opening;

/* No one strike drops these targets from this floor. Strikes in another order often lead here
 * again. */
typedef struct {
    PlateSet floor, targets;
} DeadEnd;

enum { DEAD_END_COUNT = 1 << 15 };

typedef struct {
    Match match;
    AimTable table;
    Solution solution;
    int32_t solutions_max;
    PlateSet endings[SOLVER_SOLUTIONS_MAX]; /* Each solution loses one of these sets of plates. */
    DeadEnd dead_ends[DEAD_END_COUNT];
    int32_t opening_count;
    Opening openings[PLATE_MAX * DIRECTION_COUNT];
} Search;

static bool is_full(const Search *search) {
    return search->solution.solutions == search->solutions_max;
}

/* Returns the plates of the embers and enemies that have yet to fall. */
static PlateSet targets_of(const Match *match) {
    PlateSet targets = puzzle_embers_left(match);
    for (uint64_t left = puzzle_enemies_left(match); left != 0; left &= left - 1) {
        plates_add(&targets, match->state.enemies[__builtin_ctzll(left)].plate);
    }
    return targets;
}

typedef struct {
    PlateSet reach;
    PlateSet spared; /* To open one of these plates would break a limit. */
    PlateSet doomed; /* These plates have fallen, or must fall before the puzzle is solved. */
} Freedom;

/* With no throw left, an enemy leaves its plate only when that falls. This holds for a leaper too.
 */
static Freedom freedom_of(const Match *match) {
    const PuzzleRules *rules = &match->rules.puzzle;
    PlateSet fixed =
        match->state.puzzle.thrown < rules->throws ? puzzle_embers_left(match) : targets_of(match);
    return (Freedom){puzzle_reach(match), plates_or(fixed, rules->kinds[PLATE_SHRINE]),
                     plates_or(fixed, puzzle_lost(match))};
}

static bool is_too_much(const Match *match, PlateSet lost) {
    return match->rules.puzzle.most_lost > 0 && plates_count(lost) > match->rules.puzzle.most_lost;
}

/* Returns true if the aim is in reach, does something, and leaves every limit within reach. */
static bool is_worth_trying(const Search *search, const Freedom *freedom, const Aim *aim,
                            Cut *cut) {
    const Match *match = &search->match;
    if (!plates_has(freedom->reach, aim->strike.plate) ||
        plates_any(plates_and(freedom->spared, search->table.faults[aim->fault].opens))) {
        return false;
    }
    *cut = match_predict(match, aim->strike.plate, aim->strike.facing);
    return plates_any(plates_or(cut->opens, cut->shatters)) &&
           !is_too_much(match, plates_or(freedom->doomed, cut->lost)) &&
           puzzle_failure(match, cut) == FAILURE_NONE;
}

static bool is_new_ending(const Search *search, PlateSet lost) {
    for (int32_t i = 0; i < search->solution.solutions; i++) {
        if (plates_equal(search->endings[i], lost)) {
            return false;
        }
    }
    return true;
}

/* Predict has said that `aim` ends the puzzle. It counts only if the ticks agree. */
static void offer_solution(Search *search, const Aim *aim, const Cut *cut, int32_t width) {
    Match *match = &search->match;
    Solution *solution = &search->solution;
    PlateSet lost = plates_or(puzzle_lost(match), cut->lost);
    bool fresh = is_new_ending(search, lost);
    if (!fresh && width <= solution->aim_width) {
        return;
    }
    MatchState before = match->state;
    puzzle_strike_now(match, aim->strike);
    if (puzzle_is_solved(match)) {
        if (fresh) {
            search->endings[solution->solutions++] = lost;
        }
        if (width > solution->aim_width) {
            solution->best = match->state.puzzle.made;
            solution->aim_width = width;
        }
        solution->least_lost = int_min(solution->least_lost, plates_count(lost));
    }
    match_restore(match, &before);
}

/* In the next three functions, `width` is that of the narrowest aim so far. */
static void search_last_strike(Search *search, int32_t width) {
    const Match *match = &search->match;
    Freedom freedom = freedom_of(match);
    FinisherTest test = finisher_test(match, match->state.ground.standing, targets_of(match));
    const Aim *end = search->table.aims + search->table.aim_count;
    for (const Aim *aim = search->table.aims; aim < end && !is_full(search); aim++) {
        Cut cut;
        if (plates_has(freedom.reach, aim->strike.plate) &&
            finisher_may_be(&test, &search->table.faults[aim->fault]) &&
            is_worth_trying(search, &freedom, aim, &cut) &&
            !plates_any(plates_minus(test.targets, cut.lost))) {
            offer_solution(search, aim, &cut, int_min(width, aim->width));
        }
    }
}

/* Enemies that the cut moves are left out of the test, since only the ticks say where they land. */
static bool may_finish_after(Search *search, PlateSet targets, const Cut *cut) {
    const Match *match = &search->match;
    PlateSet floor = plates_minus(match->state.ground.standing, plates_or(cut->opens, cut->falls));
    DeadEnd here = {floor, plates_and(targets, floor)};
    DeadEnd *known = &search->dead_ends[XXH32(&here, sizeof here, 0) % DEAD_END_COUNT];
    if (memcmp(known, &here, sizeof here) == 0 ||
        is_too_much(match, plates_or(here.targets, plates_or(puzzle_lost(match), cut->lost)))) {
        return false;
    }
    FinisherTest test = finisher_test(match, here.floor, here.targets);
    for (int32_t i = 0; i < search->table.fault_count; i++) {
        if (finisher_may_be(&test, &search->table.faults[i])) {
            return true;
        }
    }
    *known = here;
    return false;
}

static void search_two_strikes(Search *search, int32_t width) {
    Match *match = &search->match;
    MatchState before = match->state;
    Freedom freedom = freedom_of(match);
    PlateSet targets = targets_of(match);
    /* A fault leaves the same ground, whichever plate it is struck from. */
    bool hopeless[COUNT_OF(search->table.faults)] = {false};
    const Aim *end = search->table.aims + search->table.aim_count;
    for (const Aim *aim = search->table.aims; aim < end && !is_full(search); aim++) {
        Cut cut;
        if (hopeless[aim->fault] || !is_worth_trying(search, &freedom, aim, &cut)) {
            continue;
        }
        hopeless[aim->fault] = !may_finish_after(search, targets, &cut);
        if (!hopeless[aim->fault]) {
            puzzle_strike_now(match, aim->strike);
            search_last_strike(search, int_min(width, aim->width));
            match_restore(match, &before);
        }
    }
}

static void note_opening(Search *search, const Aim *aim) {
    Opening found = {puzzle_position(&search->match), aim};
    for (Opening *known = search->openings; known < search->openings + search->opening_count;
         known++) {
        if (memcmp(&known->position, &found.position, sizeof found.position) == 0) {
            known->aim = aim->width > known->aim->width ? aim : known->aim;
            return;
        }
    }
    search->openings[search->opening_count++] = found;
}

static void search_three_strikes(Search *search, int32_t width) {
    Match *match = &search->match;
    MatchState before = match->state;
    Freedom freedom = freedom_of(match);
    for (int32_t i = 0; i < search->table.aim_count; i++) {
        const Aim *aim = &search->table.aims[i];
        Cut cut;
        if (is_worth_trying(search, &freedom, aim, &cut)) {
            puzzle_strike_now(match, aim->strike);
            note_opening(search, aim);
            match_restore(match, &before);
        }
    }
    for (int32_t i = 0; i < search->opening_count && !is_full(search); i++) {
        const Aim *aim = search->openings[i].aim;
        puzzle_strike_now(match, aim->strike);
        search_two_strikes(search, int_min(width, aim->width));
        match_restore(match, &before);
    }
}

Solution puzzle_solve(const Puzzle *puzzle, int32_t solutions_max) {
    static void (*const SEARCHES[SOLVER_STRIKES_MAX])(Search *, int32_t) = {
        search_last_strike, search_two_strikes, search_three_strikes};
    Search *search = calloc(1, sizeof *search);
    if (!search) {
        return (Solution){.result = SOLVE_NO_MEMORY};
    }
    puzzle_begin(&search->match, puzzle);
    aims_fill(&search->table, &search->match);
    search->solutions_max = solutions_max;
    Solution *solution = &search->solution;
    *solution = (Solution){.least_lost = PLATE_MAX};

    int32_t allowed = puzzle->rules.puzzle.strikes;
    bool large = search->match.state.ground.land > SOLVER_DEEP_PLATES_MAX;
    while (solution->solutions == 0 &&
           solution->strikes < int_min(allowed, SOLVER_STRIKES_MAX - large)) {
        SEARCHES[solution->strikes++](search, DIRECTION_COUNT);
    }
    if (solution->solutions == 0) {
        solution->result = solution->strikes < allowed ? SOLVE_TOO_LARGE : SOLVE_IMPOSSIBLE;
    }
    Solution found = *solution;
    free(search);
    return found;
}

bool solution_explain(const Solution *solution, const char *name, Error *error) {
    switch (solution->result) {
    case SOLVE_FOUND:
        return true;
    case SOLVE_IMPOSSIBLE:
        return error_set(error, "%s has no solution within its limits", name);
    case SOLVE_TOO_LARGE:
        return error_set(
            error,
            "%s has no solution in %d strikes, and is too large to search further: the "
            "limit is %d strikes, or %d if more than %d plates stand",
            name, (int)solution->strikes, SOLVER_STRIKES_MAX, SOLVER_STRIKES_MAX - 1,
            SOLVER_DEEP_PLATES_MAX);
    default:
        return error_no_memory(error);
    }
}
