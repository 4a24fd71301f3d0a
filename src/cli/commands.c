#include "cli/commands.h"

/* clang-format off */
const CliCommand *const CLI_COMMANDS[] = {
    /* Islands */

    /* Bots */

    /* Replays */

    NULL,
};
/* clang-format on */
