// A count of the engine's calls of malloc, calloc and realloc. A graphics driver's are not counted.
#pragma once

#include <stdint.h>

// On this thread so far. Always 0 on macOS, whose linker cannot wrap a function.
uint64_t allocations_so_far(void);
