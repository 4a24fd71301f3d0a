/* A TCP connection for sending, whose calls never wait. The name is looked up and the connection
 * made on a thread of its own, which is left to finish by itself if the wire is closed first. */
#pragma once

#include "base/error.h"

#include <stddef.h>

typedef enum { WIRE_DIALLING, WIRE_OPEN, WIRE_BROKEN } WireState;

typedef struct Wire Wire;

/* NULL when there is no memory or thread for it. */
Wire *wire_dial(const char *host, int32_t port);

/* Takes NULL. */
void wire_close(Wire *wire);

/* Also notices that the other end has gone, and drops whatever it sent. */
WireState wire_check(Wire *wire);

/* On an open wire. Returns how many of the bytes were taken, which may be none. */
size_t wire_send(Wire *wire, const char *bytes, size_t size);
