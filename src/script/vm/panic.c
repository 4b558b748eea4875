// Panics, faults, deferred calls and recover.
#include <inttypes.h>
#include <stdio.h>

#include "script/vm/runtime.h"
#include "script/vm/vm.h"

static uint32_t site_at(const Vm *vm, const Code *code) {
    return vm->program->notes.items[code - vm->instructions].site;
}

void vm_trace(const Vm *vm, Trace *trace, bool count_omitted) {
    trace->count = trace->omitted = 0;
    for (const Entry *entry = &(Entry){vm->code, vm->frame, .outer = vm->entry}; entry;
         entry = entry->outer) {
        for (Activation at = {entry->code, entry->frame};
             at.code && at.code != vm->instructions + CODE_HOST_CALL;
             at = vm_caller(vm, at.frame)) {
            if (at.code == vm->instructions + CODE_COMPILED_CALL) continue;
            if (trace->count < TRACE_DEPTH)
                trace->sites[trace->count++] = site_at(vm, at.code);
            else if (trace->omitted++, !count_omitted)
                return;
        }
    }
}

bool vm_fault(Vm *vm, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(vm->fault, sizeof vm->fault, format, arguments);
    va_end(arguments);
    vm->has_fault = true;
    vm_trace(vm, &vm->panic.trace, true);
    return false;
}

bool vm_out_of_memory(Vm *vm) {
    return vm_fault(vm,
                    "out of memory: the heap's limit is %u MB; check for a slice, string or map "
                    "that grows without end",
                    heap_statistics(vm->heap).limit >> 20);
}

bool vm_panic_value(Vm *vm, Interface value) {
    vm->panic.value = value;
    vm->panic.is_recovered = false;
    vm_trace(vm, &vm->panic.trace, vm->defer_frames.count == 0);
    return false;
}

bool vm_panic(Vm *vm, const char *format, ...) {
    char text[sizeof((Error *)0)->cause];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    uint32_t kept = vm->kept.count, type = vm->program->runtime_error_type;
    Slot message;
    Ref box = vm_new_string(vm, text_of(text), &message) ? vm_new(vm, type, 1) : 0;
    vm->kept.count = kept;
    if (!box) return false;
    slot_store(STORAGE_STRING, space_at(vm->space, box), message);
    return vm_panic_value(vm, (Interface){box, type});
}

bool vm_panic_value_fault(Vm *vm, ValueFault fault, bool is_key) {
    if (fault.too_deep)
        return vm_fault(
            vm, "cannot compare values nested more than %d deep, or of more than %d interfaces",
            VALUE_DEEPEST, VALUE_MOST_BOXES);
    return vm_panic(vm, "runtime error: %s type %s",
                    is_key ? "hash of unhashable" : "comparing uncomparable",
                    fault.incomparable->name);
}

bool runtime_panic(Vm *vm, Slot *slots) {
    if (slots[0].bits) return vm_panic_value(vm, slots[0].interface);
    return vm_panic(vm, "panic called with nil argument");
}

bool runtime_fail_nil(Vm *vm) {
    return vm_panic(vm, "runtime error: invalid memory address or nil pointer dereference");
}

bool runtime_fail_division(Vm *vm) { return vm_panic(vm, "runtime error: integer divide by zero"); }

bool runtime_fail_index(Vm *vm, int64_t index, uint32_t length) {
    if (index < 0) return vm_panic(vm, "runtime error: index out of range [%" PRId64 "]", index);
    return vm_panic(vm, "runtime error: index out of range [%" PRId64 "] with length %u", index,
                    length);
}

bool runtime_fail_bound(Vm *vm, int bound, int64_t x, int64_t limit) {
    // The text around x, and around the limit; a negative x is shown alone.
    static const char *const forms[][4] = {
        [BOUND_LENGTH] = {"[:", "]", "] with length ", ""},
        [BOUND_CAPACITY] = {"[:", "]", "] with capacity ", ""},
        [BOUND_LOW] = {"[", ":]", ":", "]"},
        [BOUND_3_LENGTH] = {"[::", "]", "] with length ", ""},
        [BOUND_3_CAPACITY] = {"[::", "]", "] with capacity ", ""},
        [BOUND_3_HIGH] = {"[:", ":]", ":", "]"},
        [BOUND_3_LOW] = {"[", "::]", ":", ":]"},
    };
    if (bound == BOUND_SHIFT) return vm_panic(vm, "runtime error: negative shift amount");
    if (bound == BOUND_CONVERSION)
        return vm_panic(vm,
                        "runtime error: cannot convert slice with length %" PRId64
                        " to array or pointer to array with length %" PRId64,
                        limit, x);
    const char *const *form = forms[bound], *start = "runtime error: slice bounds out of range";
    if (x < 0) return vm_panic(vm, "%s %s%" PRId64 "%s", start, form[0], x, form[1]);
    return vm_panic(vm, "%s %s%" PRId64 "%s%" PRId64 "%s", start, form[0], x, form[2], limit,
                    form[3]);
}

