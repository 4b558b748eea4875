// The runtime's work on values of any type: maps, equality, method sets and printing.
#include <inttypes.h>
#include <stdio.h>

#include "base/map_search.h"
#include "base/number.h"
#include "script/vm/runtime.h"
#include "script/vm/vm.h"

bool runtime_make_map(Vm *vm, Slot *slots) {
    const MapShape *shape = &vm_type(vm, (uint32_t)slots[0].bits)->map;
    slots[0] = slot_ref(map_create(vm->heap, shape, (uint64_t)MAX(slots[1].integer, 0)));
    if (!slots[0].ref) return vm_out_of_memory(vm);
    vm_charge(vm, (uint64_t)((const Map *)space_at(vm->space, slots[0].ref))->capacity *
                      shape->entry_size);
    return true;
}

// The commonest keys are sought here, with none of the cost of being ready for a fault.
ALWAYS_INLINE bool has_quick_keys(const MapShape *shape) {
    return shape->key_kind == MAP_KEY_WORD || shape->key_kind == MAP_KEY_STRING;
}

__attribute__((noinline)) static Ref find_string(Vm *vm, const MapShape *shape, Ref map,
                                                 const String *key) {
    vm_charge(vm, key->size);
    return map_find_as(vm->space, shape, MAP_KEY_STRING, map, key, &(ValueFault){0});
}

ALWAYS_INLINE Ref find_quickly(Vm *vm, const MapShape *shape, Ref map, const void *key) {
    if (shape->key_kind == MAP_KEY_STRING) return find_string(vm, shape, map, key);
    return map_find_as(vm->space, shape, MAP_KEY_WORD, map, key, NULL);
}

Ref runtime_find_key(Vm *vm, Ref map, uint32_t type, const void *key) {
    const MapShape *shape = &vm_type(vm, type)->map;
    if (has_quick_keys(shape)) {
        Ref found = find_quickly(vm, shape, map, key);
        return found ? found : HEAP_ZEROS;
    }
    ValueFault fault = {0};
    Ref value = map_find(vm->space, shape, map, key, &fault);
    vm_charge(vm, fault.bytes);
    if (value) return value;
    return value_faulted(fault) ? vm_panic_value_fault(vm, fault, true) : HEAP_ZEROS;
}

Ref runtime_insert_key(Vm *vm, Ref map, uint32_t type, const void *key) {
    const MapShape *shape = &vm_type(vm, type)->map;
    Ref found = has_quick_keys(shape) ? find_quickly(vm, shape, map, key) : 0;
    if (found) return found;
    if (!map) return vm_panic(vm, "assignment to entry in nil map");
    ValueFault fault = {0};
    Ref value = map_insert(vm->heap, shape, map, key, &fault);
    vm_charge(vm, fault.bytes);
    if (value) return value;
    return value_faulted(fault) ? vm_panic_value_fault(vm, fault, true) : vm_out_of_memory(vm);
}

// Room for any value that is not large. Zero-length arrays can add padding between its slots.
typedef struct KeyBytes {
    uint64_t words[SCRIPT_MOST_SLOTS + 1];
} KeyBytes;

static const void *key_of(const Vm *vm, const Slot *slots, KeyBytes *bytes) {
    const ScriptType *key = script_type(vm->space.types[slots[1].bits]->key);
    if (key->is_large) return space_at(vm->space, slots[2].ref);
    if (key->leaf_count == 1 && has_quick_keys(&vm_type(vm, (uint32_t)slots[1].bits)->map))
        return &slots[2];
    if (vm_type(vm, (uint32_t)slots[1].bits)->map.key_kind == MAP_KEY_OTHER) *bytes = (KeyBytes){0};
    slots_store(key, bytes, slots + 2);
    return bytes;
}

bool runtime_map_find(Vm *vm, Slot *slots) {
    KeyBytes bytes;
    slots[0].bits =
        runtime_find_key(vm, slots[0].ref, (uint32_t)slots[1].bits, key_of(vm, slots, &bytes));
    return slots[0].bits != 0;
}

bool runtime_map_insert(Vm *vm, Slot *slots) {
    KeyBytes bytes;
    slots[0].bits =
        runtime_insert_key(vm, slots[0].ref, (uint32_t)slots[1].bits, key_of(vm, slots, &bytes));
    return slots[0].bits != 0;
}

bool runtime_map_delete(Vm *vm, Slot *slots) {
    KeyBytes bytes;
    ValueFault fault = {0};
    map_remove(vm->space, &vm_type(vm, (uint32_t)slots[1].bits)->map, slots[0].ref,
               key_of(vm, slots, &bytes), &fault);
    vm_charge(vm, fault.bytes);
    return !value_faulted(fault) || vm_panic_value_fault(vm, fault, true);
}

