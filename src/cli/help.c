#include "cli/help.h"

#include "cli/commands.h"

#include <stdio.h>
#include <string.h>

enum { SPELLING_MAX = 40 };

/* Such as "--seed N". */
static const char *spell(const Option *option, char spelling[SPELLING_MAX]) {
    bool output = strcmp(option->name, "output") == 0;
    snprintf(spelling, SPELLING_MAX, "-%s%s%s%s", output ? "o" : "-", output ? "" : option->name,
             option->value ? " " : "", option->value ? option->value : "");
    return spelling;
}

static void print_options(const CliCommand *command) {
    char spelling[SPELLING_MAX];
    for (int32_t i = 0; i < OPTION_MAX && command->options[i].name; i++) {
        printf("%s  %-18s %s\n", i == 0 ? "\nOptions:\n" : "",
               spell(&command->options[i], spelling), command->options[i].help);
    }
}

static void print_summaries(const CliCommand *const *commands) {
    for (; *commands; commands++) {
        printf("  %-10s %s\n", (*commands)->name, (*commands)->summary);
    }
}

void help_print_program(const WindowCommands *window) {
    puts("Faultwarden: cut the land from under your enemies.\n");
    puts(window ? "Usage: faultwarden [OPTION...]            opens the game\n"
                  "       faultwarden COMMAND [ARGUMENT...]"
                : "Usage: faultwarden-headless COMMAND [ARGUMENT...]");
    puts("\nCommands:");
    if (window) {
        print_summaries(window->commands);
    }
    print_summaries(CLI_COMMANDS);
    if (window) {
        print_options(window->start);
    }
    puts("\nEvery command has --help. --version names this build.\n"
         "Exit status: 0 fine, 1 a check failed, 2 bad usage or unreadable input.");
}

void help_print_command(const CliCommand *command) {
    char spelling[SPELLING_MAX];
    bool optional = false;
    printf("Usage: faultwarden %s", command->name);
    if (command->operands) {
        printf(" %s", command->operands);
    }
    for (int32_t i = 0; i < OPTION_MAX && command->options[i].name; i++) {
        if (command->options[i].required) {
            printf(" %s", spell(&command->options[i], spelling));
        } else {
            optional = true;
        }
    }
    printf("%s\n\n%s\n", optional ? " [OPTION...]" : "", command->summary);
    if (command->details) {
        printf("\n%s", command->details);
    }
    print_options(command);
}
