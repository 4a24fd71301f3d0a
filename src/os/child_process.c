#include "os/child_process.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#ifdef _WIN32

#include <process.h>
#include <windows.h>

enum { ARGUMENT_MAX = 64, LINE_SIZE_MAX = 8192, PIPE_SIZE = 1 << 20 };

/* The C library joins the arguments with spaces and no quoting. No path holds a double quote. */
static intptr_t spawn_quoted(const char *const *argv) {
    wchar_t line[LINE_SIZE_MAX];
    const wchar_t *words[ARGUMENT_MAX + 1] = {NULL};
    int used = 0;
    for (int i = 0; i < ARGUMENT_MAX && argv[i]; i++) {
        char word[LINE_SIZE_MAX];
        snprintf(word, sizeof word, i == 0 ? "%s" : "\"%s\"", argv[i]);
        words[i] = line + used;
        int length = used < LINE_SIZE_MAX ? MultiByteToWideChar(CP_UTF8, 0, word, -1, line + used,
                                                                LINE_SIZE_MAX - used)
                                          : 0;
        if (length == 0) {
            errno = E2BIG;
            return -1;
        }
        used += length;
    }
    return _wspawnvp(_P_NOWAIT, words[0], words);
}

/* Returns 0 or an errno, and gives our end of the pipe. */
static int spawn(Child *child, const char *const *argv, int *input) {
    int ends[2];
    if (_pipe(ends, PIPE_SIZE, _O_BINARY | _O_NOINHERIT) != 0) {
        return errno;
    }
    int own_input = _dup(STDIN_FILENO);
    _dup2(ends[0], STDIN_FILENO);
    child->process = spawn_quoted(argv);
    int cause = child->process == -1 ? errno : 0;
    _dup2(own_input, STDIN_FILENO);
    _close(own_input);
    _close(ends[0]);
    *input = ends[1];
    return cause;
}

static bool succeeds(const Child *child) {
    int status;
    return _cwait(&status, child->process, 0) != -1 && status == 0;
}

#else

#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>

extern char **environ;

/* Returns 0 or an errno, and gives our end of the pipe. */
static int spawn(Child *child, const char *const *argv, int *input) {
    int ends[2];
    if (pipe(ends) != 0) {
        return errno;
    }
    signal(SIGPIPE, SIG_IGN);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    pid_t process = 0;
    int cause = posix_spawnp(&process, argv[0], &actions, NULL, (char *const *)argv, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    child->process = process;
    *input = ends[1];
    return cause;
}

static bool succeeds(const Child *child) {
    int status;
    return waitpid((pid_t)child->process, &status, 0) != -1 && WIFEXITED(status) &&
           WEXITSTATUS(status) == 0;
}

#endif

bool child_start(Child *child, const char *const *argv, Error *error) {
    int input = -1;
    int cause = spawn(child, argv, &input);
    child->name = argv[0];
    child->input = cause == 0 ? fdopen(input, "wb") : NULL;
    if (child->input) {
        return true;
    }
    if (input >= 0) {
        close(input);
    }
    if (cause == ENOENT) {
        return error_set(error, "this needs %s, which is not on the PATH", argv[0]);
    }
    return error_set(error, "cannot start %s: %s", argv[0], strerror(cause ? cause : ENOMEM));
}

bool child_finish(Child *child, Error *error) {
    bool fed = !ferror(child->input);
    fed &= fclose(child->input) == 0;
    return (succeeds(child) && fed) || error_set(error, "%s failed", child->name);
}
