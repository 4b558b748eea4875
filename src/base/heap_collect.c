// The collector. A collection marks the young objects that the roots and the dirty cards lead to,
// then hands back the empty pages. Free cells need no sweep, since allocation reads the marks.
//
// Old garbage is found by a trace, a slice after each collection. While one is under way, whatever
// a collection sees (roots, changed objects, survivors) counts as reached, so the trace is complete
// when its stack is empty at the end of a collection.
#include "base/heap_pages.h"

enum {
    YOUNG_LIMIT = 4 << 20,     // while a script runs, its temporaries are still alive: wait
    YOUNG_AT_REST = 256 << 10, // at rest they are dead: reuse their memory while it is in cache
    OLD_MARGIN = 1 << 20,
    TRACE_SLICE = 6000, // references followed, besides those that keep up with the survivors
    SCAN_CHUNK = 4096,  // bytes of a large object at a time
    CARDS_PER_PAGE = HEAP_PAGE_SIZE >> HEAP_CARD_SHIFT,
    PREFETCH_DEPTH = 8,
    POISON = 0xDB,
};

typedef enum MarkMode {
    MARK_ONLY,      // set the pages' marks
    MARK_AND_REACH, // the same while a trace is under way
    REACH_ONLY,     // the trace itself, when every object is old
} MarkMode;

ALWAYS_INLINE void mark(Heap *heap, Ref ref, MarkMode mode) {
    uint32_t index = ref >> HEAP_PAGE_SHIFT;
    if (index < heap->first_page) return;
    Page *page = &heap->pages[index];
    if (UNLIKELY(page->kind != PAGE_SMALL)) {
        assert(page->kind != PAGE_FREE);
        if (page->kind == PAGE_LARGE_REST) page = &heap->pages[index = page->link];
    }
    uint32_t cell = page_cell(page, ref);
    uint64_t bit = (uint64_t)1 << cell % 64;
    uint64_t *marks = &page->marks[cell / 64], *reached = &heap->reached[index][cell / 64];
    if (*(mode == MARK_ONLY ? marks : reached) & bit) return;
    bool is_young = mode == MARK_ONLY || (mode == MARK_AND_REACH && !(*marks & bit));
    if (is_young) *marks |= bit;
    if (mode != MARK_ONLY) *reached |= bit;
    GreyStack *stack = is_young ? &heap->grey : &heap->trace;
    if (page->has_references) ARRAY_PUSH(*stack, {page_object(index, page, cell)});
}

static void mark_seen(Heap *heap, Ref ref) {
    if (heap->is_tracing)
        mark(heap, ref, MARK_AND_REACH);
    else
        mark(heap, ref, MARK_ONLY);
}

void heap_mark(Heap *heap, Ref ref) {
    heap->root_count++;
    mark_seen(heap, ref);
}

static inline uint32_t word_at(const Heap *heap, Ref ref) {
    uint32_t word;
    memcpy(&word, heap->base + ref, sizeof word);
    return word;
}

static inline const HeapLayout *layout_of(const Heap *heap, Ref object) {
    return &heap->layouts[word_at(heap, object - HEAP_HEADER_SIZE)];
}

// Scans the references of an object that lie in [from, to), and returns how many there were.
ALWAYS_INLINE uint32_t scan_part(Heap *heap, Ref object, uint32_t size, Ref from, Ref to,
                                 MarkMode mode) {
    const HeapLayout layout = *layout_of(heap, object);
    from = MAX(from, object);
    to = MIN(to, object + size / layout.stride * layout.stride);
    Ref at = from - (from - object) % layout.stride;
    uint32_t low = 0, count = 0;
    for (uint32_t high = layout.count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (at + layout.offsets[middle] < from)
            low = middle + 1;
        else
            high = middle;
    }
    for (; at < to; at += layout.stride, low = 0)
        for (uint32_t i = low; i < layout.count && at + layout.offsets[i] < to; i++, count++)
            mark(heap, word_at(heap, at + layout.offsets[i]), mode);
    return count;
}

ALWAYS_INLINE uint32_t scan(Heap *heap, GreyStack *stack, Grey grey, MarkMode mode) {
    const Page *page = &heap->pages[grey.object >> HEAP_PAGE_SHIFT];
    uint32_t size = page_object_size(page), count = 0;
    if (UNLIKELY(page->kind == PAGE_LARGE)) {
        Ref from = grey.object + grey.done;
        if (size - grey.done > SCAN_CHUNK)
            ARRAY_PUSH(*stack, {grey.object, grey.done + SCAN_CHUNK});
        return scan_part(heap, grey.object, size, from, from + SCAN_CHUNK, mode) + 1;
    }
    const HeapLayout layout = *layout_of(heap, grey.object);
    for (Ref at = grey.object; at + layout.stride <= grey.object + size; at += layout.stride)
        for (uint32_t i = 0; i < layout.count; i++, count++)
            mark(heap, word_at(heap, at + layout.offsets[i]), mode);
    return count;
}

// Scans until the stack is empty or about `most` references were followed, and returns how many.
// Objects wait in a short queue between being prefetched and being scanned.
ALWAYS_INLINE uint64_t drain(Heap *heap, GreyStack *stack, uint64_t most, MarkMode mode) {
    Grey queue[PREFETCH_DEPTH];
    uint64_t work = 0;
    for (uint32_t head = 0, tail = 0;;) {
        while (tail - head < PREFETCH_DEPTH && stack->count && work < most) {
            Grey grey = queue[tail++ % PREFETCH_DEPTH] = stack->items[--stack->count];
            __builtin_prefetch(heap->base + grey.object - HEAP_HEADER_SIZE);
        }
        if (head == tail) return work;
        work += scan(heap, stack, queue[head++ % PREFETCH_DEPTH], mode);
    }
}

