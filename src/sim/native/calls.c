// The natives through which a generated package calls its plugin. Each starts with the number of
// what to call.
#include "script/foreign.h"
#include "sim/native/native.h"

static const pawl_plugin *plugin_of(const Vm *vm, Slot number) {
    return binding_of(vm)->game->natives.items[number.bits / NATIVE_STRIDE];
}

static NativeCall begin(Vm *vm) {
    Binding *binding = binding_of(vm);
    if (binding->native_depth++ == 0) arena_reset(&binding->native_strings);
    return (NativeCall){native_api, binding, space_at(vm->space, binding->input)};
}

static bool end(const NativeCall *call) {
    call->binding->native_depth--;
    return !call->has_failed;
}

static bool call_function(Vm *vm, Slot *slots) {
    NativeCall call = begin(vm);
    const pawl_function *function =
        &plugin_of(vm, slots[0])->functions[slots[0].bits % NATIVE_STRIDE];
    bool succeeded = foreign_call(vm, slots, function, &call.api, &call.binding->native_strings);
    return end(&call) && succeeded;
}

static bool run_system(Vm *vm, Slot *slots) {
    NativeCall call = begin(vm);
    plugin_of(vm, slots[0])->systems[slots[0].bits % NATIVE_STRIDE].run(&call.api, slots[1].real);
    return end(&call);
}

static bool observed(Vm *vm, Slot *slots) {
    NativeCall call = begin(vm);
    plugin_of(vm, slots[0])
        ->observers[slots[0].bits % NATIVE_STRIDE]
        .call(&call.api, slots[1].integer, slots[2].integer);
    return end(&call);
}

static bool init_game(Vm *vm, Slot *slots) {
    NativeCall call = begin(vm);
    plugin_of(vm, slots[0])->game.init(&call.api, space_at(vm->space, slots[1].ref));
    return end(&call);
}

static bool step_game(Vm *vm, Slot *slots) {
    NativeCall call = begin(vm);
    plugin_of(vm, slots[0])
        ->game.step(&call.api, space_at(vm->space, slots[1].ref), call.input->dt);
    return end(&call);
}

static bool view_game(Vm *vm, Slot *slots) {
    NativeCall call = begin(vm);
    call.show = slots[2].ref;
    plugin_of(vm, slots[0])->game.view(&call.api, space_at(vm->space, slots[1].ref));
    return end(&call);
}

const Native native_callbacks[] = {{"call", call_function},
                                   {"run", run_system},
                                   {"observed", observed},
                                   {"initGame", init_game},
                                   {"stepGame", step_game},
                                   {"viewGame", view_game},
                                   {0}};
