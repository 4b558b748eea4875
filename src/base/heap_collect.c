// The collector: marks from the roots and the dirty cards, then hands back the empty pages. Free
// cells need no sweep, since allocation reads the marks.
#include "base/heap_pages.h"

enum {
    YOUNG_LIMIT = 4 << 20,     // while a script runs, its temporaries are still alive: wait
    YOUNG_AT_REST = 256 << 10, // at rest they are dead: reuse their memory while it is in cache
    OLD_MARGIN = 1 << 20,
    CARDS_PER_PAGE = HEAP_PAGE_SIZE >> HEAP_CARD_SHIFT,
    PREFETCH_DEPTH = 8,
    POISON = 0xDB,
};

static inline void mark(Heap *heap, Ref ref) {
    uint32_t index = ref >> HEAP_PAGE_SHIFT;
    if (index < heap->first_page) return;
    Page *page = &heap->pages[index];
    if (UNLIKELY(page->kind != PAGE_SMALL)) {
        assert(page->kind != PAGE_FREE);
        if (page->kind == PAGE_LARGE_REST) page = &heap->pages[index = page->link];
    }
    uint32_t cell = page_cell(page, ref);
    if (page_is_marked(page, cell)) return;
    page->marks[cell / 64] |= (uint64_t)1 << cell % 64;
    if (page->has_references) ARRAY_PUSH(heap->grey, page_object(index, page, cell));
}

void heap_mark(Heap *heap, Ref ref) {
    heap->root_count++;
    mark(heap, ref);
}

static inline uint32_t word_at(const Heap *heap, Ref ref) {
    uint32_t word;
    memcpy(&word, heap->base + ref, sizeof word);
    return word;
}

static inline const HeapLayout *layout_of(const Heap *heap, Ref object) {
    return &heap->layouts[word_at(heap, object - HEAP_HEADER_SIZE)];
}

static inline void scan(Heap *heap, Ref object) {
    const HeapLayout layout = *layout_of(heap, object);
    Ref last = object + page_object_size(&heap->pages[object >> HEAP_PAGE_SHIFT]) - layout.stride;
    for (Ref at = object; at <= last; at += layout.stride)
        for (uint32_t i = 0; i < layout.count; i++)
            mark(heap, word_at(heap, at + layout.offsets[i]));
}

// Scans the references of an object that lie in [from, to).
static void scan_part(Heap *heap, Ref object, uint32_t size, Ref from, Ref to) {
    const HeapLayout *layout = layout_of(heap, object);
    from = MAX(from, object);
    to = MIN(to, object + size / layout->stride * layout->stride);
    Ref at = from - (from - object) % layout->stride;
    uint32_t low = 0;
    for (uint32_t high = layout->count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (at + layout->offsets[middle] < from)
            low = middle + 1;
        else
            high = middle;
    }
    for (; at < to; at += layout->stride, low = 0)
        for (uint32_t i = low; i < layout->count && at + layout->offsets[i] < to; i++)
            mark(heap, word_at(heap, at + layout->offsets[i]));
}

// Finds the references to young objects that old ones on this page were given.
static void scan_cards(Heap *heap, uint32_t index, const uint8_t *cards) {
    Ref start = index << HEAP_PAGE_SHIFT;
    if (heap->pages[index].kind == PAGE_LARGE_REST) index = heap->pages[index].link;
    const Page *page = &heap->pages[index];
    uint64_t any_old = 0;
    for (int i = 0; i < HEAP_MARK_WORDS; i++) any_old |= page->marks[i];
    if (page->kind == PAGE_FREE || !page->has_references || !any_old) return;
    for (uint32_t card = 0; card < CARDS_PER_PAGE; card++) {
        if (!cards[card]) continue;
        Ref from = start + (card << HEAP_CARD_SHIFT), to = from + (1 << HEAP_CARD_SHIFT);
        if (page->kind == PAGE_LARGE) {
            scan_part(heap, page_object(index, page, 0), page->large_size, from, to);
            continue;
        }
        uint32_t last = MIN(page_cell(page, to - 1), page->cell_count - 1u);
        for (uint32_t cell = card ? page_cell(page, from) : 0; cell <= last; cell++)
            if (page_is_marked(page, cell)) scan(heap, page_object(index, page, cell));
    }
}

static void clean_cards(Heap *heap, bool whole) {
    static const uint8_t clean[CARDS_PER_PAGE];
    for (uint32_t index = heap->first_page; index < heap->state.top; index++) {
        uint8_t *cards = heap->base - HEAP_CARD_DISTANCE + (size_t)index * CARDS_PER_PAGE;
        if (memcmp(cards, clean, sizeof clean) == 0) continue;
        if (!whole) scan_cards(heap, index, cards);
        memset(cards, 0, sizeof clean);
    }
}