static void scan_changed(Heap *heap, Ref object, uint32_t size, Ref from, Ref to) {
    if (heap->is_tracing)
        scan_part(heap, object, size, from, to, MARK_AND_REACH);
    else
        scan_part(heap, object, size, from, to, MARK_ONLY);
}

// Finds the references that the old objects on this page were given.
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
            scan_changed(heap, page_object(index, page, 0), page->large_size, from, to);
            continue;
        }
        uint32_t last = MIN(page_cell(page, to - 1), page->cell_count - 1u);
        for (uint32_t cell = card ? page_cell(page, from) : 0; cell <= last; cell++)
            if (page_is_marked(page, cell))
                ARRAY_PUSH(heap->grey, {page_object(index, page, cell)});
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

static uint32_t marked_cells(const Page *page) {
    uint32_t count = 0;
    for (int i = 0; i < HEAP_MARK_WORDS; i++)
        if (page->marks[i]) count += (uint32_t)__builtin_popcountll(page->marks[i]);
    return count;
}

static uint64_t bytes_in(const Page *page, uint32_t cells) {
    return (uint64_t)cells *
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
    heap->state.old_bytes += bytes_in(page, count);
    if (count == 0) {
        heap_set_used(heap, index, page_span(page), false);
    } else if (page->kind == PAGE_SMALL && count * 8 <= page->cell_count * 7u) {
        page->link = heap->state.spare[page->cell_class];
        heap->state.spare[page->cell_class] = index;
    }
}

static void settle_all(Heap *heap) {
    HeapState *state = &heap->state;
    memset(state->spare, 0, sizeof state->spare);
    state->old_bytes = 0;
    for (uint32_t index = state->top; index-- > heap->first_page;)
        if (heap->pages[index].kind == PAGE_SMALL || heap->pages[index].kind == PAGE_LARGE)
            settle(heap, index);
    state->old_limit = state->old_bytes * 2 + OLD_MARGIN;
    heap->is_tracing = false;
    heap->whole_collections++;
}

static void mark_from_roots(Heap *heap, bool whole) {
    clean_cards(heap, whole);
    heap->root_count = 0;
    ARRAY_EACH (handle, heap->handles)
        if (!(*handle & HEAP_RELEASED)) mark_seen(heap, *handle);
    if (heap->desc.mark_roots) heap->desc.mark_roots(heap->desc.context, heap);
    if (heap->is_tracing)
        drain(heap, &heap->grey, UINT64_MAX, MARK_AND_REACH);
    else
        drain(heap, &heap->grey, UINT64_MAX, MARK_ONLY);
}

static void start_trace(Heap *heap) {
    memset(heap->reached, 0, heap->first_untouched * sizeof(PageMarks));
    heap->trace.count = 0;
    heap->is_tracing = true;
}

// The more survives, the faster the heap grows, and so the sooner the trace must end.
static void continue_trace(Heap *heap, uint64_t survived_bytes) {
    drain(heap, &heap->trace,
          heap->desc.torture ? 1 + heap->collections % 64 : TRACE_SLICE + survived_bytes / 4,
          REACH_ONLY);
    if (heap->trace.count) return;
    for (uint32_t index = heap->first_page; index < heap->state.top; index++)
        memcpy(heap->pages[index].marks, heap->reached[index], sizeof(PageMarks));
    settle_all(heap);
}

static void collect_young(Heap *heap) {
    HeapState *state = &heap->state;
    uint64_t bytes_before = state->old_bytes;
    if (!heap->is_tracing && (state->old_bytes > state->old_limit || heap->desc.torture))
        start_trace(heap);
    for (uint32_t index = heap->young; index; index = heap->pages[index].link)
        state->old_bytes -= bytes_in(&heap->pages[index], marked_cells(&heap->pages[index]));
    mark_from_roots(heap, false);
    for (uint32_t index = heap->young, next; index; index = next) {
        next = heap->pages[index].link;
        settle(heap, index);
    }
    if (heap->is_tracing) continue_trace(heap, state->old_bytes - bytes_before);
}

static void collect_whole(Heap *heap) {
    heap->is_tracing = false;
    for (uint32_t index = heap->first_page; index < heap->state.top; index++)
        memset(heap->pages[index].marks, 0, sizeof(PageMarks));
    mark_from_roots(heap, true);
    settle_all(heap);
}

void heap_pause(Heap *heap) { heap->is_paused = true; }

void heap_resume(Heap *heap) {
    heap->is_paused = false;
    heap_collect(heap, true);
}

void heap_collect(Heap *heap, bool whole) {
    HeapState *state = &heap->state;
    if (heap->is_paused) return;
    // A restore abandons the trace, so constant restores could put it off for ever.
    if (whole || (!heap->is_tracing && state->old_bytes > 4 * state->old_limit + 8 * YOUNG_LIMIT))
        collect_whole(heap);
    else
        collect_young(heap);
    heap->collections++;
    heap_reset_allocation(heap);
    while (state->top > heap->first_page && heap->pages[state->top - 1].kind == PAGE_FREE)
        state->top--;
}

void heap_rest(Heap *heap) {
    // Leave room for the next step to allocate twice what this one did without a collection.
    heap->young_limit = MIN(MAX(YOUNG_LIMIT, heap->bytes_since_rest * 2), heap->desc.limit / 4);
    heap->bytes_since_rest = 0;
    if (heap->young_bytes >= YOUNG_AT_REST || heap->is_tracing) heap_collect(heap, false);
}
