// The linker's --wrap sends the engine's allocations through here.
#include "allocations.h"

#include <stddef.h>

static _Thread_local uint64_t allocations;

uint64_t allocations_so_far(void) { return allocations; }

#ifndef __APPLE__
#define COUNT_CALLS(name, parameters, arguments) \
    void *__real_##name parameters;              \
    void *__wrap_##name parameters;              \
    void *__wrap_##name parameters {             \
        allocations++;                           \
        return __real_##name arguments;          \
    }

COUNT_CALLS(malloc, (size_t size), (size))
COUNT_CALLS(calloc, (size_t count, size_t size), (count, size))
COUNT_CALLS(realloc, (void *memory, size_t size), (memory, size))
#endif
