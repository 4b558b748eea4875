// The simulation heap: one block of memory that holds all of a game's state, with a precise,
// generational, incremental collector that never moves an object. A snapshot is a copy of the pages
// in use.
#pragma once

#include "base/error.h"
#include "base/reflect.h"

enum {
    HEAP_DEFAULT_LIMIT = (sizeof(void *) == 4 ? 256 : 512) << 20, // phones' browsers refuse more
    HEAP_LARGEST_LIMIT = 2000 << 20,
    // Zeros that nothing writes, from here to HEAP_STATIC_START. Empty objects live here too.
    HEAP_ZEROS = 8,
    HEAP_STATIC_START = 1024,
};

// Every heap's table of types starts with these two.
enum { HEAP_TYPE_BYTE, HEAP_TYPE_MAP, HEAP_FIRST_OWN_TYPE };
extern const ReflectType heap_byte_type, heap_map_type;

typedef struct Heap Heap;

typedef struct HeapDesc {
    const ReflectType *const *types; // must outlive the heap
    uint32_t type_count;
    // Constants, copied to HEAP_STATIC_START. They never change, refer only to one another and are
    // not part of a snapshot.
    Text statics;
    uint64_t identity; // a snapshot restores only into a heap with the same one
    uint32_t limit;    // bytes; 0 means HEAP_DEFAULT_LIMIT
    // Calls heap_mark on each reference held outside the heap, besides the handles. Optional.
    void (*mark_roots)(void *context, Heap *heap);
    void *context;
    bool torture; // collect at every allocation, and overwrite what is freed
} HeapDesc;

Heap *heap_create(const HeapDesc *desc, Error *error);
void heap_destroy(Heap *heap);

// The base never changes while the heap lives.
Space heap_space(const Heap *heap);
bool heap_is_static(const Heap *heap, Ref ref);

// Allocates `count` zeroed values of a type, or returns 0 at the limit. It may collect.
Ref heap_allocate(Heap *heap, uint32_t type, uint64_t count);
// The write barrier: call it after storing references into these bytes.
void heap_touch(Heap *heap, Ref ref, uint32_t size);

// An allocation. `count` includes the zeroed values that rounding its size up left room for.
typedef struct HeapObject {
    Ref start;
    uint32_t type, count;
} HeapObject;

// The object that a live, non-static reference points into, or just past.
HeapObject heap_object(const Heap *heap, Ref ref);

// C code keeps an object alive with a handle. Handles are part of the state: a restore brings
// back the handles of its snapshot. 0 is no handle.
typedef uint32_t Handle;
Handle heap_hold(Heap *heap, Ref ref);
Ref heap_held(const Heap *heap, Handle handle);
void heap_release(Heap *heap, Handle handle);

// Only for HeapDesc.mark_roots.
void heap_mark(Heap *heap, Ref ref);
// Tells the heap that no script is running, which is when garbage is cheapest to collect.
void heap_rest(Heap *heap);
// While a heap is paused it never collects, so its objects need neither roots nor the barrier.
void heap_pause(Heap *heap);
void heap_resume(Heap *heap);
// Collects the objects allocated since the last collection, and does a slice of the work on the
// older ones; or, if `whole`, collects everything at once.
void heap_collect(Heap *heap, bool whole);

typedef struct HeapStatistics {
    uint32_t limit;
    uint64_t surviving_bytes;                // after the last collection
    uint64_t page_bytes;                     // the span of the pages in use
    uint64_t collections, whole_collections; // the second counts finished traces too
} HeapStatistics;

HeapStatistics heap_statistics(const Heap *heap);

// Replaces the contents of `snapshot` with a raw copy of the state. It is for this process only.
void heap_snapshot(Heap *heap, Buffer *snapshot);
// Fails, and changes nothing, for a snapshot taken under another program.
bool heap_restore(Heap *heap, Text snapshot, Error *error);
