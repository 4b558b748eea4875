// The natives of package os.
#include <stdio.h>

#include "script/natives/natives.h"

static bool write_text(Vm *vm, Slot *slots) {
    Text text = vm_text(vm, slots[0]);
    vm_charge(vm, text.size);
    if (slots[1].bits) {
        fflush(stdout);
        fwrite(text.data, 1, text.size, stderr);
    } else {
        vm_print(vm, text);
    }
    return true;
}

static bool end_program(Vm *vm, Slot *slots) {
    if (vm->desc.exit_status) *vm->desc.exit_status = (int)(slots[0].bits & 255);
    return vm_fault(vm, "the script called os.Exit(%lld)", (long long)slots[0].integer);
}

const Native os_natives[] = {{"os.write", write_text}, {"os.Exit", end_program}, {0}};
