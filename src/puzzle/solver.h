/* The solver tries every strike from every plate that the warden can reach, then every two strikes,
 * and then every three. Predict and the rules' own ticks say what each does. */
#pragma once

#include "puzzle/puzzle_file.h"

enum {
    SOLVER_STRIKES_MAX = 3,
    SOLVER_DEEP_PLATES_MAX = 48, /* With more land than this, the search stops at two strikes. */
    SOLVER_SOLUTIONS_MAX = 1000,
};

typedef enum {
    SOLVE_FOUND,
    SOLVE_IMPOSSIBLE, /* No way exists within the puzzle's strikes. */
    SOLVE_TOO_LARGE,  /* No way was found, but the puzzle allows more strikes than were searched. */
    SOLVE_NO_MEMORY,
} SolveResult;

typedef struct {
    SolveResult result;
    int32_t strikes; /* This is the fewest that solve the puzzle, or else the most searched. */
    /* Ways of that length count as one solution if the same plates have fallen at the end. */
    int32_t solutions;
    int32_t least_lost; /* No solution loses fewer plates. */
    /* This way is the easiest to aim: each strike works in `aim_width` neighbouring directions. */
    StrikeList best;
    int32_t aim_width;
} Solution;

/* Returns true if a solution was found. Otherwise the error says why not, for the puzzle `name`. */
bool solution_explain(const Solution *solution, const char *name, Error *error);

/* The search stops when it has counted `solutions_max`, which is at most SOLVER_SOLUTIONS_MAX. */
Solution puzzle_solve(const Puzzle *puzzle, int32_t solutions_max);
