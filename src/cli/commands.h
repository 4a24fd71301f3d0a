/* The commands that need no window. Each is defined in the file of its name. */
#pragma once

#include "cli/arguments.h"

/* In the order that --help lists them; ends with NULL. */
extern const CliCommand *const CLI_COMMANDS[];

/* Islands */

/* Bots */
extern const CliCommand COMMAND_BOT, COMMAND_BALANCE;

/* Replays */
