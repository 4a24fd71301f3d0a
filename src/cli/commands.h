/* The commands that need no window. Each is defined in the file of its name. */
#pragma once

#include "cli/arguments.h"

/* In the order that --help lists them; ends with NULL. */
extern const CliCommand *const CLI_COMMANDS[];

/* Islands */
extern const CliCommand ISLAND_COMMAND, PREDICT_COMMAND;

/* Bots */
extern const CliCommand COMMAND_BOT, COMMAND_BALANCE;

/* Replays */
extern const CliCommand CLI_VERIFY;
extern const CliCommand CLI_FRAMES;
extern const CliCommand CLI_SHOT;
extern const CliCommand CLI_COMPARE;
extern const CliCommand CLI_EXPORT;
extern const CliCommand CLI_STATE;
extern const CliCommand CLI_REWRITE;
extern const CliCommand CLI_SPLITS;
extern const CliCommand CLI_TIMEDEMO;
extern const CliCommand CLI_SELFTEST;
