// Making a heap, allocating from it, and handles. heap_pages.h describes the layout.
#include "base/heap_pages.h"

enum { EAGER_LAYOUT_SIZE = 4096 };

static const uint16_t cell_sizes[HEAP_SIZE_COUNT] = {
    16,  24,  32,  40,  48,  56,  64,  72,  80,  88,  96,   104,  112,  120,  128,  144,  160,
    176, 192, 224, 264, 320, 392, 448, 544, 680, 816, 1016, 1168, 1360, 1632, 2040, 2728, 4088};

const ReflectType heap_byte_type = {
    .kind = REFLECT_UINT, .name = "uint8", .size = 1, .alignment = 1};

int heap_class(uint64_t size, bool has_references) {
    size += HEAP_HEADER_SIZE;
    if (size > cell_sizes[HEAP_SIZE_COUNT - 1]) return -1;
    int index = size <= 16 ? 0 : (int)MIN((size - 9) / 8, 14);
    while (cell_sizes[index] < size) index++;
    return index * 2 + has_references;
}

uint32_t heap_cell_size(int cell_class) { return cell_sizes[cell_class / 2]; }

bool reflect_has_references(const ReflectType *type) {
    if (type->size == 0) return false;
    if (type->kind == REFLECT_ARRAY) return reflect_has_references(type->element);
    if (type->kind != REFLECT_STRUCT) return type->kind >= REFLECT_STRING;
    for (uint32_t i = 0; i < type->field_count; i++)
        if (reflect_has_references(type->fields[i].type)) return true;
    return false;
}

// Counts the references in a value and, given `offsets`, lists them.
static uint32_t list_references(const ReflectType *type, uint32_t at, uint32_t *offsets) {
    uint32_t count = 0;
    if (type->size == 0) return 0;
    if (type->kind == REFLECT_STRUCT) {
        for (uint32_t i = 0; i < type->field_count; i++) {
            const ReflectField *field = &type->fields[i];
            count +=
                list_references(field->type, at + field->offset, offsets ? offsets + count : 0);
        }
    } else if (type->kind == REFLECT_ARRAY) {
        uint32_t each = list_references(type->element, at, offsets);
        count = each * type->length;
        for (uint32_t i = each; offsets && i < count; i++)
            offsets[i] = offsets[i - each] + type->element->size;
    } else if (type->kind >= REFLECT_STRING) {
        if (offsets) *offsets = at;
        count = 1;
    }
    return count;
}

const HeapLayout *heap_layout(Heap *heap, uint32_t index) {
    HeapLayout *layout = &heap->layouts[index];
    if (layout->offsets) return layout;
    const ReflectType *type = heap->desc.types[index];
    layout->size = type->size;
    while (type->kind == REFLECT_ARRAY) type = type->element;
    layout->stride = type->size;
    layout->count = layout->size ? list_references(type, 0, NULL) : 0;
    uint32_t *offsets = ARENA_ARRAY(&heap->arena, uint32_t, layout->count + 1);
    if (layout->count) list_references(type, 0, offsets);
    layout->offsets = offsets;
    return layout;
}

Heap *heap_create(const HeapDesc *desc, Error *error) {
    uint32_t limit = desc->limit ? MIN(desc->limit, HEAP_LARGEST_LIMIT) : HEAP_DEFAULT_LIMIT;
    if (HEAP_STATIC_START + desc->statics.size + HEAP_PAGE_SIZE >= limit) {
        error_set(error, "the program's constants do not fit in a heap of %u bytes", limit);
        return NULL;
    }
    uint8_t *block = memory_reserve((size_t)HEAP_CARD_DISTANCE + limit);
    if (!block) {
        error_set(error, "cannot reserve %u MB of memory for the heap", limit >> 20);
        return NULL;
    }
    Heap *heap = memory_allocate(sizeof *heap);
    heap->desc = *desc;
    heap->desc.limit = limit;
    heap->base = block + HEAP_CARD_DISTANCE;
    if (!MEMORY_RESERVES_ZEROS) { // the rest is zeroed as it is handed out
        memset(block, 0, limit >> HEAP_CARD_SHIFT);
        memset(heap->base, 0, HEAP_STATIC_START + desc->statics.size + HEAP_PAGE_SIZE);
    }
    if (desc->statics.size)
        memcpy(heap->base + HEAP_STATIC_START, desc->statics.data, desc->statics.size);
    heap->first_page = (uint32_t)((HEAP_STATIC_START + desc->statics.size) >> HEAP_PAGE_SHIFT) + 1;
    heap->page_limit = limit >> HEAP_PAGE_SHIFT;
    heap->pages = memory_allocate(heap->page_limit * sizeof(Page));
    heap->used = memory_allocate((heap->page_limit / 64 + 1) * sizeof(uint64_t));
    heap->lowest_free = heap->first_page;
    heap->first_untouched = MEMORY_RESERVES_ZEROS ? heap->first_page : heap->page_limit;
    heap->state = (HeapState){.identity = desc->identity, .top = heap->first_page};
    heap->layouts = ARENA_ARRAY(&heap->arena, HeapLayout, desc->type_count);
    for (uint32_t i = 0; i < desc->type_count; i++)
        if (desc->types[i]->size <= EAGER_LAYOUT_SIZE) heap_layout(heap, i);
    heap->reached = memory_allocate(heap->page_limit * sizeof(PageMarks));
    ARRAY_RESERVE(heap->grey, 16384);
    ARRAY_RESERVE(heap->trace, 16384);
    ARRAY_RESERVE(heap->handles, 64);
    ARRAY_PUSH(heap->handles, 0);
    heap_rest(heap);
    return heap;
}

