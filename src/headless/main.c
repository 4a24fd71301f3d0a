/* faultwarden-headless: every command that needs no window, and so no SDL. */
#include "cli/cli.h"
#include "os/process.h"

int main(int argc, char **argv) {
    argv = process_utf8_arguments(&argc, argv);
    return argv ? cli_main(argc, argv, NULL) : STATUS_BAD_INPUT;
}
