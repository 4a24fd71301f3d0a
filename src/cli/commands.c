#include "cli/commands.h"

/* clang-format off */
const CliCommand *const CLI_COMMANDS[] = {
    /* Islands */

    /* Bots */
    &COMMAND_BOT,
    &COMMAND_BALANCE,

    /* Replays */

    NULL,
};
/* clang-format on */
