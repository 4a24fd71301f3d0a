/* The command line, shared by the full program and the headless one. */
#pragma once

#include "cli/commands/commands.h"

/* The whole of main. `window` is NULL in the headless program. argv is UTF-8. */
int cli_main(int argc, char **argv, const WindowCommands *window);
