// The start of every translation: the words that its functions are written in. An `at` is the
// index of an instruction in Program.code, from which the VM knows the line and the roots.
#pragma once

#include "base/map_search.h"
#include "script/vm/vm.h"

#define OUT_OF_LINE static __attribute__((noinline, unused))
#define RARE OUT_OF_LINE __attribute__((cold))

typedef double LooseReal __attribute__((aligned(4)));

ALWAYS_INLINE double real_of(uint64_t bits) { return (Slot){.bits = bits}.real; }
ALWAYS_INLINE uint64_t bits_of(double real) { return (Slot){.real = real}.bits; }

// Before anything that may collect, panic or spend ticks.
ALWAYS_INLINE const Code *save(Vm *vm, Slot *frame, int64_t ticks, uint32_t at) {
    vm->frame = frame;
    vm->ticks = ticks;
    return vm->code = vm->instructions + at;
}

// A debt of ticks is forgotten: with none left, the next loop or call meets the budget all the
// same.
ALWAYS_INLINE Outcome resume(const Vm *vm, bool succeeded, uint64_t value) {
    return (Outcome){value, succeeded ? MAX(vm->ticks, 0) : -1};
}

// Functions.

#define FUNCTION(name)                                                                \
    Outcome name(Vm *vm, Slot *frame, int64_t ticks, uint64_t first, uint64_t second, \
                 uint64_t third)

OUT_OF_LINE FUNCTION(interpret) {
    return vm->services->interpret(vm, frame, ticks, first, second, third);
}

#define INTERPRET(number) \
    return frame[-1].bits = number, interpret(vm, frame, ticks, first, second, third);
// With no ticks left, it is the interpreter that meets the budget.
#define ENTER(number)                                                          \
    if (UNLIKELY(ticks == 0 || frame >= vm->compiled_limit)) INTERPRET(number) \
    ticks--;
#define METHOD(type, function) \
    case type:                 \
        return function(vm, frame, ticks, (Ref)first, second, third);
#define BEGIN                             \
    uint8_t *const base = vm->space.base; \
    Outcome got;
#define END \
    unwind: \
    return (Outcome){0, -1};
#define END_DEFERRING(epilogue)                       \
    unwind:                                           \
    if (!catches(vm, frame)) return (Outcome){0, -1}; \
    ticks = MAX(vm->ticks, 0);                        \
    goto epilogue;

#define CALL(call)                                \
    {                                             \
        got = call;                               \
        if (UNLIKELY(got.ticks < 0)) goto unwind; \
        ticks = got.ticks;                        \
    }

OUT_OF_LINE Outcome call_native(Vm *vm, Slot *frame, int64_t ticks, uint32_t at, uint32_t native,
                                Slot *slots) {
    uint32_t kept = vm->kept.count;
    save(vm, frame, ticks - NATIVE_TICKS, at);
    bool succeeded = vm->natives[native](vm, slots);
    vm->kept.count = kept;
    return resume(vm, succeeded, slots[0].bits);
}

OUT_OF_LINE Outcome enter_defers(Vm *vm, Slot *frame, int64_t ticks, uint32_t at, Ref results) {
    bool succeeded = vm->services->enter_defers(vm, save(vm, frame, ticks, at), results);
    return resume(vm, succeeded, vm->defer_frames.count - 1);
}

RARE bool catches(Vm *vm, const Slot *frame) {
    return vm->defer_frames.count && ARRAY_LAST(vm->defer_frames).frame == frame &&
           vm->services->unwind(vm);
}

// Checks.

enum { FAIL_NIL, FAIL_DIVISION, FAIL_INDEX, FAIL_BOUND, FAIL_BUDGET, FAIL_KINDS = 8 };

RARE void fail(Vm *vm, Slot *frame, int64_t ticks, uint32_t failure, uint64_t x, uint64_t limit) {
    const Code *code = save(vm, frame, ticks, failure / FAIL_KINDS);
    switch (failure % FAIL_KINDS) {
    case FAIL_NIL: vm->services->fail_nil(vm); break;
    case FAIL_DIVISION: vm->services->fail_division(vm); break;
    case FAIL_INDEX: vm->services->fail_index(vm, (int64_t)x, (uint32_t)limit); break;
    case FAIL_BOUND: vm->services->fail_bound(vm, (int)code->x, (int64_t)x, (int64_t)limit); break;
    default: vm->services->refill(vm); // which faults, since all of the budget is given at once
    }
}

#define CHECK(condition, kind, at, x, limit)                     \
    if (UNLIKELY(!(condition))) {                                \
        fail(vm, frame, ticks, at *FAIL_KINDS + kind, x, limit); \
        goto unwind;                                             \
    }
#define CHECK_INDEX(at, index, length) CHECK(index < length, FAIL_INDEX, at, index, length)
#define LOOP(label, at)                            \
    {                                              \
        CHECK(--ticks >= 0, FAIL_BUDGET, at, 0, 0) \
        goto label;                                \
    }
#define CHARGE(bytes)                        \
    if (UNLIKELY((bytes) >= BYTES_PER_TICK)) \
        ticks = MAX(ticks - (int64_t)((bytes) / BYTES_PER_TICK), 0);

// Memory.

#define AT(Type, ref) (*(Type *)(base + (ref)))
#define DIRTY(ref) base[(int64_t)((ref) >> HEAP_CARD_SHIFT) - HEAP_CARD_DISTANCE] = 1;

enum { LONGEST_INLINE_COPY = 128 };

