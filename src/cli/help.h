/* These functions print --help from the commands' own descriptions. */
#pragma once

#include "cli/commands/commands.h"

void help_print_program(const WindowCommands *window);
void help_print_command(const CliCommand *command);
