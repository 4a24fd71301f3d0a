/* The commands that need no window. Each is defined in the file of its name. */
#pragma once

#include "cli/arguments.h"

/* What only the full program can do. */
typedef struct {
    const CliCommand *const *commands; /* play and watch; ends with NULL */
    /* Runs when no command is named: with no arguments, or with only its own options. */
    const CliCommand *start;
} WindowCommands;

/* In the order that --help lists them; ends with NULL. */
extern const CliCommand *const CLI_COMMANDS[];

extern const CliCommand ISLAND_COMMAND, PREDICT_COMMAND, BOT_COMMAND, BALANCE_COMMAND,
    VERIFY_COMMAND, FRAMES_COMMAND, SHOT_COMMAND, COMPARE_COMMAND, EXPORT_COMMAND, STATE_COMMAND,
    REWRITE_COMMAND, SPLITS_COMMAND, TIMEDEMO_COMMAND, SELFTEST_COMMAND;

#define SKILL_LIST "careful, normal, novice, idle, blind, nibbler, spendthrift, camper and splitter"
