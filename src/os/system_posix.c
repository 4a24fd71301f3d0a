#include "os/system.h"

#ifndef _WIN32

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LINK_DEPTH_MAX = 40 };

FILE *system_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

FILE *system_create(const char *path) {
    return fopen(path, "wbx");
}

FILE *system_lock(const char *path, bool wait) {
    int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        return NULL;
    }
    int cause = EINTR;
    while (cause == EINTR) {
        cause = flock(descriptor, wait ? LOCK_EX : LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
    }
    FILE *stream = cause == EWOULDBLOCK ? NULL : fdopen(descriptor, "r+b");
    if (!stream) {
        close(descriptor);
        errno = cause == EWOULDBLOCK ? EBUSY : ENOMEM;
    }
    return stream;
}

/* Pipes and some file systems cannot sync, and say EINVAL: there is nothing to wait for. */
bool system_sync(FILE *stream) {
    return fflush(stream) == 0 && (fsync(fileno(stream)) == 0 || errno == EINVAL);
}

bool system_replace(const char *from, const char *to) {
    if (rename(from, to) != 0) {
        return false;
    }
    char folder[PATH_MAX + 2];
    snprintf(folder, sizeof folder, "%.*s.", (int)system_folder_length(to), to);
    int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    return true;
}

bool system_remove(const char *path) {
    return unlink(path) == 0;
}

static bool is_file(const char *path, const struct stat *file) {
    struct stat found;
    return stat(path, &found) == 0 && S_ISREG(found.st_mode) && found.st_dev == file->st_dev &&
           found.st_ino == file->st_ino;
}

bool system_is_open_as(const char *path, FILE *stream) {
    struct stat file;
    return fstat(fileno(stream), &file) == 0 && is_file(path, &file);
}

bool system_same_file(const char *a, const char *b) {
    struct stat file;
    return stat(b, &file) == 0 && is_file(a, &file);
}

bool system_is_special(const char *path) {
    struct stat file;
    return stat(path, &file) == 0 && !S_ISREG(file.st_mode);
}

/* realpath will not do: it fails on a link whose target is still to be made. */
char *system_follow_links(const char *path) {
    char *current = strdup(path);
    for (int depth = 0; current && depth < LINK_DEPTH_MAX; depth++) {
        char link[PATH_MAX];
        ssize_t length = readlink(current, link, sizeof link);
        if (length <= 0) {
            return current;
        }
        size_t folder = link[0] == '/' ? 0 : system_folder_length(current);
        size_t size = folder + (size_t)length + 1;
        char *next = malloc(size);
        if (next) {
            snprintf(next, size, "%.*s%.*s", (int)folder, current, (int)length, link);
        }
        free(current);
        current = next;
    }
    int cause = current ? ELOOP : ENOMEM;
    free(current);
    errno = cause;
    return NULL;
}

bool system_inherit_mode(FILE *stream, const char *path) {
    struct stat file;
    if (stat(path, &file) != 0) {
        return true;
    }
    fchmod(fileno(stream), file.st_mode & 0777); /* FAT refuses, and has no modes to keep */
    return access(path, W_OK) == 0;
}

size_t system_folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

bool system_make_folder(const char *path) {
    return mkdir(path, 0700) == 0 || errno == EEXIST;
}

bool system_make_public_folder(const char *path) {
    return mkdir(path, 0777) == 0 || errno == EEXIST;
}

bool system_make_temporary_folder(char *path, size_t size) {
    const char *parent = getenv("TMPDIR");
    snprintf(path, size, "%s/faultwarden-XXXXXX", parent && *parent ? parent : "/tmp");
    return mkdtemp(path) != NULL;
}

bool system_remove_folder(const char *path) {
    return rmdir(path) == 0;
}

void system_list_folder(const char *path, void (*visit)(void *user, const char *name), void *user) {
    DIR *folder = opendir(path);
    if (!folder) {
        return;
    }
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        visit(user, entry->d_name);
    }
    closedir(folder);
}

bool system_variable(const char *name, char *value, size_t size) {
    const char *found = getenv(name);
    return found && *found && (size_t)snprintf(value, size, "%s", found) < size;
}

bool system_exists(const char *path) {
    return access(path, F_OK) == 0;
}

#endif
