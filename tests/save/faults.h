/* A disk that fails on demand. The linker sends the store's file operations through here. */
#pragma once

#include "os/system.h"

#include <errno.h>
#include <string.h>

typedef enum {
    FAULT_NONE,
    FAULT_ONCE, /* One operation fails. */
    FAULT_FULL, /* Nothing more can be written, but files can be removed. */
    FAULT_KILL, /* The game is dead, so nothing more happens. */
    FAULT_TEAR, /* This is a kill that, in a rename, loses the file under both names, as FAT may. */
    FAULT_COUNT
} FaultKind;

typedef struct {
    FaultKind kind;
    int countdown; /* This many operations succeed first. */
    bool struck;
} Fault;

/* This is the fault of the game that is acting. Change it only while every store is idle. */
static Fault *fault;

static inline bool is_killed(const Fault *of) {
    return of->struck && of->kind >= FAULT_KILL;
}

static inline bool fails(bool needs_room) {
    if (!fault || fault->kind == FAULT_NONE || (fault->kind == FAULT_FULL && !needs_room) ||
        (fault->kind == FAULT_ONCE && fault->struck) || fault->countdown-- > 0) {
        return false;
    }
    fault->struck = true;
    errno = ENOSPC;
    return true;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming,misc-definitions-in-headers)
 */
#define WRAP(type, name, parameters)                                                               \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters;                                                                 \
    type __wrap_##name parameters

WRAP(FILE *, system_create, (const char *path)) {
    return fails(true) ? NULL : __real_system_create(path);
}

WRAP(FILE *, system_open, (const char *path, const char *mode)) {
    return mode[0] != 'r' && fails(false) ? NULL : __real_system_open(path, mode);
}

WRAP(FILE *, system_lock, (const char *path, bool wait)) {
    bool makes = !system_exists(path);
    return (makes || (fault && is_killed(fault))) && fails(makes) ? NULL
                                                                  : __real_system_lock(path, wait);
}

WRAP(bool, system_sync, (FILE * stream)) {
    return __real_system_sync(stream) && !fails(false);
}

WRAP(bool, system_remove, (const char *path)) {
    return !fails(false) && __real_system_remove(path);
}

WRAP(bool, system_replace, (const char *from, const char *to)) {
    bool struck_before = fault && fault->struck;
    if (!fails(false)) {
        return __real_system_replace(from, to);
    }
    if (fault->kind == FAULT_TEAR && !struck_before) {
        remove(from);
        remove(to);
    }
    return false;
}

/* The write that meets the fault gets half of its bytes through. */
WRAP(size_t, fwrite, (const void *bytes, size_t size, size_t count, FILE *stream)) {
    bool struck_before = fault && fault->struck;
    if (!fails(true)) {
        return __real_fwrite(bytes, size, count, stream);
    }
    size_t written = struck_before ? 0 : __real_fwrite(bytes, size, count / 2, stream);
    fflush(stream);
    errno = ENOSPC;
    return written;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming,misc-definitions-in-headers)
 */
