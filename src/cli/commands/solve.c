/* `faultwarden solve`: the fewest strikes that solve a puzzle. */
#include "base/json.h"
#include "bot/puzzle_pilot.h"
#include "cli/commands/commands.h"
#include "cli/puzzle_argument.h"
#include "puzzle/solver.h"
#include "save/replay_file.h"

/* A walk across the largest island takes about 5 s. */
enum { PILOT_TICKS_MAX = 60 * TICKS_PER_SECOND };

static bool record(const Puzzle *puzzle, const char *path, Error *error) {
    Match match;
    match_start(&match, &puzzle->rules, puzzle->setup);
    Recorder *recorder = recorder_create(&match, (ReplaySink){0}, 0);
    if (!recorder) {
        return error_no_memory(error);
    }
    recorder_note(recorder, NOTE_BOT, 0);
    while (!match_over(&match) && match.state.now < PILOT_TICKS_MAX) {
        Command command = puzzle_pilot_command(&match);
        match_tick(&match, command);
        recorder_tick(recorder, &match, command, 0);
    }
    recorder_end(recorder, &match);
    bool saved = match.state.result == RESULT_WON
                     ? replay_save(recorder, path, error)
                     : error_set(error, "the bot could not walk to a plate of the solution");
    recorder_destroy(recorder);
    return saved;
}

static void print_json(const Solution *solution) {
    Json json;
    json_begin(&json, stdout, JSON_SPACED, JSON_OBJECT);
    json_int(&json, "strikes", solution->best.count);
    json_int(&json, "solutions", solution->solutions);
    json_int(&json, "least_lost", solution->solutions > 0 ? solution->least_lost : 0);
    json_int(&json, "aim_width", solution->aim_width);
    json_open(&json, "solution", JSON_ARRAY);
    for (int32_t i = 0; i < solution->best.count; i++) {
        json_open(&json, NULL, JSON_OBJECT);
        json_int(&json, "plate", solution->best.strikes[i].plate);
        json_int(&json, "direction", solution->best.strikes[i].facing);
        json_close(&json);
    }
    json_end(&json);
}

static void print_text(const Solution *solution) {
    printf("strikes    %d\nsolutions  %d%s\nleast lost %d\naim width  %d of %d\nsolution =",
           (int)solution->strikes, (int)solution->solutions,
           solution->solutions == SOLVER_SOLUTIONS_MAX ? " or more" : "", (int)solution->least_lost,
           (int)solution->aim_width, DIRECTION_COUNT);
    for (int32_t i = 0; i < solution->best.count; i++) {
        printf("%s %d %d", i == 0 ? "" : " /", solution->best.strikes[i].plate,
               solution->best.strikes[i].facing);
    }
    printf("\n");
}

static ExitStatus run(const Arguments *arguments, Error *error) {
    Puzzle puzzle;
    if (!puzzle_argument_read(&puzzle, arguments->operands[0], false, error)) {
        return STATUS_BAD_INPUT;
    }
    Solution solution = puzzle_solve(&puzzle, SOLVER_SOLUTIONS_MAX);
    bool solved = solution_explain(&solution, arguments->operands[0], error);
    if (!solved && solution.result != SOLVE_IMPOSSIBLE) {
        return STATUS_BAD_INPUT;
    }
    StrikeList *stored = &puzzle.rules.puzzle.solution;
    *stored = stored->count == solution.best.count ? *stored : solution.best;
    if (solved && arguments->output && !record(&puzzle, arguments->output, error)) {
        return STATUS_BAD_INPUT;
    }
    if (arguments->json && !arguments->output_is_stdout) {
        print_json(&solution);
    } else if (solved && !arguments->output_is_stdout) {
        print_text(&solution);
    }
    return solved ? STATUS_FINE : STATUS_CHECK_FAILED;
}

const CliCommand SOLVE_COMMAND = {
    .name = "solve",
    .summary = "Find the fewest strikes that solve a puzzle",
    .details = "N is a built-in puzzle. The search goes up to three strikes, or two if more than\n"
               "48 plates stand. It exits with 1 if the puzzle has no solution.\n",
    .operands = {"N|FILE", 1, 1},
    .options = {OPTION_OUTPUT("REPLAY", "record a solution", false), OPTION_JSON},
    .run = run,
};
