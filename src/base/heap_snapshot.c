// Raw snapshots: the heap's state, its handles, its page table, then each run of pages in use.
#include "base/heap_pages.h"

typedef struct SnapshotHeader {
    HeapState state;
    uint64_t size, handle_count;
} SnapshotHeader;

// Moves `*first` to the next run of pages in use and returns its length; 0 after the last.
static uint32_t next_run(const Heap *heap, uint32_t *first) {
    while (*first < heap->state.top && heap->pages[*first].kind == PAGE_FREE) ++*first;
    uint32_t end = *first;
    while (end < heap->state.top && heap->pages[end].kind != PAGE_FREE) end++;
    return end - *first;
}

static size_t page_table_size(const Heap *heap) {
    return (heap->state.top - heap->first_page) * sizeof(Page);
}

void heap_snapshot(Heap *heap, Buffer *snapshot) {
    // This drops the recent garbage, and leaves no card, run or young page to record.
    heap_collect(heap, false);
    snapshot->size = 0;
    buffer_extend(snapshot, sizeof(SnapshotHeader));
    buffer_append(snapshot, heap->handles.items, heap->handles.count * sizeof(Ref));
    buffer_append(snapshot, heap->pages + heap->first_page, page_table_size(heap));
    for (uint32_t first = heap->first_page, count; (count = next_run(heap, &first)); first += count)
        buffer_append(snapshot, heap->base + (first << HEAP_PAGE_SHIFT), count << HEAP_PAGE_SHIFT);
    SnapshotHeader header = {heap->state, snapshot->size, heap->handles.count};
    memcpy(snapshot->data, &header, sizeof header);
}

static const char *take_bytes(const char *from, void *to, size_t size) {
    memcpy(to, from, size);
    return from + size;
}

bool heap_restore(Heap *heap, Text snapshot, Error *error) {
    SnapshotHeader header = {0};
    if (snapshot.size >= sizeof header) memcpy(&header, snapshot.data, sizeof header);
    if (header.size == 0 || header.size != snapshot.size)
        return error_set(error, "the snapshot is incomplete");
    if (header.state.identity != heap->state.identity)
        return error_set(error, "the snapshot was taken under another version of the program");
    if (header.state.top > heap->page_limit)
        return error_set(error, "the snapshot is larger than this heap's limit");

    uint32_t span = heap->state.top - heap->first_page;
    heap_set_used(heap, heap->first_page, span, false);
    memset(heap->base - HEAP_CARD_DISTANCE, 0,
           heap->state.top << (HEAP_PAGE_SHIFT - HEAP_CARD_SHIFT));
    heap_reset_allocation(heap);
    heap->is_tracing = false;
    heap->state = header.state;
    heap->first_untouched = MAX(heap->first_untouched, heap->state.top);
    ARRAY_RESERVE(heap->handles, header.handle_count);
    heap->handles.count = (uint32_t)header.handle_count;

    const char *from = snapshot.data + sizeof header;
    from = take_bytes(from, heap->handles.items, heap->handles.count * sizeof(Ref));
    from = take_bytes(from, heap->pages + heap->first_page, page_table_size(heap));
    for (uint32_t first = heap->first_page, count; (count = next_run(heap, &first));
         first += count) {
        from = take_bytes(from, heap->base + (first << HEAP_PAGE_SHIFT), count << HEAP_PAGE_SHIFT);
        heap_set_used(heap, first, count, true);
    }
    // The snapshot may come from another heap, which met large types that this one has not.
    for (uint32_t index = heap->first_page; index < heap->state.top; index++)
        if (heap->pages[index].kind == PAGE_LARGE)
            heap_layout(heap, heap_object(heap, page_object(index, &heap->pages[index], 0)).type);
    return true;
}
