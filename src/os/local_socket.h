/* These functions reach another program of the same user through a Unix socket. */
#pragma once

#include "os/path.h"

#include <stddef.h>

typedef enum {
    LOCAL_SENT,
    LOCAL_BUSY, /* The server has too many connections waiting. Nothing was sent. */
    LOCAL_UNREACHABLE,
} LocalSend;

/* Returns the socket's path in $XDG_RUNTIME_DIR, or else in /run/user/UID. It is empty on Windows.
 */
Path local_socket_path(const char *name);

/* Connects, sends a few bytes and hangs up. It never waits. */
LocalSend local_socket_send(const Path *path, const void *bytes, size_t size);
