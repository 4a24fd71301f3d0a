#include "os/process.h"

#include <time.h>
#include <unistd.h>

#ifdef _WIN32

#include <fcntl.h>
#include <stdlib.h>
#include <windows.h>

#include <shellapi.h>

/* Windows hands main its arguments in the local code page, which loses most letters. */
char **process_utf8_arguments(int *argc, char **argv) {
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), argc);
    argv = calloc((size_t)*argc + 1, sizeof *argv);
    for (int i = 0; argv && i < *argc; i++) {
        int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);
        argv[i] = malloc((size_t)size);
        if (!argv[i]) {
            return NULL;
        }
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, argv[i], size, NULL, NULL);
    }
    return argv;
}

void process_prepare_streams(void) {
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
}

/* Windows has neither signal. */
void process_route_signals(void) {
}

#else

#include <signal.h>

char **process_utf8_arguments(int *argc, char **argv) {
    (void)argc;
    return argv;
}

void process_prepare_streams(void) {
    signal(SIGXFSZ, SIG_IGN);
}

static void hang_up(int number) {
    (void)number;
    raise(SIGTERM);
}

void process_route_signals(void) {
    signal(SIGPIPE, SIG_IGN);
    if (signal(SIGHUP, hang_up) == SIG_IGN) { /* The user has chosen nohup. */
        signal(SIGHUP, SIG_IGN);
    }
}

#endif

bool process_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

int64_t process_now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}