static bool compare(Vm *vm, Slot *result, const ReflectType *type, const void *a, const void *b) {
    ValueFault fault = {0};
    result->bits = value_equal(vm->space, type, a, b, &fault);
    vm_charge(vm, type->size + (uint64_t)fault.boxes * BYTES_PER_TICK);
    return !value_faulted(fault) || vm_panic_value_fault(vm, fault, false);
}

bool runtime_equal_interfaces(Vm *vm, Slot *slots) {
    static const ReflectType any = {.kind = REFLECT_INTERFACE, .size = sizeof(Interface)};
    return compare(vm, slots, &any, &slots[0].interface, &slots[1].interface);
}

bool runtime_equal_values(Vm *vm, Slot *slots) {
    return compare(vm, slots, vm->space.types[slots[2].bits], space_at(vm->space, slots[0].ref),
                   space_at(vm->space, slots[1].ref));
}

int64_t runtime_missing_method(const Vm *vm, uint32_t type, uint32_t interface) {
    const ScriptType *wanted = vm_type(vm, interface);
    for (uint32_t i = 0; i < wanted->selector_count; i++)
        if (!vm_type(vm, type)->methods[wanted->selectors[i]]) return wanted->selectors[i];
    return -1;
}

bool runtime_implements(Vm *vm, Slot *slots) {
    slots[0].bits =
        runtime_missing_method(vm, (uint32_t)slots[0].bits, (uint32_t)slots[1].bits) < 0;
    return true;
}

static double infinite_sign(double real) { return copysign(isinf(real) ? 1 : 0, real); }

// Smith's method, with the special cases of C99's annex G, as Go has it.
bool runtime_divide_complex(Vm *vm, Slot *slots) {
    (void)vm;
    double a = slots[0].real, b = slots[1].real, c = slots[2].real, d = slots[3].real;
    bool real_leads = fabs(c) >= fabs(d);
    double ratio = real_leads ? d / c : c / d, scale = real_leads ? c + ratio * d : d + ratio * c;
    double real = (real_leads ? a + b * ratio : a * ratio + b) / scale;
    double imaginary = (real_leads ? b - a * ratio : b * ratio - a) / scale;
    if (isnan(real) && isnan(imaginary)) {
        if (c == 0 && d == 0 && !(isnan(a) && isnan(b))) {
            real = copysign(INFINITY, c) * a;
            imaginary = copysign(INFINITY, c) * b;
        } else if ((isinf(a) || isinf(b)) && isfinite(c) && isfinite(d)) {
            real = INFINITY * (infinite_sign(a) * c + infinite_sign(b) * d);
            imaginary = INFINITY * (infinite_sign(b) * c - infinite_sign(a) * d);
        } else if ((isinf(c) || isinf(d)) && isfinite(a) && isfinite(b)) {
            real = 0 * (a * infinite_sign(c) + b * infinite_sign(d));
            imaginary = 0 * (b * infinite_sign(c) - a * infinite_sign(d));
        }
    }
    slots[0].real = real;
    slots[1].real = imaginary;
    return true;
}

void runtime_describe(const Vm *vm, Interface value, Buffer *out) {
    const ScriptType *type = vm_type(vm, value.type);
    ReflectKind kind = type->reflect.kind;
    if (!value.type || kind > REFLECT_STRING) {
        buffer_format(out, "(%s) %s", value.type ? type->reflect.name : "interface {}",
                      value.data ? "..." : "nil");
        return;
    }
    Slot slots[2];
    slots_load(type, space_at(vm->space, value.data), slots);
    int bits = type->leaves[0].storage == STORAGE_FLOAT32 ? 32 : 64;
    if (kind == REFLECT_BOOL) buffer_string(out, slots[0].bits ? "true" : "false");
    if (kind == REFLECT_INT) buffer_format(out, "%" PRId64, slots[0].integer);
    if (kind == REFLECT_UINT) buffer_format(out, "%" PRIu64, slots[0].bits);
    if (kind == REFLECT_STRING) buffer_text(out, vm_text(vm, slots[0]));
    if (kind == REFLECT_COMPLEX) buffer_byte(out, '(');
    if (kind == REFLECT_FLOAT || kind == REFLECT_COMPLEX)
        number_format(out, slots[0].real, 'g', -1, bits);
    if (kind != REFLECT_COMPLEX) return;
    if (!signbit(slots[1].real)) buffer_byte(out, '+');
    number_format(out, slots[1].real, 'g', -1, bits);
    buffer_string(out, "i)");
}

bool runtime_print(Vm *vm, Slot *slots) {
    const Interface *values = space_at(vm->space, slots[0].ref);
    Buffer *out = &vm->scratch;
    size_t start = out->size;
    for (uint32_t i = 0; i < slots[0].string.size; i++) {
        if (i && slots[1].bits) buffer_byte(out, ' ');
        runtime_describe(vm, values[i], out);
    }
    if (slots[1].bits) buffer_byte(out, '\n');
    fflush(stdout);
    fwrite(out->data + start, 1, out->size - start, stderr);
    out->size = start;
    return true;
}
