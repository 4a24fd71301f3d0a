/* This TCP client only sends, and its calls never block. A background thread looks up the host and
 * connects. If the client is closed before that is done, the thread finishes by itself. */
#pragma once

#include "base/error.h"

#include <stddef.h>

typedef enum { TCP_CONNECTING, TCP_OPEN, TCP_BROKEN } TcpState;

typedef struct TcpClient TcpClient;

/* Returns NULL if memory is short or the thread cannot start. */
TcpClient *tcp_connect(const char *host, int32_t port);

/* `client` may be NULL. */
void tcp_close(TcpClient *client);

/* Returns the state. It notices if the server has gone, and discards what the server sent. */
TcpState tcp_check(TcpClient *client);

/* The state must be TCP_OPEN. Returns how many of the bytes were sent, which may be none. */
size_t tcp_send(TcpClient *client, const char *bytes, size_t size);
