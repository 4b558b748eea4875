// The natives of package errors, which asks about types at run time.
#include "script/natives/natives.h"
#include "script/vm/runtime.h"

static bool is_comparable(Vm *vm, Slot *slots) {
    slots[0].bits = value_is_comparable(vm->space.types[slots[0].interface.type]);
    return true;
}

static bool target_fault(Vm *vm, Slot *slots) {
    Interface target = slots[0].interface;
    const ReflectType *type = vm->space.types[target.type];
    const char *fault = "";
    if (!target.type)
        fault = "errors: target cannot be nil";
    else if (type->kind != REFLECT_POINTER || !target.data)
        fault = "errors: target must be a non-nil pointer";
    else if (type->element->kind != REFLECT_INTERFACE &&
             !script_type(type->element)->methods[SELECTOR_ERROR])
        fault = "errors: *target must be interface or implement error";
    return vm_new_string(vm, text_of(fault), slots);
}

static bool assign(Vm *vm, Slot *slots) {
    Interface target = slots[0].interface, error = slots[1].interface;
    const ScriptType *type = script_type(vm->space.types[target.type]->element);
    bool is_interface = type->reflect.kind == REFLECT_INTERFACE;
    slots[0].bits = is_interface ? runtime_missing_method(vm, error.type, type->id) < 0
                                 : error.type == type->id;
    if (!slots[0].bits || !type->reflect.size) return true;
    memcpy(space_at(vm->space, target.data),
           is_interface ? &error : value_in_interface(vm->space, &error), type->reflect.size);
    heap_touch(vm->heap, target.data, type->reflect.size);
    return true;
}

const Native errors_natives[] = {
    {"errors.isComparable", is_comparable},
    {"errors.targetFault", target_fault},
    {"errors.assign", assign},
    {0},
};
