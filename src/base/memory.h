// Host memory: checked allocation, arenas and growable arrays. Running out of host memory ends
// the process with a message, so callers bound what input may ask for and never check for NULL.
#pragma once

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#if defined(__MINGW32__) && !defined(__clang__) // where "printf" means Microsoft's
#define PRINTF_LIKE(string, first) __attribute__((format(gnu_printf, string, first)))
#else
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#endif

// `alignment` is a power of two.
static inline uint64_t align_up(uint64_t value, uint64_t alignment) {
    return (value + alignment - 1) & ~(alignment - 1);
}

void *memory_allocate(size_t size); // zeroed
void *memory_resize(void *memory, size_t size);
void memory_free(void *memory);

// A large block, of which the system backs only the pages that are touched. Returns NULL if there
// is no room. On the web, zeroing it would touch them all.
void *memory_reserve(size_t size);
void memory_release(void *block, size_t size);
#ifdef __wasm__
enum { MEMORY_RESERVES_ZEROS = false };
#else
enum { MEMORY_RESERVES_ZEROS = true };
#endif

// Memory with one lifetime. The zero value is an empty arena.
typedef struct Arena {
    struct ArenaBlock *first, *current;
    char *next, *end;
} Arena;

void *arena_allocate_slowly(Arena *arena, size_t size);
// Forgets every allocation but keeps the blocks, so refilling the arena calls no malloc.
void arena_reset(Arena *arena);
void arena_free(Arena *arena);
void *arena_copy(Arena *arena, const void *data, size_t size);

// Zeroed, and aligned to 8 bytes.
static inline void *arena_allocate(Arena *arena, size_t size) {
    size = (size_t)align_up(size, 8);
    if (UNLIKELY(size >= (uintptr_t)arena->end - (uintptr_t)arena->next))
        return arena_allocate_slowly(arena, size);
    void *memory = arena->next;
    arena->next += size;
    return memset(memory, 0, size);
}

#define ARENA_NEW(arena, Type) ((Type *)arena_allocate(arena, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_allocate(arena, sizeof(Type) * (count)))

// A growable array; the zero value is empty. Its storage comes from one arena for its whole life
// (the _IN macros) or from the C heap (the others, with ARRAY_FREE). The macros evaluate `array`
// more than once, and growth moves the items.
#define ARRAY(Type)     \
    struct {            \
        Type *items;    \
        uint32_t count; \
        uint32_t space; \
    }

void *array_grow(Arena *arena, void *items, uint32_t *space, size_t needed, size_t item_size);

#define ARRAY_RESERVE_IN(arena, array, needed)                                             \
    ((size_t)(needed) > (array).space                                                      \
         ? (void)((array).items = array_grow(arena, (array).items, &(array).space, needed, \
                                             sizeof *(array).items))                       \
         : (void)0)
#define ARRAY_PUSH_IN(arena, array, ...)                           \
    do {                                                           \
        __typeof__(*(array).items) pushed_item = __VA_ARGS__;      \
        ARRAY_RESERVE_IN(arena, array, (size_t)(array).count + 1); \
        (array).items[(array).count++] = pushed_item;              \
    } while (0)
#define ARRAY_RESERVE(array, needed) ARRAY_RESERVE_IN(NULL, array, needed)
#define ARRAY_PUSH(array, ...) ARRAY_PUSH_IN(NULL, array, __VA_ARGS__)
#define ARRAY_FREE(array) \
    (memory_free((array).items), (array).items = NULL, (array).count = (array).space = 0)
#define ARRAY_LAST(array) ((array).items[(array).count - 1])
// Points `item` at each item in turn. The array must not grow meanwhile.
#define ARRAY_EACH(item, array)                            \
    for (__typeof__(&*(array).items) item = (array).items; \
         item && item < (array).items + (array).count; item++)
