#include "os/tcp_client.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef _WIN32
#include <ws2tcpip.h>

typedef SOCKET Socket;
typedef int Length;
#define MSG_NOSIGNAL 0

static bool start_sockets(void) {
    WSADATA data;
    return WSAStartup(MAKEWORD(2, 2), &data) == 0;
}

static bool stop_blocking(Socket socket) {
    return ioctlsocket(socket, (long)FIONBIO, &(u_long){1}) == 0;
}

static bool would_block(void) {
    return WSAGetLastError() == WSAEWOULDBLOCK;
}
#else
#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

typedef int Socket;
typedef size_t Length;
#define INVALID_SOCKET (-1)
#define closesocket close

static bool start_sockets(void) {
    return true;
}

static bool stop_blocking(Socket socket) {
    return fcntl(socket, F_SETFL, O_NONBLOCK) == 0;
}

static bool would_block(void) {
    return errno == EAGAIN || errno == EINTR;
}
#endif

struct TcpClient {
    char host[256], port[12];
    atomic_int holders; /* The caller and the connecting thread count; the last one frees. */
    Socket socket;      /* The connecting thread owns this until it ends. */
    bool broken;
};

void tcp_close(TcpClient *client) {
    if (client && atomic_fetch_sub(&client->holders, 1) == 1) {
        if (client->socket != INVALID_SOCKET) {
            closesocket(client->socket);
        }
        free(client);
    }
}

/* Without TCP_NODELAY, a line could wait for the one before to be answered. A small buffer keeps
 * stale lines from piling up behind a server that has stalled. */
static Socket connect_to(const struct addrinfo *address) {
    Socket made = socket(address->ai_family, address->ai_socktype, address->ai_protocol);
    if (made == INVALID_SOCKET) {
        return made;
    }
    const int on = 1;
    const int buffer = 4096;
    if (connect(made, address->ai_addr, (socklen_t)address->ai_addrlen) == 0 &&
        setsockopt(made, IPPROTO_TCP, TCP_NODELAY, (const char *)&on, sizeof on) == 0 &&
        setsockopt(made, SOL_SOCKET, SO_SNDBUF, (const char *)&buffer, sizeof buffer) == 0 &&
        stop_blocking(made)) {
        return made;
    }
    closesocket(made);
    return INVALID_SOCKET;
}

static void *connect_in_background(void *user) {
    TcpClient *client = user;
    const struct addrinfo wanted = {.ai_socktype = SOCK_STREAM};
    struct addrinfo *found;
    if (start_sockets() && getaddrinfo(client->host, client->port, &wanted, &found) == 0) {
        for (const struct addrinfo *next = found; next && client->socket == INVALID_SOCKET;
             next = next->ai_next) {
            client->socket = connect_to(next);
        }
        freeaddrinfo(found);
    }
    tcp_close(client);
    return NULL;
}

TcpClient *tcp_connect(const char *host, int32_t port) {
    TcpClient *client = calloc(1, sizeof *client);
    if (!client) {
        return NULL;
    }
    snprintf(client->host, sizeof client->host, "%s", host);
    snprintf(client->port, sizeof client->port, "%d", (int)port);
    client->socket = INVALID_SOCKET;
    atomic_init(&client->holders, 2);
    pthread_t thread;
    if (pthread_create(&thread, NULL, connect_in_background, client) != 0) {
        free(client);
        return NULL;
    }
    pthread_detach(thread);
    return client;
}

TcpState tcp_check(TcpClient *client) {
    if (atomic_load(&client->holders) > 1) {
        return TCP_CONNECTING;
    }
    if (client->socket == INVALID_SOCKET || client->broken) {
        return TCP_BROKEN;
    }
    char dropped[256];
    ptrdiff_t count = recv(client->socket, dropped, sizeof dropped, 0);
    client->broken = count == 0 || (count < 0 && !would_block());
    return client->broken ? TCP_BROKEN : TCP_OPEN;
}

size_t tcp_send(TcpClient *client, const char *bytes, size_t size) {
    ptrdiff_t sent = send(client->socket, bytes, (Length)size, MSG_NOSIGNAL);
    client->broken |= sent < 0 && !would_block();
    return sent < 0 ? 0 : (size_t)sent;
}
