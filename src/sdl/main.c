/* faultwarden: the commands that open a window, added to those of the headless program. */
#include "cli/cli.h"
#include "cli/puzzle_argument.h"
#include "os/files.h"
#include "os/process.h"
#include "puzzle/solver.h"
#include "save/replay_file.h"
#include "sdl/game.h"

/* clang-format off */
#define OPTION_WINDOW {"size", "WxH", "of the window: 240x160 to 3840x2160 (default: to suit the screen)", false}
#define OPTION_HOME {"home", "FOLDER", "keep settings, progress and runs here (or set FAULTWARDEN_HOME)", false}
#define OPTION_GHOST(help) {"ghost", "REPLAY", help, false}
/* clang-format on */

static ExitStatus run_window(const Arguments *arguments, AppOptions options, Error *error) {
    options.stored = true;
    options.folder = arguments_value(arguments, "home");
    DisplayOptions display = {.exact = options.clean,
                              .frame_log = arguments_value(arguments, "frame-log")};
    if (options.clean || arguments_value(arguments, "size")) {
        display.size = (Size){arguments->render.width, arguments->render.height};
    }
    process_route_signals(); /* SDL turns SIGTERM and SIGINT into a request to quit. */
    return game_run(options, display, error) ? STATUS_FINE : STATUS_BAD_INPUT;
}

static ExitStatus run_title(const Arguments *arguments, Error *error) {
    Rules rules;
    AppOptions options = {.start = APP_START_TITLE, .rules = &rules};
    return arguments_match(arguments, &rules, &options.setup, error)
               ? run_window(arguments, options, error)
               : STATUS_BAD_INPUT;
}

/* Whether no option that was given says otherwise. */
static bool is_asked_for(const Arguments *arguments, MatchSetup asked, MatchSetup setup) {
    return (!arguments_value(arguments, "island") || asked.island == setup.island) &&
           (!arguments_value(arguments, "expedition") || asked.mode == setup.mode) &&
           (!arguments_value(arguments, "seed") || asked.seed == setup.seed) &&
           (!arguments_value(arguments, "wave") || asked.skipped_waves == setup.skipped_waves);
}

static bool read_ghost(const Arguments *arguments, AppOptions *options, Error *error) {
    options->ghost_path = arguments_value(arguments, "ghost");
    if (!options->ghost_path) {
        return true;
    }
    if (!arguments_value(arguments, "rules") && !arguments_value(arguments, "ruleset")) {
        options->rules = NULL; /* The race has the ghost's own rule set. */
    }
    ReplaySummary ghost;
    Error reported_later;
    if (replay_load_summary(&ghost, options->ghost_path, &reported_later) &&
        !is_asked_for(arguments, options->setup, ghost.setup)) {
        return error_set(
            error, "%s ran island %d, seed %lu, from wave %d: leave out the options that differ",
            options->ghost_path, (int)ghost.setup.island, (unsigned long)ghost.setup.seed,
            (int)ghost.setup.skipped_waves + 1);
    }
    return true;
}

static bool read_wave(const Arguments *arguments, AppOptions *options, Error *error) {
    int32_t wave = 1;
    int32_t count = rules_wave_count(&options->rules->islands[options->setup.island - 1]);
    bool read = arguments_number(arguments, "wave", 1, count, &wave, error);
    options->setup.skipped_waves = wave - 1;
    options->practice =
        arguments_value(arguments, "practice") || arguments_value(arguments, "wave");
    return read;
}

/* A file with no solution is solved here, so that it has a par and hints. One that is too large to
 * search is played without them. */
static ExitStatus run_puzzle(const Arguments *arguments, Error *error) {
    Puzzle puzzle;
    if (!puzzle_option_read(&puzzle, arguments, false, error)) {
        return STATUS_BAD_INPUT;
    }
    if (puzzle.rules.puzzle.solution.count == 0) {
        Solution solution = puzzle_solve(&puzzle, SOLVER_SOLUTIONS_MAX);
        if (solution.result != SOLVE_TOO_LARGE &&
            !solution_explain(&solution, arguments_value(arguments, "puzzle"), error)) {
            return STATUS_BAD_INPUT;
        }
        puzzle.rules.puzzle.solution = solution.best;
    }
    AppOptions options = {
        .start = APP_START_PLAY, .puzzle = &puzzle, .record_path = arguments->output};
    return run_window(arguments, options, error);
}

static ExitStatus run_play(const Arguments *arguments, Error *error) {
    if (arguments_value(arguments, "puzzle")) {
        return run_puzzle(arguments, error);
    }
    Rules rules;
    AppOptions options = {
        .start = APP_START_PLAY, .rules = &rules, .record_path = arguments->output};
    return arguments_match(arguments, &rules, &options.setup, error) &&
                   read_wave(arguments, &options, error) && read_ghost(arguments, &options, error)
               ? run_window(arguments, options, error)
               : STATUS_BAD_INPUT;
}

static ExitStatus run_watch(const Arguments *arguments, Error *error) {
    const char *log = arguments_value(arguments, "frame-log");
    if (log && !arguments_spare_inputs(arguments, "--frame-log", log, error)) {
        return STATUS_BAD_INPUT;
    }
    AppOptions options = {
        .start = APP_START_WATCH,
        .replay_path = arguments->operands[0],
        .ghost_path = arguments_value(arguments, "ghost"),
        .paused = arguments->tick != TICK_NONE,
        .tick = arguments->tick != TICK_NONE ? arguments->tick : 0,
        .clean = log || arguments_value(arguments, "clean"),
    };
    return run_window(arguments, options, error);
}

static const CliCommand TITLE = {
    .name = "",
    .summary = "Open the title screen",
    .options = {OPTION_WINDOW, OPTION_RULES, OPTION_HOME},
    .run = run_title,
};

static const CliCommand PLAY = {
    .name = "play",
    .summary = "Start a match at once",
    .options = {OPTION_ISLAND,
                OPTION_SEED,
                OPTION_EXPEDITION,
                OPTION_WINDOW,
                OPTION_RULES,
                OPTION_HOME,
                OPTION_PUZZLE("a built-in puzzle, or your own"),
                OPTION_GHOST("race this run, on its own mode, island and seed"),
                {"practice", NULL, "with save states, rewind and slow motion; sets no best", false},
                {"wave", "N", "practice that starts at this wave", false},
                OPTION_OUTPUT("REPLAY", "also record the last match played to this file", false)},
    .run = run_play,
};

static const CliCommand WATCH = {
    .name = "watch",
    .summary = "Play a replay in the window",
    .operands = {"REPLAY", 1, 1},
    .options = {OPTION_WINDOW,
                OPTION_TICK("start paused, showing this frame", false),
                {"clean", NULL,
                 "the standard view, pixel for pixel; 320x240 unless --size is given", false},
                {"frame-log", "FILE",
                 "as --clean, but log each presented frame, and quit at the end", false},
                OPTION_GHOST("show this run of the same island beside it"),
                OPTION_HOME},
    .run = run_watch,
};

/* On Windows, SDL supplies the real entry point and hands over the arguments in UTF-8. */
int main(int argc, char **argv) {
    static const CliCommand *const COMMANDS[] = {&PLAY, &WATCH, NULL};
    return cli_main(argc, argv, &(WindowCommands){COMMANDS, &TITLE});
}
