// Checked allocation, arenas and array growth.
#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

enum { FIRST_BLOCK_SIZE = 16 << 10, LARGEST_BLOCK_SIZE = 4 << 20 };

typedef struct ArenaBlock {
    struct ArenaBlock *next;
    size_t size;
    _Alignas(8) char bytes[];
} ArenaBlock;

static void *checked(void *memory, size_t size) {
    if (memory) return memory;
    fprintf(stderr, "pawl: out of memory (asked for %zu bytes)\n", size);
    _Exit(1);
}

void *memory_allocate(size_t size) { return checked(calloc(1, MAX(size, 1)), size); }

void *memory_resize(void *memory, size_t size) {
    return checked(realloc(memory, MAX(size, 1)), size);
}

void memory_free(void *memory) { free(memory); }

#if defined(__unix__) || defined(__APPLE__)
#include <sys/mman.h>

// Of unusable addresses on each side. The block is mapped here, since a debugging malloc would
// write to all of it, or to all of its shadow.
enum { GUARD_SIZE = 64 << 10 };

static size_t with_guards(size_t size) { return align_up(size, GUARD_SIZE) + 2 * GUARD_SIZE; }

void *memory_reserve(size_t size) {
    char *all = mmap(NULL, with_guards(size), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (all == MAP_FAILED) return NULL;
    if (mprotect(all + GUARD_SIZE, size, PROT_READ | PROT_WRITE) == 0) return all + GUARD_SIZE;
    munmap(all, with_guards(size));
    return NULL;
}

void memory_release(void *block, size_t size) {
    if (block) munmap((char *)block - GUARD_SIZE, with_guards(size));
}
#else
void *memory_reserve(size_t size) { return MEMORY_RESERVES_ZEROS ? calloc(1, size) : malloc(size); }

void memory_release(void *block, size_t size) {
    (void)size;
    free(block);
}
#endif

void *arena_allocate_slowly(Arena *arena, size_t size) {
    ArenaBlock **link = arena->current ? &arena->current->next : &arena->first;
    if (!*link || (*link)->size < size) {
        size_t usual = arena->current ? arena->current->size * 2 : FIRST_BLOCK_SIZE;
        size_t block_size = MAX(size, MIN(usual, LARGEST_BLOCK_SIZE));
        ArenaBlock *block = memory_resize(NULL, sizeof *block + block_size);
        *block = (ArenaBlock){.next = *link, .size = block_size};
        *link = block;
    }
    arena->current = *link;
    arena->next = arena->current->bytes + size;
    arena->end = arena->current->bytes + arena->current->size;
    return memset(arena->current->bytes, 0, size);
}

void arena_reset(Arena *arena) { *arena = (Arena){.first = arena->first}; }

void arena_free(Arena *arena) {
    for (ArenaBlock *block = arena->first, *next; block; block = next) {
        next = block->next;
        memory_free(block);
    }
    *arena = (Arena){0};
}

void *arena_copy(Arena *arena, const void *data, size_t size) {
    void *copy = arena_allocate(arena, size);
    return size ? memcpy(copy, data, size) : copy;
}

void *array_grow(Arena *arena, void *items, uint32_t *space, size_t needed, size_t item_size) {
    assert(needed <= UINT32_MAX);
    size_t old_size = *space * item_size;
    uint64_t doubled = MAX((uint64_t)*space * 2, 4);
    *space = (uint32_t)MIN(MAX(doubled, needed), UINT32_MAX);
    if (!arena) return memory_resize(items, *space * item_size);
    void *grown = arena_allocate(arena, *space * item_size);
    return old_size ? memcpy(grown, items, old_size) : grown;
}
