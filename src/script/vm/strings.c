// Making strings, and converting between them and slices.
#include "script/vm/runtime.h"
#include "script/vm/vm.h"

bool runtime_join(Vm *vm, Slot *slots) {
    const Slot *parts = slots + 1;
    uint64_t count = slots[0].bits, size = 0;
    Slot last = {0};
    for (uint64_t i = 0; i < count; i++) {
        size += parts[i].string.size;
        if (parts[i].string.size) last = parts[i];
    }
    slots[0] = last;
    if (size == last.string.size) return true;
    Ref data = vm_new(vm, HEAP_TYPE_BYTE, size);
    if (!data) return false;
    slots[0].string = (String){data, (uint32_t)size};
    for (uint64_t i = 0; i < count; data += parts[i++].string.size)
        memcpy(space_at(vm->space, data), space_at(vm->space, parts[i].ref), parts[i].string.size);
    return true;
}

bool runtime_string_from_character(Vm *vm, Slot *slots) {
    char bytes[4];
    int size = utf8_encode((uint32_t)MIN(slots[0].bits, UINT32_MAX), bytes);
    return vm_new_string(vm, (Text){bytes, (size_t)size}, slots);
}

bool runtime_string_from_bytes(Vm *vm, Slot *slots) {
    return vm_new_string(vm, vm_text(vm, slots[0]), slots);
}

bool runtime_string_from_runes(Vm *vm, Slot *slots) {
    const uint32_t *runes = space_at(vm->space, slots[0].ref);
    uint32_t count = slots[0].string.size;
    uint64_t size = 0;
    char bytes[4];
    for (uint32_t i = 0; i < count; i++) size += (uint64_t)utf8_encode(runes[i], bytes);
    Ref data = vm_new(vm, HEAP_TYPE_BYTE, size);
    if (!data) return false;
    slots[0].string = (String){data, (uint32_t)size};
    for (uint32_t i = 0; i < count; i++)
        data += (Ref)utf8_encode(runes[i], space_at(vm->space, data));
    return true;
}

static void *new_slice(Vm *vm, Slot *slots, uint32_t count) {
    uint32_t element = (uint32_t)slots[1].bits;
    slots[1].bits = runtime_round_capacity(vm, element, count);
    slots[0].string = (String){vm_new(vm, element, slots[1].bits), count};
    return slots[0].ref ? space_at(vm->space, slots[0].ref) : NULL;
}

bool runtime_bytes_from_string(Vm *vm, Slot *slots) {
    Text text = vm_text(vm, slots[0]);
    void *bytes = new_slice(vm, slots, (uint32_t)text.size);
    if (bytes) memcpy(bytes, text.data, text.size);
    return bytes != NULL;
}

bool runtime_runes_from_string(Vm *vm, Slot *slots) {
    Text text = vm_text(vm, slots[0]);
    uint32_t count = 0, character;
    for (size_t at = 0; at < text.size; count++)
        at += (size_t)utf8_decode(text_after(text, at), &character);
    uint32_t *runes = new_slice(vm, slots, count);
    for (size_t at = 0; runes && at < text.size; runes++)
        at += (size_t)utf8_decode(text_after(text, at), runes);
    return runes != NULL;
}