// Objects wait in a short queue between being prefetched and being scanned.
static void drain(Heap *heap) {
    Ref queue[PREFETCH_DEPTH];
    for (uint32_t head = 0, tail = 0;;) {
        while (tail - head < PREFETCH_DEPTH && heap->grey.count) {
            Ref object = heap->grey.items[--heap->grey.count];
            __builtin_prefetch(heap->base + object - HEAP_HEADER_SIZE);
            queue[tail++ % PREFETCH_DEPTH] = object;
        }
        if (head == tail) return;
        scan(heap, queue[head++ % PREFETCH_DEPTH]);
    }
}

static uint32_t marked_cells(const Page *page) {
    uint32_t count = 0;
    for (int i = 0; i < HEAP_MARK_WORDS; i++)
        if (page->marks[i]) count += (uint32_t)__builtin_popcountll(page->marks[i]);
    return count;
}

static uint64_t marked_bytes(const Page *page) {
    return (uint64_t)marked_cells(page) *
           (page->kind == PAGE_LARGE ? page_span(page) * HEAP_PAGE_SIZE : page->cell_size);
}

static void poison(Heap *heap, uint32_t index) {
    const Page *page = &heap->pages[index];
    for (uint32_t cell = 0; cell < MAX(page->cell_count, 1u); cell++)
        if (!page_is_marked(page, cell))
            memset(heap->base + page_object(index, page, cell) - HEAP_HEADER_SIZE, POISON,
                   page_object_size(page) + HEAP_HEADER_SIZE);
}

// Frees a page with no survivor, or offers its free cells if there are enough to be worth a visit.
static void settle(Heap *heap, uint32_t index) {
    Page *page = &heap->pages[index];
    uint32_t count = marked_cells(page);
    if (heap->desc.torture) poison(heap, index);
    heap->state.old_bytes += marked_bytes(page);
    if (count == 0) {
        heap_set_used(heap, index, page_span(page), false);
    } else if (page->kind == PAGE_SMALL && count * 8 <= page->cell_count * 7u) {
        page->link = heap->state.spare[page->cell_class];
        heap->state.spare[page->cell_class] = index;
    }
}

static void mark_all(Heap *heap, bool whole) {
    clean_cards(heap, whole);
    heap->root_count = 0;
    ARRAY_EACH (handle, heap->handles)
        if (!(*handle & HEAP_RELEASED)) mark(heap, *handle);
    if (heap->desc.mark_roots) heap->desc.mark_roots(heap->desc.context, heap);
    drain(heap);
}

static void collect_young(Heap *heap) {
    for (uint32_t index = heap->young; index; index = heap->pages[index].link)
        heap->state.old_bytes -= marked_bytes(&heap->pages[index]);
    mark_all(heap, false);
    for (uint32_t index = heap->young, next; index; index = next) {
        next = heap->pages[index].link;
        settle(heap, index);
    }
}

static void collect_whole(Heap *heap) {
    HeapState *state = &heap->state;
    for (uint32_t index = heap->first_page; index < state->top; index++)
        memset(heap->pages[index].marks, 0, sizeof heap->pages[index].marks);
    mark_all(heap, true);
    memset(state->spare, 0, sizeof state->spare);
    state->old_bytes = 0;
    for (uint32_t index = state->top; index-- > heap->first_page;)
        if (heap->pages[index].kind == PAGE_SMALL || heap->pages[index].kind == PAGE_LARGE)
            settle(heap, index);
    state->old_limit = state->old_bytes * 2 + OLD_MARGIN;
    heap->whole_collections++;
}

void heap_pause(Heap *heap) { heap->is_paused = true; }

void heap_resume(Heap *heap) {
    heap->is_paused = false;
    heap_collect(heap, true);
}

void heap_collect(Heap *heap, bool whole) {
    if (heap->is_paused) return;
    if (whole)
        collect_whole(heap);
    else
        collect_young(heap);
    heap->collections++;
    heap_reset_allocation(heap);
    while (heap->state.top > heap->first_page && heap->pages[heap->state.top - 1].kind == PAGE_FREE)
        heap->state.top--;
}

void heap_rest(Heap *heap) {
    // Leave room for the next step to allocate twice what this one did without a collection.
    heap->young_limit = MIN(MAX(YOUNG_LIMIT, heap->bytes_since_rest * 2), heap->desc.limit / 4);
    heap->bytes_since_rest = 0;
    if (heap->young_bytes >= YOUNG_AT_REST)
        heap_collect(heap, heap->state.old_bytes > heap->state.old_limit);
}
