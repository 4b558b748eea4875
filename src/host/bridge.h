// The Bridge: lets another program drive a run over loopback TCP, one line of JSON each way.
// docs/bridge.md gives the protocol.
#pragma once

#include "host/run.h"

enum { BRIDGE_MOST_REQUEST_BYTES = 1 << 20 };

typedef struct Bridge Bridge;

Bridge *bridge_open(int port, Error *error);
// Gives the client a moment to take the last reply. `bridge` may be NULL.
void bridge_close(Bridge *bridge);
// Does the next piece of work, waiting up to `seconds` for one; for ever if that is negative.
void bridge_serve(Bridge *bridge, Run *run, double seconds);
