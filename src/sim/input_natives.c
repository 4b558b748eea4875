// Tags, typed text, the declared actions and rumble.
#include "sim/input_natives.h"

#include "base/suggest.h"
#include "script/vm/vm.h"
#include "sim/sim.h"

enum { LONGEST_RUMBLE = 60 }; // seconds

static bool hash_tag(Vm *vm, Slot *slots) {
    slots[0].bits = input_tag(vm_text(vm, slots[0]));
    return true;
}

static bool unpack(Vm *vm, Slot *slots) {
    InputText text = {{slots[0].bits, slots[1].bits, slots[2].bits, slots[3].bits}};
    return vm_new_string(vm, input_text_view(&text), &slots[0]);
}

static bool control_name(Vm *vm, Slot *slots) {
    const ReflectConstant *constant =
        reflect_constant_of(actions_control_type((ControlKind)slots[0].bits), slots[1].integer);
    return vm_new_string(vm, text_of(constant ? constant->name : "?"), &slots[0]);
}

static InputActions actions_of(const Vm *vm) {
    return vm_host(vm) ? sim_game(vm_host(vm))->actions : (InputActions){0};
}

static bool declared_action(Vm *vm, Slot *slots) {
    InputActions actions = actions_of(vm);
    InputAction action =
        slots[0].bits < actions.count ? actions.items[slots[0].bits] : (InputAction){""};
    slots[0] = slots[1] = slots[2] = (Slot){0};
    return vm_new_string(vm, text_of(action.name), &slots[0]) &&
           (!action.positive || (vm_new_string(vm, text_of(action.negative), &slots[1]) &&
                                 vm_new_string(vm, text_of(action.positive), &slots[2])));
}

static bool declared_control(Vm *vm, Slot *slots) {
    const InputAction *action = &actions_of(vm).items[slots[0].bits];
    uint64_t index = slots[1].bits;
    BoundControl control = index < action->controls.count ? action->controls.items[index]
                                                          : (BoundControl){CONTROL_KINDS};
    slots[0].bits = control.kind;
    slots[1].bits = control.code;
    return true;
}

static bool refuse_action(Vm *vm, Slot *slots) {
    Suggestion suggestion = {vm_text(vm, slots[0])};
    InputActions actions = actions_of(vm);
    ARRAY_EACH (action, actions) suggestion_consider(&suggestion, text_of(action->name));
    Text wanted = {suggestion.wanted.data, MIN(suggestion.wanted.size, 100)};
    if (suggestion.best.data)
        return vm_panic(vm, ACTIONS_FILE " has no action \"%.*s\"; did you mean \"%.*s\"?",
                        TEXT_ARGUMENTS(wanted), TEXT_ARGUMENTS(suggestion.best));
    return vm_panic(
        vm,
        ACTIONS_FILE
        " has no action \"%.*s\"; declare it there, as in (actions: {\"jump\": [Space, South]})",
        TEXT_ARGUMENTS(wanted));
}

// NaN gives 0.
static double up_to(double value, double most) { return value > 0 ? MIN(value, most) : 0; }

static bool rumble(Vm *vm, Slot *slots) {
    if (slots[0].bits >= INPUT_GAMEPAD_COUNT)
        return vm_panic(vm, "input.Rumble: a gamepad's slot is from 0 to %d",
                        INPUT_GAMEPAD_COUNT - 1);
    InputRumble asked = {slots[0].integer, up_to(slots[1].real, 1), up_to(slots[2].real, 1),
                         up_to(slots[3].real, LONGEST_RUMBLE)};
    return (vm_host(vm) && sim_rumble(vm_host(vm), asked)) ||
           vm_panic(vm, "input.Rumble is a command, which only a game's Init or Step may issue");
}

static InputState *change_input(Vm *vm, Slot pointer) {
    heap_touch(vm->heap, pointer.ref, sizeof(InputState));
    return space_at(vm->space, pointer.ref);
}

static bool add_event(Vm *vm, Slot *slots) {
    InputUiEvent event = {input_tag(vm_text(vm, slots[1])), (InputDeed)slots[2].bits,
                          slots[3].real};
    input_add_event(&change_input(vm, slots[0])->ui, event);
    return true;
}

static bool set_edit(Vm *vm, Slot *slots) {
    InputUi *ui = &change_input(vm, slots[0])->ui;
    ui->start = ui->end = (uint32_t)slots[1].bits;
    slots[0].bits = input_add_text(&ui->inserted, vm_text(vm, slots[2]));
    return true;
}

static bool set_button(Vm *vm, Slot *slots) {
    InputGamepad *gamepad = change_input(vm, slots[0])->gamepads;
    gamepad->connected = true;
    input_set_button(gamepad, (InputButton)(slots[1].bits % 32), slots[2].bits);
    return true;
}

static bool set_mouse_button(Vm *vm, Slot *slots) {
    input_set_mouse_button(&change_input(vm, slots[0])->mouse,
                           (InputMouseButton)(slots[1].bits % 32), slots[2].bits);
    return true;
}

const Native input_natives[] = {{"pawl/input.hash", hash_tag},
                                {"pawl/input.unpack", unpack},
                                {"pawl/input.controlName", control_name},
                                {"pawl/input.declaredAction", declared_action},
                                {"pawl/input.declaredControl", declared_control},
                                {"pawl/input.refuseAction", refuse_action},
                                {"pawl/input.Rumble", rumble},
                                {"pawl/gametest.addEvent", add_event},
                                {"pawl/gametest.setEdit", set_edit},
                                {"pawl/gametest.setButton", set_button},
                                {"pawl/gametest.setMouseButton", set_mouse_button},
                                {0}};
