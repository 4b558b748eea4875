// The kinds of thing that `pawl generate` makes.
#pragma once

#include "cli/command.h"

// Go's tools need the pawl/ packages as source, and a go.mod that says where that is.
Status generate_stubs(Arguments *arguments);
