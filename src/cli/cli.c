#include "cli/cli.h"

#include "base/version.h"
#include "cli/clip.h"
#include "cli/help.h"
#include "os/process.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const CliCommand *find_in(const CliCommand *const *commands, const char *name) {
    while (*commands && strcmp((*commands)->name, name) != 0) {
        commands++;
    }
    return *commands;
}

static bool is_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
}

static const CliCommand *find_command(const char *name, const WindowCommands *window,
                                      Error *error) {
    const CliCommand *command = find_in(CLI_COMMANDS, name);
    if (!command && window) {
        command = find_in(window->commands, name);
    }
    if (command) {
        return command;
    }
    if (strcmp(name, "play") == 0 || strcmp(name, "watch") == 0) {
        error_set(error, "%s needs a window: use faultwarden, not faultwarden-headless", name);
    } else {
        error_set(error, "unknown command \"%s\"; --help lists the commands", name);
    }
    return NULL;
}

static ExitStatus run_command(const CliCommand *command, const WindowCommands *window, int argc,
                              char **argv, Error *error) {
    bool is_start = window && command == window->start;
    Arguments arguments;
    if (!arguments_parse(&arguments, command, argc, argv, error)) {
        Error cause = *error;
        error_set(error, "%s\nSee faultwarden %s%s--help.", cause.message,
                  is_start ? "" : command->name, is_start ? "" : " ");
        return STATUS_BAD_INPUT;
    }
    if (!arguments.help) {
        return command->run ? command->run(&arguments, error) : clip_run(&arguments, error);
    }
    if (is_start) {
        help_print_program(window);
    } else {
        help_print_command(command);
    }
    return STATUS_FINE;
}

static ExitStatus run(int argc, char **argv, const WindowCommands *window, Error *error) {
    const char *first = argc > 1 ? argv[1] : "-";
    if (strcmp(first, "--version") == 0) {
        printf("faultwarden %s (picture revision %d)\n", FAULTWARDEN_VERSION, PICTURE_REVISION);
        return STATUS_FINE;
    }
    if (is_help(first) && argc == 2) {
        help_print_program(window);
        return STATUS_FINE;
    }
    if (first[0] == '-' && !is_help(first)) {
        if (window) {
            return run_command(window->start, window, argc, argv, error);
        }
        error_set(error, "name a command first; --help lists them. To play, use faultwarden, not "
                         "faultwarden-headless");
        return STATUS_BAD_INPUT;
    }
    const CliCommand *command = find_command(is_help(first) ? argv[2] : first, window, error);
    if (!command) {
        return STATUS_BAD_INPUT;
    }
    if (is_help(first)) {
        help_print_command(command);
        return STATUS_FINE;
    }
    return run_command(command, window, argc - 1, argv + 1, error);
}

int cli_main(int argc, char **argv, const WindowCommands *window) {
    process_prepare_streams();
    Error error = {""};
    ExitStatus status = run(argc, argv, window, &error);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status != STATUS_BAD_INPUT) {
        error_set(&error, "cannot write to standard output: %s", strerror(errno));
        status = STATUS_BAD_INPUT;
    }
    if (error.message[0]) {
        error_print(error.message);
    }
    return (int)status;
}
