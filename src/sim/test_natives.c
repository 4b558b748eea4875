// What a test needs of the engine: where it was called from, and Input as a keyboard would make it.
#include "sim/test_natives.h"

#include "script/vm/vm.h"
#include "sim/sim.h"

static const Site *find_caller(const Vm *vm, int64_t depth) {
    const Program *program = vm->program;
    Trace trace;
    vm_trace(vm, &trace, false);
    for (uint32_t i = 0; i < trace.count; i++) {
        for (uint32_t at = trace.sites[i]; at; at = program->sites.items[at].caller) {
            const ScriptFunction *function =
                &program->functions.items[program->sites.items[at].function];
            if (!function->is_library && !function->is_wrapper &&
                !strstr(function->name, ".pawlTest") && depth-- == 0)
                return &program->sites.items[at];
        }
    }
    return NULL;
}

bool testing_caller(Vm *vm, Slot *slots) {
    const Site *site = find_caller(vm, slots[0].integer);
    slots[0] = slots[1] = (Slot){0};
    if (!site) return true;
    Error place = {0};
    Buffer text = {0};
    program_locate(vm->program, site->position, &place);
    buffer_format(&text, "%s:%d", place.file, place.line);
    bool succeeded =
        vm_new_string(vm, text_of(vm->program->functions.items[site->function].name), &slots[0]) &&
        vm_new_string(vm, buffer_view(&text), &slots[1]);
    buffer_free(&text);
    return succeeded;
}

bool gametest_set_key(Vm *vm, Slot *slots) {
    input_set_key(space_at(vm->space, slots[0].ref), (InputKey)slots[1].bits, slots[2].bits);
    return true;
}

bool gametest_finish_step(Vm *vm, Slot *slots) {
    InputState *input = space_at(vm->space, slots[0].ref);
    Sim *sim = vm_host(vm);
    if (!sim) return vm_panic(vm, "package gametest is for the tests of a game");
    input_advance(input);
    input->dt = 1.0 / sim_rate(sim);
    input->answer = INPUT_NO_ANSWER;
    slots[0].bits = false;
    ARRAY_EACH (command, *sim_commands(sim)) {
        slots[0].bits |= *command == SCENE_COMMAND_QUIT;
        if (*command == SCENE_COMMAND_SAVE) input->answer = MAX(input->answer, INPUT_SAVED);
        if (*command == SCENE_COMMAND_LOAD) input->answer = INPUT_SAVE_MISSING;
    }
    sim_forget_commands(sim);
    return true;
}

// What a hook takes or returns is too large for slots, so it crosses as the pointer in the first.
static bool call_hook(Vm *vm, WorldHook hook, Slot *slots) {
    const Sim *sim = vm_host(vm);
    uint32_t function = sim ? sim_desc(sim)->game->hooks[hook] : 0;
    if (!function) return true;
    Signature signature = program_signature(vm->program, function);
    assert(signature.parameter_count == 0 || script_type(signature.parameters[0])->is_large);
    Slot value = signature.parameter_count ? slots[0] : (Slot){0};
    if (!vm_invoke(vm, function, 0, &value, signature.parameter_count, signature.result_count))
        return false;
    if (signature.result_count == 0) return true;
    memmove(space_at(vm->space, slots[0].ref), space_at(vm->space, value.ref),
            signature.results[0]->size);
    heap_touch(vm->heap, slots[0].ref, signature.results[0]->size);
    return true;
}

bool gametest_after_init(Vm *vm, Slot *slots) { return call_hook(vm, HOOK_AFTER_INIT, slots); }
bool gametest_before_step(Vm *vm, Slot *slots) { return call_hook(vm, HOOK_BEFORE_STEP, slots); }
bool gametest_after_step(Vm *vm, Slot *slots) { return call_hook(vm, HOOK_AFTER_STEP, slots); }
bool gametest_after_view(Vm *vm, Slot *slots) { return call_hook(vm, HOOK_AFTER_VIEW, slots); }
