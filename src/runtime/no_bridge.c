// Linked before the runtime's library, this keeps the Bridge out of a game.
#include "host/bridge.h"

Bridge *bridge_open(int port, Error *error) {
    (void)port;
    error_set(error, "this game was built without the Bridge; build it with --bridge");
    return NULL;
}

void bridge_close(Bridge *bridge) { (void)bridge; }
void bridge_serve(Bridge *bridge, Run *run, double seconds) {
    (void)bridge, (void)run, (void)seconds;
}
