/* faultwarden: the commands that open a window, added to those of the headless program. */
#include "cli/cli.h"
#include "sdl/game.h"

#include <signal.h>

/* clang-format off */
#define OPTION_WINDOW {"size", "WxH", "of the window: 240x160 to 3840x2160 (default: to suit the screen)", false}
#define OPTION_HOME {"home", "FOLDER", "keep settings, progress and runs here (or set FAULTWARDEN_HOME)", false}
/* clang-format on */

#ifndef _WIN32
static void hang_up(int number) {
    (void)number;
    raise(SIGTERM);
}
#endif

/* SDL turns SIGTERM and SIGINT into a request to quit. Nothing else should end a match unsaved. */
static void catch_signals(void) {
#ifndef _WIN32
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    if (signal(SIGHUP, hang_up) == SIG_IGN) {
        signal(SIGHUP, SIG_IGN);
    }
#endif
}

static ExitStatus run_window(const Arguments *arguments, AppOptions options, Error *error) {
    options.stored = true;
    options.folder = arguments_value(arguments, "home");
    DisplayOptions display = {.exact = options.clean};
    if (options.clean || arguments_value(arguments, "size")) {
        display.size = (Size){arguments->width, arguments->height};
    }
    catch_signals();
    return game_run(options, display, error) ? STATUS_FINE : STATUS_BAD_INPUT;
}

static ExitStatus run_match(const Arguments *arguments, AppStart start, Error *error) {
    Rules rules;
    AppOptions options = {.start = start, .rules = &rules, .record_path = arguments->output};
    return arguments_match(arguments, &rules, &options.setup, error)
               ? run_window(arguments, options, error)
               : STATUS_BAD_INPUT;
}

static ExitStatus run_title(const Arguments *arguments, Error *error) {
    return run_match(arguments, APP_START_TITLE, error);
}

static ExitStatus run_play(const Arguments *arguments, Error *error) {
    return run_match(arguments, APP_START_PLAY, error);
}

static ExitStatus run_watch(const Arguments *arguments, Error *error) {
    AppOptions options = {
        .start = APP_START_WATCH,
        .replay_path = arguments->operands[0],
        .paused = arguments->tick != TICK_NONE,
        .tick = arguments->tick != TICK_NONE ? arguments->tick : 0,
        .clean = arguments_value(arguments, "clean") != NULL,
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
    .options = {OPTION_ISLAND, OPTION_SEED, OPTION_WINDOW, OPTION_RULES, OPTION_HOME,
                OPTION_OUTPUT("REPLAY", "also record the last match played to this file", false)},
    .run = run_play,
};

static const CliCommand WATCH = {
    .name = "watch",
    .summary = "Play a replay in the window",
    .operands = "REPLAY",
    .operands_min = 1,
    .operands_max = 1,
    .options = {OPTION_WINDOW,
                OPTION_TICK("start paused, showing this frame", false),
                {"clean", NULL,
                 "the standard view, pixel for pixel; 320x240 unless --size is given", false},
                OPTION_HOME},
    .run = run_watch,
};

/* On Windows, SDL supplies the real entry point and hands over the arguments in UTF-8. */
int main(int argc, char **argv) {
    static const CliCommand *const COMMANDS[] = {&PLAY, &WATCH, NULL};
    return cli_main(argc, argv, &(WindowCommands){COMMANDS, &TITLE});
}
