/* faultwarden-headless: every command that needs no window, and so no SDL. */
#include "cli/cli.h"

#ifdef _WIN32

#include <stdlib.h>
#include <windows.h>

#include <shellapi.h>

/* Windows hands main its arguments in the local code page, which loses most letters. */
int main(void) {
    int argc = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &argc);
    char **argv = calloc((size_t)argc + 1, sizeof *argv);
    for (int i = 0; argv && i < argc; i++) {
        int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);
        argv[i] = malloc((size_t)size);
        if (!argv[i]) {
            return STATUS_BAD_INPUT;
        }
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, argv[i], size, NULL, NULL);
    }
    return argv ? cli_main(argc, argv, NULL) : STATUS_BAD_INPUT;
}

#else

int main(int argc, char **argv) {
    return cli_main(argc, argv, NULL);
}

#endif
