// Making, growing and copying slices. Capacities grow as the Go toolchain's do on the heap, because
// whether an append shares its array is something programs can see.
#include "script/vm/runtime.h"
#include "script/vm/vm.h"

enum { GO_PAGE = 8192, GO_HEADER = 8, GO_LARGEST_HEADERLESS = 512, GO_DOUBLES_BELOW = 256 };

static const uint16_t go_sizes[] = {
    0,     8,     16,    24,    32,    48,    64,    80,    96,    112,   128,   144,  160,   176,
    192,   208,   224,   240,   256,   288,   320,   352,   384,   416,   448,   480,  512,   576,
    640,   704,   768,   896,   1024,  1152,  1280,  1408,  1536,  1792,  2048,  2304, 2688,  3072,
    3200,  3456,  4096,  4864,  5376,  6144,  6528,  6784,  6912,  8192,  9472,  9728, 10240, 10880,
    12288, 13568, 14336, 16384, 18432, 19072, 20480, 21760, 24576, 27264, 28672, 32768};

uint64_t runtime_round_capacity(const Vm *vm, uint32_t element, uint64_t count) {
    const ScriptType *type = vm_type(vm, element);
    uint64_t size = count * type->go_size;
    if (size == 0) return count;
    if (size + GO_HEADER > go_sizes[COUNT_OF(go_sizes) - 1])
        return align_up(size, GO_PAGE) / type->go_size;
    uint32_t header = type->has_references && size > GO_LARGEST_HEADERLESS ? GO_HEADER : 0;
    const uint16_t *fit = go_sizes;
    while (*fit < size + header) fit++;
    return (*fit - header) / type->go_size;
}

bool runtime_make_slice(Vm *vm, Slot *slots) {
    uint32_t element = (uint32_t)slots[0].bits;
    uint64_t length = slots[1].bits, capacity = slots[2].bits;
    // Go refuses what no machine could hold with a panic that can be recovered.
    uint64_t most = ((uint64_t)1 << 48) / MAX(vm_type(vm, element)->go_size, 1);
    if (length > most) return vm_panic(vm, "runtime error: makeslice: len out of range");
    if (capacity > most || capacity < length)
        return vm_panic(vm, "runtime error: makeslice: cap out of range");
    if (capacity > UINT32_MAX) return vm_out_of_memory(vm);
    slots[0].string = (String){vm_new(vm, element, capacity), (uint32_t)length};
    slots[1].bits = capacity;
    return slots[0].ref != 0;
}

static void move_elements(Vm *vm, Ref to, Ref from, uint32_t count, const ScriptType *element) {
    uint32_t size = count * element->reflect.size;
    memmove(space_at(vm->space, to), space_at(vm->space, from), size);
    if (element->has_references) heap_touch(vm->heap, to, size);
    vm_charge(vm, size);
}

bool runtime_reserve(Vm *vm, Slot *slots) {
    uint64_t capacity = slots[1].bits, needed = slots[0].string.size + slots[2].bits;
    uint32_t element = (uint32_t)slots[3].bits;
    if (needed <= capacity) return true;
    if (needed > 2 * capacity || vm_type(vm, element)->go_size == 0)
        capacity = needed;
    else if (capacity < GO_DOUBLES_BELOW)
        capacity *= 2;
    while (capacity < needed) capacity += (capacity + 3 * (uint64_t)GO_DOUBLES_BELOW) / 4;
    capacity = runtime_round_capacity(vm, element, capacity);
    Ref data = capacity > UINT32_MAX ? vm_out_of_memory(vm) : vm_new(vm, element, capacity);
    if (!data) return false;
    // The new array is young, so the copy needs no barrier.
    memcpy(space_at(vm->space, data), space_at(vm->space, slots[0].ref),
           (size_t)slots[0].string.size * vm->space.types[element]->size);
    slots[0].string.data = data;
    slots[1].bits = capacity;
    return true;
}

bool runtime_append(Vm *vm, Slot *slots) {
    String extra = slots[2].string, *slice = &slots[0].string;
    const ScriptType *element = vm_type(vm, (uint32_t)slots[3].bits);
    slots[2].bits = extra.size;
    if (!runtime_reserve(vm, slots)) return false;
    move_elements(vm, slice->data + slice->size * element->reflect.size, extra.data, extra.size,
                  element);
    slots[0].bits += (uint64_t)extra.size << 32;
    return true;
}

bool runtime_copy(Vm *vm, Slot *slots) {
    uint32_t count = MIN(slots[0].string.size, slots[1].string.size);
    move_elements(vm, slots[0].ref, slots[1].ref, count, vm_type(vm, (uint32_t)slots[2].bits));
    slots[0].bits = count;
    return true;
}

bool runtime_clear(Vm *vm, Slot *slots) {
    const ScriptType *type = vm_type(vm, (uint32_t)slots[1].bits);
    if (type->reflect.kind == REFLECT_MAP) {
        const Map *map = space_at(vm->space, slots[0].ref);
        if (map->used) vm_charge(vm, (uint64_t)map->capacity * type->map.entry_size);
        map_clear(vm->space, &type->map, slots[0].ref);
        return true;
    }
    size_t size = (size_t)slots[0].string.size * type->reflect.element->size;
    memset(space_at(vm->space, slots[0].ref), 0, size);
    vm_charge(vm, size);
    return true;
}
