/* A TCP connection for sending, whose calls never wait. The name is looked up and the connection
 * made on a thread of its own, which is left to finish by itself if the wire is closed first. */
#pragma once

#include "base/error.h"

#include <stddef.h>

typedef enum { TCP_CONNECTING, TCP_OPEN, TCP_BROKEN } TcpState;

typedef struct TcpClient TcpClient;

/* NULL when there is no memory or thread for it. */
TcpClient *tcp_connect(const char *host, int32_t port);

/* Takes NULL. */
void tcp_close(TcpClient *client);

/* Also notices that the other end has gone, and drops whatever it sent. */
TcpState tcp_check(TcpClient *client);

/* On an open wire. Returns how many of the bytes were taken, which may be none. */
size_t tcp_send(TcpClient *client, const char *bytes, size_t size);
