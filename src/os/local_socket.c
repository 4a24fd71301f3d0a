#include "os/local_socket.h"

#ifdef _WIN32

/* Windows has no runtime folder, so no socket can be found there. */
Path local_socket_path(const char *name) {
    (void)name;
    return (Path){""};
}

LocalSend local_socket_send(const Path *path, const void *bytes, size_t size) {
    (void)path;
    (void)bytes;
    (void)size;
    return LOCAL_UNREACHABLE;
}

#else

#include "os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

Path local_socket_path(const char *name) {
    Path folder;
    if (!system_variable("XDG_RUNTIME_DIR", folder.text, sizeof folder.text)) {
        folder = path_format("/run/user/%lu", (unsigned long)getuid());
    }
    return path_join(&folder, name);
}

/* A new connection's buffer is empty, so a short message goes whole or not at all. */
LocalSend local_socket_send(const Path *path, const void *bytes, size_t size) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    size_t length = strlen(path->text);
    int made =
        length > 0 && length < sizeof address.sun_path ? socket(AF_UNIX, SOCK_STREAM, 0) : -1;
    if (made < 0) {
        return LOCAL_UNREACHABLE;
    }
    memcpy(address.sun_path, path->text, length);
    LocalSend result = LOCAL_UNREACHABLE;
    if (fcntl(made, F_SETFL, O_NONBLOCK) != 0 ||
        connect(made, (const struct sockaddr *)&address, sizeof address) != 0) {
        result = errno == EAGAIN ? LOCAL_BUSY : LOCAL_UNREACHABLE;
    } else if (send(made, bytes, size, MSG_NOSIGNAL) == (ssize_t)size) {
        result = LOCAL_SENT;
    }
    close(made);
    return result;
}

#endif
