// The error for a panic that nothing recovered, or for a fault.
#include <stdio.h>

#include "script/vm/runtime.h"
#include "script/vm/vm.h"

static void describe_panic(Vm *vm, Interface value, Buffer *out) {
    const uint32_t *methods = vm_type(vm, value.type)->methods;
    uint32_t method = methods[SELECTOR_ERROR] ? methods[SELECTOR_ERROR] : methods[SELECTOR_STRING];
    Slot slot = slot_ref(value.data);
    vm_keep(vm, value.data);
    buffer_string(out, "panic: ");
    if (method && vm_invoke(vm, method, 0, &slot, 1, 1))
        buffer_text(out, vm_text(vm, slot));
    else
        runtime_describe(vm, value, out);
}

// One line a frame, with a run of the same frame counted rather than repeated.
static void write_trace(const Program *program, const Trace *trace, Buffer *out) {
    Position previous = 0;
    uint32_t repeats = 0;
    for (uint32_t i = 0; i < trace->count; i++) {
        for (uint32_t at = trace->sites[i]; at; at = program->sites.items[at].caller) {
            Site site = program->sites.items[at];
            const ScriptFunction *function = &program->functions.items[site.function];
            if (function->is_wrapper) continue;
            if (site.position == previous) {
                repeats++;
                continue;
            }
            if (repeats) buffer_format(out, "    ... %u more times\n", repeats);
            Error place = {0};
            program_locate(program, previous = site.position, &place);
            buffer_format(out, "    in %s at %s:%d\n", function->name, place.file, place.line);
            repeats = 0;
        }
    }
    if (repeats + trace->omitted)
        buffer_format(out, "    ... %u more calls\n", repeats + trace->omitted);
}

// The innermost place in the project's own code.
static Position blame(const Program *program, const Trace *trace) {
    for (uint32_t i = 0; i < trace->count; i++) {
        for (uint32_t at = trace->sites[i]; at; at = program->sites.items[at].caller) {
            const ScriptFunction *function =
                &program->functions.items[program->sites.items[at].function];
            if (!function->is_library && !function->is_wrapper)
                return program->sites.items[at].position;
        }
    }
    return program->functions.items[0].position;
}

void vm_report(Vm *vm, Error *error) {
    Trace trace = vm->panic.trace;
    Buffer text = {0};
    if (vm->has_fault)
        buffer_string(&text, vm->fault);
    else
        describe_panic(vm, vm->panic.value, &text);
    error_set(error, "%s", text.data);
    program_locate(vm->program, blame(vm->program, &trace), error);
    text.size = 0;
    write_trace(vm->program, &trace, &text);
    size_t size = MIN(text.size, sizeof error->trace - 1);
    while (size && text.data[size - 1] != '\n') size--;
    snprintf(error->trace, sizeof error->trace, "%.*s", (int)size, text.data);
    buffer_free(&text);
}
