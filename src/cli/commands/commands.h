/* These commands need no window. Each is defined in the file of its name. */
#pragma once

#include "cli/arguments.h"

/* Only the full program has these commands. */
typedef struct {
    const CliCommand *const *commands; /* This list ends with NULL. */
    /* This runs when the user names no command. */
    const CliCommand *start;
} WindowCommands;

/* --help lists the commands in this order. The list ends with NULL. */
extern const CliCommand *const CLI_COMMANDS[];

extern const CliCommand ISLAND_COMMAND, PREDICT_COMMAND, BOT_COMMAND, BALANCE_COMMAND,
    VERIFY_COMMAND, FRAMES_COMMAND, SHOT_COMMAND, COMPARE_COMMAND, EXPORT_COMMAND, STATE_COMMAND,
    REWRITE_COMMAND, SPLITS_COMMAND, TIMEDEMO_COMMAND, SELFTEST_COMMAND, DRIVE_COMMAND,
    SCREENS_COMMAND, REGRESS_COMMAND;
extern const CliCommand PUZZLES_COMMAND, SOLVE_COMMAND;

#define SKILL_LIST                                                                                 \
    "careful, normal, novice, hasty, idle, blind, nibbler, spendthrift,\ncamper and splitter"
