// The natives of packages sort and slices.
#include <math.h>

#include "script/natives/natives.h"

// An int, a float64 or a string. A string is aligned to only four bytes.
typedef uint64_t Item __attribute__((aligned(4)));

typedef struct Sorter {
    Space space;
    ReflectKind kind;
} Sorter;

#define INLINED static inline __attribute__((always_inline))

INLINED bool is_less(Sorter sorter, uint64_t a, uint64_t b) {
    Slot x = {.bits = a}, y = {.bits = b};
    if (sorter.kind == REFLECT_INT) return x.integer < y.integer;
    if (sorter.kind == REFLECT_FLOAT) return x.real < y.real;
    return text_compare(space_text(sorter.space, x.string), space_text(sorter.space, y.string)) < 0;
}

INLINED void exchange(Item *a, Item *b) {
    uint64_t kept = *a;
    *a = *b;
    *b = kept;
}

static void heap_sort(Sorter sorter, Item *items, size_t count) {
    for (size_t unbuilt = count / 2; count > 1;) {
        size_t parent = unbuilt ? --unbuilt : (exchange(items, items + --count), 0);
        for (size_t child; (child = 2 * parent + 1) < count; parent = child) {
            child += child + 1 < count && is_less(sorter, items[child], items[child + 1]);
            if (!is_less(sorter, items[parent], items[child])) break;
            exchange(items + parent, items + child);
        }
    }
}

// Hoare's partition around a median of three. Returns the size of the lower part.
INLINED size_t partition(Sorter sorter, Item *items, size_t count) {
    Item *low = items, *middle = items + count / 2, *high = items + count - 1;
    if (is_less(sorter, *middle, *low)) exchange(middle, low);
    if (is_less(sorter, *high, *middle)) exchange(high, middle);
    if (is_less(sorter, *middle, *low)) exchange(middle, low);
    for (uint64_t pivot = *middle;; exchange(low, high)) {
        while (is_less(sorter, *++low, pivot)) continue;
        while (is_less(sorter, pivot, *--high)) continue;
        if (low >= high) return (size_t)(low - items);
    }
}

// Quicksort, which gives a range over to heapsort once it has been split too often.
INLINED void sort_items(Sorter sorter, Item *all, size_t total) {
    enum { MOST_SPLITS = 64, SHORT = 16 };
    struct Range {
        Item *items;
        size_t count;
        int splits;
    } waiting[MOST_SPLITS + 1] = {{all, total, 0}};
    for (int count = 1; count;) {
        struct Range range = waiting[--count];
        while (range.count > SHORT && range.splits++ < MOST_SPLITS) {
            size_t lower = partition(sorter, range.items, range.count);
            waiting[count++] =
                (struct Range){range.items + lower, range.count - lower, range.splits};
            range.count = lower;
        }
        if (range.count > SHORT) heap_sort(sorter, range.items, range.count);
        for (size_t i = 1; i < range.count; i++) {
            uint64_t item = range.items[i];
            size_t to = i;
            for (; to && is_less(sorter, item, range.items[to - 1]); to--)
                range.items[to] = range.items[to - 1];
            range.items[to] = item;
        }
    }
}

// The element type of the slice in an interface; NULL if it holds something else.
static const ReflectType *open_slice(const Vm *vm, Interface value, Slice *slice) {
    const ReflectType *type = vm->space.types[value.type];
    if (type->kind != REFLECT_SLICE) return NULL;
    memcpy(slice, space_at(vm->space, value.data), sizeof *slice);
    return type->element;
}

// It declines where equal items could be told apart, since their order must then be Go's.
static bool sort_plain(Vm *vm, Slot *slots) {
    Slice slice = {0};
    const ReflectType *element = open_slice(vm, slots[0].interface, &slice);
    Item *items = space_at(vm->space, slice.data);
    slots[0].bits = false;
    if (!element || element->size != sizeof(Item) || element->kind == REFLECT_UINT) return true;
    for (uint32_t i = 0; element->kind == REFLECT_FLOAT && i < slice.count; i++)
        if (isnan((Slot){.bits = items[i]}.real) || items[i] == (uint64_t)1 << 63) return true;
    if (element->kind == REFLECT_INT) {
        sort_items((Sorter){vm->space, REFLECT_INT}, items, slice.count);
    } else if (element->kind == REFLECT_FLOAT) {
        sort_items((Sorter){vm->space, REFLECT_FLOAT}, items, slice.count);
    } else if (slice.count) {
        // Comparisons may read every string many times over, so that is paid for first.
        for (uint32_t i = 0; i < slice.count; i++)
            vm_charge(vm, (Slot){.bits = items[i]}.string.size);
        if (vm->ticks < 0 && !vm_refill(vm)) return false;
        sort_items((Sorter){vm->space, REFLECT_STRING}, items, slice.count);
        heap_touch(vm->heap, slice.data, slice.count * (uint32_t)sizeof(Item));
    }
    vm->ticks -= (int64_t)slice.count * (32 - __builtin_clz(slice.count | 1));
    slots[0].bits = true;
    return true;
}

static bool slice_length(Vm *vm, Slot *slots) {
    Slice slice;
    if (!open_slice(vm, slots[0].interface, &slice))
        return vm_panic(vm, "sort: the first argument is %s, not a slice",
                        slots[0].bits ? vm->space.types[slots[0].interface.type]->name : "nil");
    slots[0].bits = slice.count;
    return true;
}

// The indexes are in range.
static bool swap_elements(Vm *vm, Slot *slots) {
    Slice slice = {0};
    const ScriptType *element = script_type(open_slice(vm, slots[0].interface, &slice));
    uint32_t size = element->reflect.size, at = 0;
    Ref first = slice.data + (Ref)slots[1].bits * size,
        second = slice.data + (Ref)slots[2].bits * size;
    uint8_t *a = space_at(vm->space, first), *b = space_at(vm->space, second);
    for (; element->reflect.alignment >= 4 && size - at >= sizeof(Item); at += sizeof(Item))
        exchange((Item *)(a + at), (Item *)(b + at));
    for (; at < size; at++) {
        uint8_t kept = a[at];
        a[at] = b[at];
        b[at] = kept;
    }
    vm_charge(vm, size);
    if (!element->has_references) return true;
    heap_touch(vm->heap, first, size);
    heap_touch(vm->heap, second, size);
    return true;
}

const Native sort_natives[] = {
    {"internal/order.sortPlain", sort_plain},
    {"sort.length", slice_length},
    {"sort.swap", swap_elements},
    {0},
};
