// Calls from the VM into compiled code, and from compiled code into the interpreter.
#include "script/vm/runtime.h"
#include "script/vm/vm.h"

bool compiled_run(Vm *vm, uint32_t function, Slot *results, uint32_t result_count) {
    Slot *frame = vm->frame;
    int64_t ticks = MAX(vm->ticks, 0);
    frame[-1].bits = function;
    // A call from C is free, but a compiled function cannot tell who called it.
    Outcome outcome = vm->program->compiled->functions[function](
        vm, frame, ticks + 1, frame[1].bits, frame[2].bits, frame[3].bits);
    if (outcome.ticks < 0) return false;
    vm->ticks = MIN(outcome.ticks, ticks);
    frame[0].bits = outcome.value;
    memcpy(results, frame, result_count * sizeof *results);
    return true;
}

// The frame that was made for the call takes the results, and the interpreter's comes after them.
static Outcome interpret(Vm *vm, Slot *frame, int64_t ticks, uint64_t first, uint64_t second,
                         uint64_t third) {
    const ScriptFunction *function = &vm->program->functions.items[frame[-1].ref];
    uint32_t distance = MAX(function->result_slots, 1u) + FRAME_HEADER;
    Slot *inner = frame + distance;
    frame[1].bits = first;
    frame[2].bits = second;
    frame[3].bits = third;
    memmove(inner, frame, (function->parameter_slots + 1u) * sizeof *frame);
    inner[-2].bits = (uintptr_t)(vm->instructions + CODE_COMPILED_CALL);
    inner[-1].bits = (uintptr_t)frame;
    vm->code = vm->instructions + function->entry;
    vm->frame = inner;
    vm->ticks = ticks;

    // Recursion ends at the same depth as if all of it were interpreted. Nothing beyond the limit
    // comes back here, so the stack's margin is drawn on only once.
    uint32_t lent = frame >= vm->compiled_limit ? distance : 0;
    uint32_t first_defer_frame = vm->entry->first_defer_frame;
    vm->entry->first_defer_frame = vm->defer_frames.count;
    vm->stack_limit += lent;
    bool succeeded = vm_interpret(vm);
    vm->stack_limit -= lent;
    vm->entry->first_defer_frame = first_defer_frame;
    return (Outcome){frame[0].bits, succeeded ? MAX(vm->ticks, 0) : -1};
}

const CompiledServices compiled_services = {
    .interpret = interpret,
    .refill = vm_refill,
    .unwind = vm_unwind,
    .enter_defers = vm_enter_defers,
    .fail_nil = runtime_fail_nil,
    .fail_division = runtime_fail_division,
    .fail_index = runtime_fail_index,
    .fail_bound = runtime_fail_bound,
    .allocate = vm_allocate,
    .reserve = runtime_reserve,
    .find_key = runtime_find_key,
    .insert_key = runtime_insert_key,
    .map_next = map_next,
    .text_compare = text_compare,
    .utf8_decode = utf8_decode,
};
