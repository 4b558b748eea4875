// One request to a connection, and one connection at a time.
#include "ship/preview.h"

#include <stdio.h>

#include "assets/pack/pack.h"
#include "platform/files.h"
#include "platform/socket.h"

enum { FIRST_PORT = 8060, PORTS = 40, MOST_REQUEST_BYTES = 16 << 10 };
// A browser opens connections that it never uses.
static const double request_patience = 0.25, reply_patience = 10; // seconds

static void send_all(Socket client, Text bytes) {
    for (ptrdiff_t sent; bytes.size && socket_wait(client, true, reply_patience) &&
                         (sent = socket_send(client, bytes)) >= 0;)
        bytes = (Text){bytes.data + sent, bytes.size - (size_t)sent};
}

static bool receive(Socket client, char *request) {
    for (ptrdiff_t size = 0, got; !strstr(request, "\r\n\r\n"); size += got)
        if (size == MOST_REQUEST_BYTES || !socket_wait(client, false, request_patience) ||
            (got = socket_receive(client, request + size, (size_t)(MOST_REQUEST_BYTES - size))) < 0)
            return false;
    return true;
}

static void answer(Socket client, FileSystem files, Arena *arena) {
    char *request = arena_allocate(arena, MOST_REQUEST_BYTES + 1);
    if (!receive(client, request) || !text_starts_with(text_of(request), "GET /")) return;
    Text name = {request + strlen("GET /"), strcspn(request + strlen("GET /"), " ?\r")},
         body = TEXT("");
    if (name.size == 0) name = TEXT("index.html");
    // Another site could reach this port under a name of its own.
    bool is_local =
        strstr(request, "\r\nHost: 127.0.0.1:") || strstr(request, "\r\nHost: localhost:");
    Error missing;
    bool exists = is_local && files.read(files.context, text_copy(arena, name), PACK_MOST_BYTES,
                                         arena, &body, &missing);
    const char *type = text_ends_with(name, ".html") ? "text/html"
                       : text_ends_with(name, ".js") ? "text/javascript"
                                                     : "application/octet-stream";
    send_all(client, text_of(text_format(
                         arena, "HTTP/1.0 %s\r\nContent-Type: %s\r\nContent-Length: %zu\r\n\r\n",
                         exists ? "200 OK" : "404 Not Found", type, body.size)));
    send_all(client, body);
}

bool preview_serve(const char *folder, Error *error) {
    int port = FIRST_PORT;
    Socket listener;
    while ((listener = socket_listen(port, error)) == SOCKET_NONE)
        if (++port == FIRST_PORT + PORTS) return false;
    printf("playing at http://127.0.0.1:%d/ until interrupted\n", port);
    fflush(stdout);
    for (Arena arena = {0};; arena_free(&arena)) {
        Socket client = socket_wait(listener, false, -1) ? socket_accept(listener) : SOCKET_NONE;
        const char *root = path_resolve(&arena, folder);
        if (client != SOCKET_NONE && root) answer(client, folder_file_system(root), &arena);
        socket_close(client);
    }
}
