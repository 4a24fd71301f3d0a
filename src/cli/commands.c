#include "cli/commands.h"

/* clang-format off */
const CliCommand *const CLI_COMMANDS[] = {
    /* Islands */
    &ISLAND_COMMAND,
    &PREDICT_COMMAND,

    /* Bots */
    &COMMAND_BOT,
    &COMMAND_BALANCE,

    /* Replays */
    &CLI_VERIFY,
    &CLI_FRAMES,
    &CLI_SHOT,
    &CLI_COMPARE,
    &CLI_EXPORT,
    &CLI_STATE,
    &CLI_REWRITE,
    &CLI_SPLITS,
    &CLI_TIMEDEMO,
    &CLI_SELFTEST,
    NULL,
};
/* clang-format on */
