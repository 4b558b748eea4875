// The inside of the heap, for its own files and for the allocation and barrier that a VM inlines.
//
// After the statics come pages. A small page is cut into cells of one size; a large object takes a
// run of pages. Either way the first object starts HEAP_PAGE_MARGIN bytes in, and the four bytes
// before each object hold its type. Marks stay set between collections, so a marked object is old
// and an unmarked cell is young or free. The barrier dirties a card, a byte that stands for 512.
#pragma once

#include "base/heap.h"

enum {
    HEAP_PAGE_SHIFT = 13,
    HEAP_PAGE_SIZE = 1 << HEAP_PAGE_SHIFT,
    HEAP_PAGE_MARGIN = 8,
    HEAP_HEADER_SIZE = 4,
    HEAP_MARK_WORDS = HEAP_PAGE_SIZE / 16 / 64,
    HEAP_CARD_SHIFT = 9,
    HEAP_CARD_DISTANCE = 4 << 20, // the cards lie this far below the base
    HEAP_SIZE_COUNT = 34,
    // Each size has one class for objects with references and one for those without, which the
    // collector then never reads.
    HEAP_CLASS_COUNT = HEAP_SIZE_COUNT * 2,
};

// Set in a free handle, beside the number of the next. No Ref is so large.
#define HEAP_RELEASED 0x80000000u

typedef enum PageKind { PAGE_FREE, PAGE_SMALL, PAGE_LARGE, PAGE_LARGE_REST } PageKind;

typedef struct Page {
    uint8_t kind, cell_class;
    bool has_references;
    uint16_t cell_size, cell_count;
    uint32_t reciprocal; // 2^32 / cell_size, rounded up; 0 in a large page
    uint32_t link;       // the next page of its list; in PAGE_LARGE_REST, the first of its run
    uint32_t large_size;
    uint64_t marks[HEAP_MARK_WORDS];
} Page;

// A run of zeroed, free cells.
typedef struct CellRun {
    Ref next, end;
} CellRun;

typedef struct HeapLayout {
    uint32_t size;           // of one value
    uint32_t stride;         // of the part that `offsets` describes: an array's innermost element
    uint32_t count;          // of references in that part
    const uint32_t *offsets; // ascending; NULL until needed
} HeapLayout;

typedef uint64_t PageMarks[HEAP_MARK_WORDS];

// An object to scan, from this many bytes in.
typedef struct Grey {
    Ref object;
    uint32_t done;
} Grey;

typedef ARRAY(Grey) GreyStack;

// What a snapshot copies besides pages and handles.
typedef struct HeapState {
    uint64_t identity;
    uint32_t top;                     // no page from here on is in use
    uint32_t spare[HEAP_CLASS_COUNT]; // lists of old pages with free cells
    Handle released;                  // the list of free handles
    uint64_t old_bytes, old_limit;
} HeapState;

struct Heap {
    CellRun runs[HEAP_CLASS_COUNT];
    uint8_t *base;
    Page *pages;
    uint64_t *used; // a bit for each page
    HeapDesc desc;
    HeapLayout *layouts;
    HeapState state;
    uint32_t first_page, page_limit;
    uint32_t lowest_free;     // no page below it is free
    uint32_t first_untouched; // pages from here on still hold the allocator's zeros
    struct {
        uint32_t page, cell;
    } places[HEAP_CLASS_COUNT]; // where each class looks for its next run
    uint32_t young;             // the list of pages allocated from since the last collection
    uint64_t young_bytes, young_limit, bytes_since_rest, root_count;
    uint64_t collections, whole_collections;
    bool is_paused;
    ARRAY(Ref) handles;
    GreyStack grey; // young objects that are marked but not yet scanned
    // A trace of the old objects is spread over many collections. It keeps marks of its own, since
    // the pages' still say which cells are taken.
    bool is_tracing;
    PageMarks *reached;
    GreyStack trace;
    Arena arena;
};

// The class for an object, or -1 if it is large.
int heap_class(uint64_t size, bool has_references);
uint32_t heap_cell_size(int cell_class);
bool reflect_has_references(const ReflectType *type);
const HeapLayout *heap_layout(Heap *heap, uint32_t type);
void heap_set_used(Heap *heap, uint32_t first, uint32_t count, bool used);
// Forgets the runs and the young pages.
void heap_reset_allocation(Heap *heap);

// The quick way to allocate; 0 means "call heap_allocate".
static inline Ref heap_take_cell(Heap *heap, uint8_t *base, uint32_t cell_class, uint32_t cell_size,
                                 uint32_t type) {
    CellRun *run = &heap->runs[cell_class];
    Ref ref = run->next;
    if (UNLIKELY(ref == run->end)) return 0;
    run->next = ref + cell_size;
    memcpy(base + ref - HEAP_HEADER_SIZE, &type, sizeof type);
    return ref;
}

// The barrier for one reference.
static inline void heap_dirty_card(uint8_t *base, Ref ref) {
    (base - HEAP_CARD_DISTANCE)[ref >> HEAP_CARD_SHIFT] = 1;
}

static inline uint32_t page_span(const Page *page) {
    // One byte more, so that a reference just past the object is still in its pages.
    return page->kind == PAGE_LARGE ? ((page->large_size + HEAP_PAGE_MARGIN) >> HEAP_PAGE_SHIFT) + 1
                                    : 1;
}

static inline bool page_is_marked(const Page *page, uint32_t cell) {
    return page->marks[cell / 64] >> cell % 64 & 1;
}

static inline Ref page_object(uint32_t index, const Page *page, uint32_t cell) {
    return (index << HEAP_PAGE_SHIFT) + HEAP_PAGE_MARGIN + cell * page->cell_size;
}

static inline uint32_t page_cell(const Page *page, Ref ref) {
    uint32_t offset = (ref & (HEAP_PAGE_SIZE - 1)) - HEAP_PAGE_MARGIN;
    return (uint32_t)((uint64_t)offset * page->reciprocal >> 32);
}

static inline uint32_t page_object_size(const Page *page) {
    return page->kind == PAGE_LARGE ? page->large_size
                                    : (uint32_t)page->cell_size - HEAP_HEADER_SIZE;
}
