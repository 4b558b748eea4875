// Loopback TCP on POSIX systems.
#include "platform/socket.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#ifndef MSG_NOSIGNAL // on older macOS
#define MSG_NOSIGNAL 0
#endif

static void configure(Socket handle, int level, int option) {
#ifdef SO_NOSIGPIPE
    setsockopt(handle, SOL_SOCKET, SO_NOSIGPIPE, &(int){1}, sizeof(int));
#endif
    setsockopt(handle, level, option, &(int){1}, sizeof(int));
    fcntl(handle, F_SETFL, O_NONBLOCK);
    fcntl(handle, F_SETFD, FD_CLOEXEC);
}

Socket socket_listen(int port, Error *error) {
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    Socket listener = socket(AF_INET, SOCK_STREAM, 0);
    if (listener >= 0) {
        configure(listener, SOL_SOCKET, SO_REUSEADDR);
        if (bind(listener, (struct sockaddr *)&address, sizeof address) == 0 &&
            listen(listener, 16) == 0)
            return listener;
    }
    error_set(error, "cannot listen on 127.0.0.1:%d: %s", port, strerror(errno));
    socket_close(listener);
    return SOCKET_NONE;
}

Socket socket_accept(Socket listener) {
    Socket client = accept(listener, NULL, NULL);
    if (client >= 0) configure(client, IPPROTO_TCP, TCP_NODELAY);
    return client;
}

void socket_close(Socket socket) {
    if (socket != SOCKET_NONE) close(socket);
}

void socket_end_sending(Socket socket) { shutdown(socket, SHUT_WR); }

bool socket_wait(Socket socket, bool to_write, double seconds) {
    struct pollfd watch = {socket, to_write ? POLLOUT : POLLIN};
    return poll(&watch, 1, seconds < 0 ? -1 : (int)(seconds * 1000 + 0.999)) > 0;
}

static ptrdiff_t after_failure(void) {
    return errno == EAGAIN || errno == EINTR ? 0 : SOCKET_CLOSED;
}

ptrdiff_t socket_receive(Socket socket, char *bytes, size_t size) {
    ssize_t got = recv(socket, bytes, size, 0);
    return got > 0 ? got : got == 0 ? SOCKET_CLOSED : after_failure();
}

ptrdiff_t socket_send(Socket socket, Text bytes) {
    ssize_t sent = send(socket, bytes.data, bytes.size, MSG_NOSIGNAL);
    return sent >= 0 ? sent : after_failure();
}