void heap_destroy(Heap *heap) {
    if (!heap) return;
    memory_release(heap->base - HEAP_CARD_DISTANCE, (size_t)HEAP_CARD_DISTANCE + heap->desc.limit);
    memory_free(heap->pages);
    memory_free(heap->used);
    ARRAY_FREE(heap->handles);
    memory_free(heap->reached);
    ARRAY_FREE(heap->grey);
    ARRAY_FREE(heap->trace);
    arena_free(&heap->arena);
    memory_free(heap);
}

Space heap_space(const Heap *heap) { return (Space){heap->base, heap->desc.types}; }

bool heap_is_static(const Heap *heap, Ref ref) { return ref >> HEAP_PAGE_SHIFT < heap->first_page; }

HeapStatistics heap_statistics(const Heap *heap) {
    return (HeapStatistics){
        .limit = heap->desc.limit,
        .surviving_bytes = heap->state.old_bytes,
        .page_bytes = (uint64_t)(heap->state.top - heap->first_page) << HEAP_PAGE_SHIFT,
        .collections = heap->collections,
        .whole_collections = heap->whole_collections,
    };
}

void heap_set_used(Heap *heap, uint32_t first, uint32_t count, bool used) {
    for (uint32_t index = first; index < first + count; index++) {
        uint64_t bit = (uint64_t)1 << index % 64;
        heap->used[index / 64] =
            used ? heap->used[index / 64] | bit : heap->used[index / 64] & ~bit;
        if (!used) heap->pages[index].kind = PAGE_FREE;
    }
    if (!used) heap->lowest_free = MIN(heap->lowest_free, first);
}

// The first bit from `from` that equals `value`; `end` if there is none before it.
static uint32_t find_bit(const uint64_t *words, uint32_t from, uint32_t end, bool value) {
    while (from < end) {
        uint64_t word = (value ? words[from / 64] : ~words[from / 64]) >> from % 64;
        if (word) return MIN(from + (uint32_t)__builtin_ctzll(word), end);
        from = (from | 63) + 1;
    }
    return end;
}

// The lowest run of free pages, so that the heap and its snapshots stay compact; 0 if none.
static uint32_t take_pages(Heap *heap, uint32_t count) {
    uint32_t limit = heap->page_limit;
    uint32_t first = heap->lowest_free = find_bit(heap->used, heap->lowest_free, limit, false);
    while (first + count <= limit) {
        uint32_t end = find_bit(heap->used, first, first + count, true);
        if (end == first + count) {
            heap_set_used(heap, first, count, true);
            heap->state.top = MAX(heap->state.top, end);
            return first;
        }
        first = find_bit(heap->used, end, limit, false);
    }
    return 0;
}

// Zeroes memory about to be handed out, and counts it.
static void prepare(Heap *heap, Ref start, uint32_t size) {
    Ref untouched = heap->first_untouched << HEAP_PAGE_SHIFT;
    if (start < untouched) memset(heap->base + start, 0, MIN(size, untouched - start));
    heap->first_untouched = MAX(heap->first_untouched, heap->state.top);
    heap->young_bytes += size;
    heap->bytes_since_rest += size;
}

static void make_young(Heap *heap, uint32_t index) {
    heap->pages[index].link = heap->young;
    heap->young = index;
}

static uint32_t take_small_page(Heap *heap, int cell_class) {
    uint32_t index = heap->state.spare[cell_class], size = heap_cell_size(cell_class);
    if (index) {
        heap->state.spare[cell_class] = heap->pages[index].link;
    } else {
        index = take_pages(heap, 1);
        if (!index) return 0;
        heap->pages[index] = (Page){
            .kind = PAGE_SMALL,
            .cell_class = (uint8_t)cell_class,
            .has_references = cell_class & 1,
            .cell_size = (uint16_t)size,
            .cell_count = (uint16_t)((HEAP_PAGE_SIZE - HEAP_PAGE_MARGIN) / size),
            .reciprocal = (uint32_t)((((uint64_t)1 << 32) + size - 1) / size),
        };
    }
    make_young(heap, index);
    return index;
}

