#include "cli/help.h"

#include <stdio.h>

static void print_options(const CliCommand *command) {
    for (int32_t i = 0; i < OPTION_MAX && command->options[i].name; i++) {
        printf("%s  %-18s %s\n", i == 0 ? "\nOptions:\n" : "",
               option_spell(&command->options[i]).text, command->options[i].help);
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
    bool optional = false;
    printf("Usage: faultwarden %s", command->name);
    if (command->operands.usage) {
        printf(" %s", command->operands.usage);
    }
    for (int32_t i = 0; i < OPTION_MAX && command->options[i].name; i++) {
        if (command->options[i].required) {
            printf(" %s", option_spell(&command->options[i]).text);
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
