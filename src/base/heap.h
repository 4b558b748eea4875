// The simulation heap: one block of memory that holds all of a game's state, with a precise,
// generational collector that never moves an object. A snapshot is a copy of the pages in use.
#pragma once

#include "base/error.h"
#include "base/reflect.h"

enum { HEAP_DEFAULT_LIMIT = 512 << 20 };

typedef struct Heap Heap;

// The base never changes while the heap lives.
Space heap_space(const Heap *heap);

// Allocates `count` zeroed values of a type, or returns 0 at the limit. It may collect.
Ref heap_allocate(Heap *heap, uint32_t type, uint64_t count);
// The write barrier: call it after storing references into these bytes.
void heap_touch(Heap *heap, Ref ref, uint32_t size);

// C code keeps an object alive with a handle. Handles are part of the state: a restore brings
// back the handles of its snapshot. 0 is no handle.
typedef uint32_t Handle;
Handle heap_hold(Heap *heap, Ref ref);
Ref heap_held(const Heap *heap, Handle handle);
void heap_release(Heap *heap, Handle handle);

// Tells the heap that no script is running, which is when garbage is cheapest to collect.
void heap_rest(Heap *heap);

// Replaces the contents of `snapshot` with a raw copy of the state.
void heap_snapshot(Heap *heap, Buffer *snapshot);
// Fails, and changes nothing, for a snapshot taken under another program.
bool heap_restore(Heap *heap, Text snapshot, Error *error);