// A short copy goes by way of registers, which memmove does only for a few sizes.
ALWAYS_INLINE void copy(uint8_t *base, uint64_t to, uint64_t from, uint32_t size, bool dirties) {
    if (size > LONGEST_INLINE_COPY) {
        memmove(base + to, base + from, size);
    } else {
        uint8_t between[LONGEST_INLINE_COPY];
        memcpy(between, base + from, size);
        memcpy(base + to, between, size);
    }
    if (!dirties) return;
    for (uint32_t done = 0; done < size; done += 1 << HEAP_CARD_SHIFT) DIRTY(to + done)
    DIRTY(to + size - 1)
}

#define COPY(to, from, size, dirties)    \
    copy(base, to, from, size, dirties); \
    CHARGE(size)

// The slow path follows it, as a block.
#define TAKE_CELL(cell_class, cell_size, type)                        \
    got.value = vm->heap->runs[cell_class].next;                      \
    if (LIKELY(got.value != vm->heap->runs[cell_class].end)) {        \
        vm->heap->runs[cell_class].next = (Ref)got.value + cell_size; \
        AT(uint32_t, got.value - HEAP_HEADER_SIZE) = type;            \
    } else

OUT_OF_LINE Outcome allocate_slowly(Vm *vm, Slot *frame, int64_t ticks, uint32_t at) {
    const Code *code = save(vm, frame, ticks, at);
    Ref ref = vm->services->allocate(vm, code->x, code->y);
    return resume(vm, ref, ref);
}

// The new array's Ref, with its capacity above it.
OUT_OF_LINE Outcome grow(Vm *vm, Slot *frame, int64_t ticks, uint32_t at, uint64_t slice) {
    uint32_t kept = vm->kept.count, element = save(vm, frame, ticks, at)->x;
    Slot slots[] = {{.bits = slice}, {.bits = slice >> 32}, {.bits = 1}, {.bits = element}};
    bool succeeded = vm->services->reserve(vm, slots);
    vm->kept.count = kept;
    return resume(vm, succeeded, slots[0].ref | slots[1].bits << 32);
}

#define GROW(at)                                \
    CALL(grow(vm, frame, ticks, at, slice))     \
    slice = slice >> 32 << 32 | (Ref)got.value; \
    capacity = got.value >> 32;

// Strings.

ALWAYS_INLINE int64_t compare_strings(const Vm *vm, uint64_t x, uint64_t y) {
    return vm->services->text_compare(vm_text(vm, (Slot){.bits = x}),
                                      vm_text(vm, (Slot){.bits = y}));
}

// The character, and in place of the ticks the index after it.
OUT_OF_LINE Outcome decode_slowly(const Vm *vm, uint64_t string, uint64_t index) {
    Text text = vm_text(vm, (Slot){.bits = string});
    uint32_t character;
    int size = vm->services->utf8_decode((Text){text.data + index, text.size - index}, &character);
    return (Outcome){character, (int64_t)index + size};
}

#define DECODE(string, index)                                              \
    got = (Outcome){AT(uint8_t, (Ref)string + index), (int64_t)index + 1}; \
    if (UNLIKELY(got.value >= 0x80)) got = decode_slowly(vm, string, index);

// Maps.

// The address of the key's value, or 0. Keys of these kinds cannot fault.
#define DEFINE_FIND(kind)                                                                       \
    static inline Ref find_##kind(uint8_t *base, Ref ref, uint64_t key, uint32_t key_size,      \
                                  uint32_t value_offset, uint32_t entry_size) {                 \
        const MapShape shape = {                                                                \
            .key_size = key_size, .value_offset = value_offset, .entry_size = entry_size};      \
        return map_find_as((Space){base}, &shape, MAP_KEY_##kind, ref, &key, &(ValueFault){0}); \
    }
DEFINE_FIND(WORD)
DEFINE_FIND(PLAIN)
DEFINE_FIND(STRING)

OUT_OF_LINE Outcome search_slowly(Vm *vm, Slot *frame, int64_t ticks, uint32_t at, Ref map,
                                  uint64_t key, bool inserts) {
    uint32_t type = save(vm, frame, ticks, at)->x;
    Ref value = (inserts ? vm->services->insert_key : vm->services->find_key)(vm, map, type, &key);
    return resume(vm, value, value);
}

typedef struct Next {
    uint64_t entry, cursor;
} Next;

OUT_OF_LINE Next next_slowly(const Vm *vm, uint32_t type, Ref map, uint64_t cursor, uint32_t end) {
    MapCursor place = {(uint32_t)cursor, (uint32_t)(cursor >> 32)};
    Ref entry = vm->services->map_next(vm->space, &vm_type(vm, type)->map, map, &place, end);
    return (Next){entry, place.next | (uint64_t)place.last_order << 32};
}

// It is quick while the entry that it gave last is where it was, and the one after is no hole.
static inline Next next_entry(const Vm *vm, uint32_t type, uint32_t entry_size, Ref ref,
                              uint64_t cursor, uint64_t end) {
    uint8_t *base = vm->space.base;
    uint32_t at = (uint32_t)cursor;
    if (LIKELY(at && at < AT(Map, ref).used)) {
        Ref next = AT(Map, ref).entries + at * entry_size;
        MapEntry entry = AT(MapEntry, next);
        if (AT(MapEntry, next - entry_size).order == cursor >> 32 && entry.hash &&
            entry.order <= end)
            return (Next){next, (at + 1) | (uint64_t)entry.order << 32};
    }
    return next_slowly(vm, type, ref, cursor, (uint32_t)end);
}
