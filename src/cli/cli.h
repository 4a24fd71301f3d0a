/* The command line, shared by the full program and the headless one. */
#pragma once

#include "cli/arguments.h"

/* What only the full program can do. */
typedef struct {
    const CliCommand *const *commands; /* play and watch; ends with NULL */
    /* Runs when no command is named: with no arguments, or with only its own options. */
    const CliCommand *start;
} WindowCommands;

/* The whole of main. `window` is NULL in the headless program. argv is UTF-8. */
int cli_main(int argc, char **argv, const WindowCommands *window);
