// The Bridge's transport: one client at a time, its bytes cut into lines, each line answered.
#include "host/bridge.h"

#include "host/bridge_ops.h"
#include "platform/clock.h"
#include "platform/socket.h"

enum { RECEIVE_SIZE = 1 << 16 };

static const double parting_seconds = 0.2, last_reply_seconds = 2, eager_seconds = 200e-6;

struct Bridge {
    Socket listener, client;
    Buffer received, reply;
    size_t consumed, sent; // of those two
    bool is_skipping;      // the rest of a line that was too long
    Arena arena;           // lasts one request
};

Bridge *bridge_open(int port, Error *error) {
    Socket listener = socket_listen(port, error);
    if (listener == SOCKET_NONE) return NULL;
    Bridge *bridge = memory_allocate(sizeof *bridge);
    *bridge = (Bridge){listener, SOCKET_NONE};
    buffer_extend(&bridge->received, 0);
    return bridge;
}

static void drop_client(Bridge *bridge) {
    socket_close(bridge->client);
    bridge->client = SOCKET_NONE;
    bridge->received.size = bridge->reply.size = bridge->consumed = bridge->sent = 0;
    bridge->is_skipping = false;
}

static bool owes_reply(const Bridge *bridge) { return bridge->sent < bridge->reply.size; }

static void send_reply(Bridge *bridge) {
    Text rest = {bridge->reply.data + bridge->sent, bridge->reply.size - bridge->sent};
    ptrdiff_t sent = socket_send(bridge->client, rest);
    bridge->sent += sent == SOCKET_CLOSED ? rest.size : (size_t)sent;
}

static bool wait_until(const Bridge *bridge, bool to_write, double deadline) {
    double left = deadline - clock_seconds();
    return left > 0 && socket_wait(bridge->client, to_write, left);
}

// Closing with bytes unread would reset the connection and could lose the reply, so they are
// read and thrown away until the client closes or falls silent.
static void dismiss_client(Bridge *bridge) {
    double deadline = clock_seconds() + last_reply_seconds;
    while (owes_reply(bridge) && wait_until(bridge, true, deadline)) send_reply(bridge);
    socket_end_sending(bridge->client);
    deadline = clock_seconds() + parting_seconds;
    char discarded[4096];
    while (wait_until(bridge, false, deadline))
        if (socket_receive(bridge->client, discarded, sizeof discarded) == SOCKET_CLOSED) break;
    drop_client(bridge);
}

void bridge_close(Bridge *bridge) {
    if (!bridge) return;
    socket_close(bridge->listener);
    if (bridge->client != SOCKET_NONE) dismiss_client(bridge);
    buffer_free(&bridge->received);
    buffer_free(&bridge->reply);
    arena_free(&bridge->arena);
    memory_free(bridge);
}

// A method, a space and a path: "POST /".
static bool is_http(Text line) {
    size_t size = 0;
    while (size < line.size && line.data[size] > ' ' && !strchr("{[\"", line.data[size])) size++;
    Text rest = {line.data + size, line.size - size};
    return size > 0 && (text_starts_with(rest, " /") || text_starts_with(rest, " * ") ||
                        text_starts_with(rest, " http"));
}

static void answer(Bridge *bridge, Run *run, Text line) {
    bridge->reply.size = bridge->sent = 0;
    arena_reset(&bridge->arena);
    if (is_http(line)) {
        // Any web page can post to a loopback port, with a body that looks like a request.
        bridge_refuse("the request is not JSON: the Bridge does not speak HTTP", &bridge->reply);
        dismiss_client(bridge);
        return;
    }
    if (line.size > BRIDGE_MOST_REQUEST_BYTES)
        bridge_refuse("the request is longer than 1 MiB", &bridge->reply);
    else
        bridge_answer(run, line, &bridge->arena, &bridge->reply);
    send_reply(bridge);
}

// Deals with the next line, if all of it or too much of it has arrived.
static bool take_line(Bridge *bridge, Run *run) {
    Text line = {bridge->received.data + bridge->consumed,
                 bridge->received.size - bridge->consumed};
    if (line.size == 0) return false;
    const char *end = memchr(line.data, '\n', line.size);
    bool was_skipping = bridge->is_skipping;
    if (!end && !was_skipping && line.size <= BRIDGE_MOST_REQUEST_BYTES) return false;
    if (end) line.size = (size_t)(end - line.data);
    bridge->consumed += line.size + (end != NULL);
    bridge->is_skipping = !end;
    if (!was_skipping) answer(bridge, run, line);
    return true;
}

static void receive(Bridge *bridge) {
    Buffer *received = &bridge->received;
    size_t kept = received->size - bridge->consumed;
    memmove(received->data, received->data + bridge->consumed, kept);
    received->size = kept;
    bridge->consumed = 0;
    ptrdiff_t got =
        socket_receive(bridge->client, buffer_extend(received, RECEIVE_SIZE), RECEIVE_SIZE);
    if (got == SOCKET_CLOSED)
        drop_client(bridge);
    else
        received->size = kept + (size_t)got;
}

// A busy client asks again sooner than a sleeping core wakes, so stay awake for a moment first.
static bool await_request(const Bridge *bridge, double seconds) {
    for (double until = clock_seconds() + eager_seconds; clock_seconds() < until; clock_yield())
        if (socket_wait(bridge->client, false, 0)) return true;
    return socket_wait(bridge->client, false, seconds);
}

void bridge_serve(Bridge *bridge, Run *run, double seconds) {
    if (bridge->client == SOCKET_NONE) {
        if (socket_wait(bridge->listener, false, seconds))
            bridge->client = socket_accept(bridge->listener);
    } else if (owes_reply(bridge)) {
        if (socket_wait(bridge->client, true, seconds)) send_reply(bridge);
    } else if (!take_line(bridge, run) && await_request(bridge, seconds)) {
        receive(bridge);
    }
}
