// TCP on the loopback address, and no other. Nothing here waits but socket_wait.
#pragma once

#include "base/error.h"

typedef int Socket;
enum { SOCKET_NONE = -1, SOCKET_CLOSED = -1 };

// Listens on 127.0.0.1. Returns SOCKET_NONE on failure.
Socket socket_listen(int port, Error *error);
// SOCKET_NONE if no one is waiting.
Socket socket_accept(Socket listener);
void socket_close(Socket socket);
// Tells the peer that nothing more will be sent.
void socket_end_sending(Socket socket);

// Waits until the socket can be read (or accepted from) or written. Negative seconds wait for ever.
bool socket_wait(Socket socket, bool to_write, double seconds);
// Both return the bytes moved, which may be 0, or SOCKET_CLOSED.
ptrdiff_t socket_receive(Socket socket, char *bytes, size_t size);
ptrdiff_t socket_send(Socket socket, Text bytes);
