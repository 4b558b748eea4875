// Finds a target's runtime (src/runtime/CMakeLists.txt says what one holds), building it if need
// be.
#pragma once

#include "ship/targets.h"

// Returns its folder.
const char *runtime_obtain(const Target *target, Arena *arena, Error *error);
