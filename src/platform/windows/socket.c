// Loopback TCP on Winsock, whose handles fit in an int.
#include "platform/socket.h"

#include "platform/windows/wide.h"

static void configure(SOCKET handle, int level, int option) {
    setsockopt(handle, level, option, (const char *)&(BOOL){TRUE}, sizeof(BOOL));
    ioctlsocket(handle, FIONBIO, &(u_long){1});
}

Socket socket_listen(int port, Error *error) {
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
    SOCKADDR_IN place = {AF_INET, htons((u_short)port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    SOCKET listener = socket(AF_INET, SOCK_STREAM, 0);
    configure(listener, SOL_SOCKET, SO_EXCLUSIVEADDRUSE);
    if (bind(listener, (SOCKADDR *)&place, sizeof place) == 0 && listen(listener, 16) == 0)
        return (Socket)listener;
    wide_fail((DWORD)WSAGetLastError(), error);
    error_set(error, "cannot listen on 127.0.0.1:%d: %s", port, error->cause);
    socket_close((Socket)listener);
    return SOCKET_NONE;
}

Socket socket_accept(Socket listener) {
    SOCKET client = accept((SOCKET)listener, NULL, NULL);
    if (client != INVALID_SOCKET) configure(client, IPPROTO_TCP, TCP_NODELAY);
    return (Socket)client;
}

void socket_close(Socket socket) {
    if (socket != SOCKET_NONE) closesocket((SOCKET)socket);
}

void socket_end_sending(Socket socket) { shutdown((SOCKET)socket, SD_SEND); }

bool socket_wait(Socket socket, bool to_write, double seconds) {
    WSAPOLLFD watch = {(SOCKET)socket, to_write ? POLLOUT : POLLIN};
    return WSAPoll(&watch, 1, seconds < 0 ? -1 : (int)(seconds * 1000 + 0.999)) > 0;
}

static ptrdiff_t after_failure(void) {
    return WSAGetLastError() == WSAEWOULDBLOCK ? 0 : SOCKET_CLOSED;
}

ptrdiff_t socket_receive(Socket socket, char *bytes, size_t size) {
    int got = recv((SOCKET)socket, bytes, (int)MIN(size, INT32_MAX), 0);
    return got > 0 ? got : got == 0 ? SOCKET_CLOSED : after_failure();
}

ptrdiff_t socket_send(Socket socket, Text bytes) {
    int sent = send((SOCKET)socket, bytes.data, (int)MIN(bytes.size, INT32_MAX), 0);
    return sent >= 0 ? sent : after_failure();
}
