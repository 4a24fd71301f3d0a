#include "support/greedy.h"

#include "base/integer.h"
#include "match/puzzle/goal.h"
#include "match/puzzle/puzzle.h"

/* Returns 0 or less for a cut that drops no target or breaks a limit. */
static int32_t appeal(const Match *match, const Cut *cut) {
    int32_t dropped = cut->enemies + plates_count(plates_and(cut->lost, puzzle_embers_left(match)));
    return puzzle_failure(match, cut) == FAILURE_NONE
               ? dropped * PLATE_MAX - plates_count(cut->lost)
               : 0;
}

/* NOLINTNEXTLINE(misc-no-recursion): each call uses up one of at most five strikes. */
bool greedy_solves(Match *match) {
    if (puzzle_is_solved(match) || puzzle_strikes_left(match) == 0) {
        return puzzle_is_solved(match);
    }
    MatchState before = match->state;
    int32_t best = 1;
    /* The first pass finds the best appeal, and the second tries the cuts that have it. */
    for (int32_t pass = 0; pass < 2; pass++) {
        for (PlateSet reach = puzzle_reach(match); plates_any(reach);) {
            int32_t plate = plates_take(&reach);
            PlateSet tried = plates_none();
            for (int32_t facing = 0; facing < DIRECTION_COUNT; facing++) {
                Cut cut = match_predict(match, plate, (Direction)facing);
                best = int_max(best, appeal(match, &cut));
                PlateSet taken = plates_or(cut.opens, cut.shatters);
                if (pass == 0 || appeal(match, &cut) < best || plates_equal(taken, tried)) {
                    continue;
                }
                tried = taken;
                puzzle_strike_now(match, (PuzzleStrike){(uint8_t)plate, (Direction)facing});
                bool solves = greedy_solves(match);
                match_restore(match, &before);
                if (solves) {
                    return true;
                }
            }
        }
    }
    return false;
}
