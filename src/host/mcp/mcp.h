// A Model Context Protocol server on standard input and output, through which an agent plays a
// game.
#pragma once

#include "host/host.h"

// Serves until its input ends. `options` gives the project and the size of a picture.
void mcp_serve(const HostOptions *options);
