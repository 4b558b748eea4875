// Marshals values between slots and pawl_values.
#include "script/foreign.h"

static const struct {
    const char *name;
    ReflectKind kind;
    uint32_t size;
} kinds[] = {
    [PAWL_NOTHING] = {"nothing"},
    [PAWL_BOOL] = {"bool", REFLECT_BOOL, 1},
    [PAWL_INT] = {"int", REFLECT_INT, 8},
    [PAWL_FLOAT] = {"float64", REFLECT_FLOAT, 8},
    [PAWL_STRING] = {"string", REFLECT_STRING, 8},
};

const char *foreign_kind_name(pawl_kind kind) {
    return (size_t)kind < COUNT_OF(kinds) ? kinds[kind].name : "unknown";
}

pawl_kind foreign_kind_of(const ReflectType *type) {
    for (pawl_kind kind = PAWL_BOOL; kind <= PAWL_STRING; kind++)
        if (kinds[kind].kind == type->kind && kinds[kind].size == type->size) return kind;
    return PAWL_NOTHING;
}

pawl_value foreign_from_slot(const Vm *vm, pawl_kind kind, Slot slot, Arena *strings) {
    pawl_value value = {kind, .integer = slot.integer};
    if (kind == PAWL_BOOL) value.boolean = slot.bits != 0;
    if (kind == PAWL_STRING) value.string = text_copy(strings, vm_text(vm, slot));
    return value;
}

bool foreign_to_slot(Vm *vm, pawl_value value, Slot *slot) {
    slot->integer = value.kind == PAWL_BOOL ? value.boolean : value.kind ? value.integer : 0;
    return value.kind != PAWL_STRING ||
           vm_new_string(vm, text_of(value.string ? value.string : ""), slot);
}

bool foreign_call(Vm *vm, Slot *slots, const pawl_function *function, void *context,
                  Arena *strings) {
    const Interface *boxes = space_at(vm->space, slots[1].ref);
    pawl_value arguments[PAWL_MOST_ARGUMENTS] = {0};
    for (uint32_t i = 0; i < slots[1].string.size; i++) {
        Slot slot;
        slots_load(vm_type(vm, boxes[i].type), space_at(vm->space, boxes[i].data), &slot);
        arguments[i] = foreign_from_slot(vm, function->parameters[i], slot, strings);
    }
    pawl_value result = function->call(context, arguments);
    if (result.kind != function->result)
        return vm_panic(vm, "%s returned %s, but is declared to return %s", function->name,
                        foreign_kind_name(result.kind), foreign_kind_name(function->result));
    slots[0].bits = slots[1].bits = 0;
    return foreign_to_slot(vm, result, &slots[result.kind == PAWL_STRING]);
}

void foreign_write_function(Buffer *out, const pawl_function *function, size_t index) {
    static const char *const results[] = {[PAWL_NOTHING] = "",
                                          [PAWL_BOOL] = "n != 0",
                                          [PAWL_INT] = "int(n)",
                                          [PAWL_FLOAT] = "math.Float64frombits(n)",
                                          [PAWL_STRING] = "s"};
    int count = 0;
    buffer_format(out, "func %s(", function->name);
    for (; count < PAWL_MOST_ARGUMENTS && function->parameters[count]; count++)
        buffer_format(out, "a%d %s, ", count, foreign_kind_name(function->parameters[count]));
    buffer_format(out, ") %s {\n\tn, s := call(%zu",
                  function->result ? foreign_kind_name(function->result) : "", index);
    for (int i = 0; i < count; i++) buffer_format(out, ", a%d", i);
    buffer_format(out, ")\n\t_, _ = n, s\n\treturn %s\n}\n",
                  (size_t)function->result < COUNT_OF(results) ? results[function->result] : "");
}
