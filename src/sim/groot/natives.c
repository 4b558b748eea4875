// What package pawl/groot cannot learn from package pawl/world.
#include "sim/groot/translation.h"
#include "sim/world/binding.h"

// The panic that is being recovered, as "file:line:column: cause".
static bool last_panic(Vm *vm, Slot *slots) {
    Error error;
    vm->panic = ARRAY_LAST(vm->panics);
    vm_report(vm, &error);
    vm->panic = (Panic){0};
    error.excerpt[0] = error.trace[0] = 0;
    Buffer text = {0};
    error_write(&error, &text);
    bool succeeded = vm_new_string(vm, (Text){text.data, text.size - 1}, slots);
    buffer_free(&text);
    return succeeded;
}

// The name under assets/ of a prefab or a script, however Groot's path spells it; or "".
static bool find_file(Vm *vm, Slot *slots) {
    Binding *binding = binding_of(vm);
    Groot groot = *binding->game->groot;
    groot.arena = &binding->scratch;
    const GrootFile *file = groot_find(&groot, text_copy(groot.arena, vm_text(vm, slots[0])));
    arena_reset(groot.arena);
    bool is_found = file && file->kind == (slots[1].bits ? GROOT_SCRIPT : GROOT_PREFAB);
    return vm_new_string(vm, text_of(is_found ? groot_asset_name(file) : ""), slots);
}

const Native groot_natives[] = {
    {"pawl/groot.lastPanic", last_panic}, {"pawl/groot.findFile", find_file}, {0}};