static bool find_run(Heap *heap, int cell_class) {
    uint32_t index = heap->places[cell_class].page, from = heap->places[cell_class].cell;
    for (;; from = 0) {
        const Page *page = &heap->pages[index];
        uint32_t first = find_bit(page->marks, from, page->cell_count, false);
        if (first < page->cell_count) {
            // Under torture a run is one cell, so that every allocation comes back here.
            uint32_t end = heap->desc.torture
                               ? first + 1
                               : find_bit(page->marks, first, page->cell_count, true);
            CellRun run = {page_object(index, page, first), page_object(index, page, end)};
            prepare(heap, run.next - HEAP_HEADER_SIZE, run.end - run.next);
            heap->runs[cell_class] = run;
            heap->places[cell_class].page = index;
            heap->places[cell_class].cell = end;
            return true;
        }
        index = take_small_page(heap, cell_class);
        if (!index) return false;
    }
}

static Ref take_large(Heap *heap, uint32_t type, uint32_t size, bool has_references) {
    Page head = {.kind = PAGE_LARGE, .has_references = has_references, .large_size = size};
    uint32_t span = page_span(&head), index = take_pages(heap, span);
    if (!index) return 0;
    heap->pages[index] = head;
    for (uint32_t i = 1; i < span; i++)
        heap->pages[index + i] = (Page){.kind = PAGE_LARGE_REST, .link = index};
    make_young(heap, index);
    Ref ref = page_object(index, &head, 0);
    prepare(heap, ref, size);
    memcpy(heap->base + ref - HEAP_HEADER_SIZE, &type, sizeof type);
    return ref;
}

static Ref take(Heap *heap, uint32_t type, uint32_t size, int cell_class, bool has_references) {
    if (cell_class < 0) return take_large(heap, type, size, has_references);
    if (!find_run(heap, cell_class)) return 0;
    return heap_take_cell(heap, heap->base, (uint32_t)cell_class, heap_cell_size(cell_class), type);
}

Ref heap_allocate(Heap *heap, uint32_t type, uint64_t count) {
    const HeapLayout *layout = &heap->layouts[type];
    if (!layout->offsets) {
        if (heap->desc.types[type]->size > heap->desc.limit) return 0;
        heap_layout(heap, type);
    }
    if (layout->size == 0 || count == 0) return HEAP_ZEROS;
    if (count > heap->desc.limit || count * layout->size > heap->desc.limit) return 0;
    uint32_t size = (uint32_t)count * layout->size;
    bool has_references = layout->count > 0;
    int cell_class = heap_class(size, has_references);
    Ref ref = cell_class < 0 ? 0
                             : heap_take_cell(heap, heap->base, (uint32_t)cell_class,
                                              heap_cell_size(cell_class), type);
    if (ref) return ref;

    if (heap->desc.torture || heap->young_bytes >= heap->young_limit + heap->root_count * 64)
        heap_collect(heap, false);
    ref = take(heap, type, size, cell_class, has_references);
    if (ref) return ref;
    heap_collect(heap, true);
    // With so little to gain, going on would mean a whole collection every few allocations.
    if (heap->state.old_bytes > heap->desc.limit - heap->desc.limit / 16) return 0;
    return take(heap, type, size, cell_class, has_references);
}

void heap_reset_allocation(Heap *heap) {
    memset(heap->runs, 0, sizeof heap->runs);
    memset(heap->places, 0, sizeof heap->places);
    heap->young = 0;
    heap->young_bytes = 0;
}

void heap_touch(Heap *heap, Ref ref, uint32_t size) {
    if (size == 0) return;
    uint32_t first = ref >> HEAP_CARD_SHIFT, last = (ref + size - 1) >> HEAP_CARD_SHIFT;
    memset(heap->base - HEAP_CARD_DISTANCE + first, 1, last - first + 1);
}

HeapObject heap_object(const Heap *heap, Ref ref) {
    uint32_t index = ref >> HEAP_PAGE_SHIFT;
    if (heap->pages[index].kind == PAGE_LARGE_REST) index = heap->pages[index].link;
    const Page *page = &heap->pages[index];
    assert(page->kind != PAGE_FREE);
    HeapObject object = {.start = page_object(index, page, page_cell(page, ref))};
    memcpy(&object.type, heap->base + object.start - HEAP_HEADER_SIZE, sizeof object.type);
    object.count = page_object_size(page) / heap->desc.types[object.type]->size;
    return object;
}

Handle heap_hold(Heap *heap, Ref ref) {
    Handle handle = heap->state.released;
    if (!handle) {
        ARRAY_PUSH(heap->handles, ref);
        return heap->handles.count - 1;
    }
    heap->state.released = heap->handles.items[handle] & ~HEAP_RELEASED;
    heap->handles.items[handle] = ref;
    return handle;
}

Ref heap_held(const Heap *heap, Handle handle) {
    assert(handle < heap->handles.count && !(heap->handles.items[handle] & HEAP_RELEASED));
    return heap->handles.items[handle];
}

void heap_release(Heap *heap, Handle handle) {
    if (handle == 0) return;
    heap->handles.items[handle] = HEAP_RELEASED | heap->state.released;
    heap->state.released = handle;
}
