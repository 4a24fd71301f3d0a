/* The full program and the headless program share this command line. */
#pragma once

#include "cli/commands/commands.h"

/* Does all the work of main. `window` is NULL in the headless program. argv is in UTF-8. */
int cli_main(int argc, char **argv, const WindowCommands *window);