bool runtime_fail_assertion(Vm *vm, Slot *slots) {
    uint32_t held = slots[0].interface.type;
    const char *from = vm->space.types[slots[1].bits]->name,
               *is = held ? vm->space.types[held]->name : "nil";
    const ScriptType *wanted = vm_type(vm, (uint32_t)slots[2].bits);
    if (wanted->reflect.kind == REFLECT_INTERFACE && held)
        return vm_panic(vm, "interface conversion: %s is not %s: missing method %s", is,
                        wanted->reflect.name,
                        vm->program->selectors.items[runtime_missing_method(vm, held, wanted->id)]);
    if (wanted->reflect.kind == REFLECT_INTERFACE) from = "interface";
    return vm_panic(vm, "interface conversion: %s is %s, not %s%s", from, is, wanted->reflect.name,
                    strcmp(is, wanted->reflect.name) == 0 ? " (types from different scopes)" : "");
}

bool runtime_fail_range(Vm *vm, Slot *slots) {
    return vm_panic(vm, "runtime error: range function continued iteration after %s",
                    slots[0].bits == RANGE_FINISHED  ? "whole loop exit"
                    : slots[0].bits == RANGE_IN_BODY ? "loop body panic"
                                                     : "function for loop body returned false");
}

bool vm_enter_defers(Vm *vm, const Code *epilogue, Ref results) {
    if (vm->defer_frames.count == VM_MOST_DEFERRED)
        return vm_fault(vm, "stack overflow: %d functions that defer are running",
                        VM_MOST_DEFERRED);
    ARRAY_PUSH(vm->defer_frames, {vm->frame, epilogue, results, vm->deferred.count});
    return true;
}

bool vm_unwind(Vm *vm) {
    if (vm->has_fault || vm->defer_frames.count == vm->entry->first_defer_frame) return false;
    DeferFrame *frame = &ARRAY_LAST(vm->defer_frames);
    vm->panics.count -= frame->has_panic; // a panic in a deferred call replaces the one before
    frame->has_panic = true;
    ARRAY_PUSH(vm->panics, vm->panic);
    vm->panic.value = (Interface){0};
    vm->code = frame->epilogue;
    vm->frame = frame->frame;
    return true;
}

bool runtime_defer(Vm *vm, Slot *slots) {
    if (vm->deferred.count == VM_MOST_DEFERRED)
        return vm_fault(vm, "%d deferred calls are waiting; check for a defer in a loop",
                        VM_MOST_DEFERRED);
    // The body of a range over a function defers to a frame that may not be the last.
    uint32_t at = vm->deferred.count;
    for (uint32_t above = vm->defer_frames.count; above-- > slots[0].bits + 1;)
        at = vm->defer_frames.items[above].first_call++;
    ARRAY_PUSH(vm->deferred, 0);
    Ref *calls = vm->deferred.items;
    memmove(calls + at + 1, calls + at, (vm->deferred.count - 1 - at) * sizeof *calls);
    calls[at] = slots[1].ref;
    return true;
}

bool runtime_next_deferred(Vm *vm, Slot *slots) {
    slots[1].bits = vm->deferred.count > ARRAY_LAST(vm->defer_frames).first_call;
    slots[0] = slot_ref(slots[1].bits ? vm->deferred.items[--vm->deferred.count] : 0);
    return true;
}

bool runtime_leave_defers(Vm *vm, Slot *slots) {
    const DeferFrame *frame = &vm->defer_frames.items[--vm->defer_frames.count];
    slots[0] = slot_ref(frame->results);
    if (!frame->has_panic || vm->panics.items[--vm->panics.count].is_recovered) return true;
    vm->panic = vm->panics.items[vm->panics.count];
    return false;
}

static bool is_in_wrappers(const Vm *vm, const Code *code) {
    const Program *program = vm->program;
    uint32_t site = site_at(vm, code);
    while (site && program->functions.items[program->sites.items[site].function].is_wrapper)
        site = program->sites.items[site].caller;
    return !site && code != vm->instructions + CODE_HOST_CALL;
}

// Only a function that the panicking frame called, through nothing but wrappers, can recover.
static bool recover_in(Vm *vm, const Slot *frame, Slot *slots) {
    slots[0].bits = 0;
    uint32_t index = vm->defer_frames.count, panic = vm->panics.count;
    if (index && vm->defer_frames.items[index - 1].frame == frame)
        panic -= vm->defer_frames.items[--index].has_panic;
    if (!index || !vm->defer_frames.items[index - 1].has_panic) return true;
    for (Activation at = vm_caller(vm, frame); at.frame != vm->defer_frames.items[index - 1].frame;
         at = vm_caller(vm, at.frame))
        if (!is_in_wrappers(vm, at.code)) return true;
    Panic *current = &vm->panics.items[panic - 1];
    if (!current->is_recovered) slots[0].interface = current->value;
    current->is_recovered = true;
    return true;
}

bool runtime_recover(Vm *vm, Slot *slots) { return recover_in(vm, vm->frame, slots); }

// It counts as a call by the function that deferred it, unless that one is panicking.
bool runtime_deferred_recover(Vm *vm, Slot *slots) {
    (void)slots;
    const DeferFrame *deferrer = &ARRAY_LAST(vm->defer_frames);
    return deferrer->has_panic || recover_in(vm, deferrer->frame, &(Slot){0});
}
