// The list of the library's tables of natives, and what they share.
#include "script/natives/natives.h"

const Native *const library_natives[] = {
    errors_natives,  fmt_natives,     math_natives, os_natives,
    random_natives,  scan_natives,    sort_natives, strconv_natives,
    strings_natives, unicode_natives, NULL};

bool native_has_room(Vm *vm, uint64_t size) {
    return vm->scratch.size + size <= NATIVE_MOST_TEXT ||
           vm_fault(vm, "out of memory: one call of the library may write %d MB of text",
                    NATIVE_MOST_TEXT >> 20);
}

bool native_take_string(Vm *vm, size_t start, Slot *string) {
    Text text = {vm->scratch.data + start, vm->scratch.size - start};
    vm->scratch.size = start;
    return vm_new_string(vm, text, string);
}
