// A Vm's life, calls into it from C, and its roots.
#include "script/vm/vm.h"

#include <stdio.h>

#include "script/reload/digest.h"
#include "script/vm/profile.h"

// The largest frame and its outgoing arguments fit between the stack's limit and its end.
enum { STACK_MARGIN = 2 * (UINT16_MAX + 1) };

static void mark_frames(const Vm *vm, Activation at) {
    for (; at.code && at.code != vm->instructions + CODE_HOST_CALL; at = vm_caller(vm, at.frame)) {
        const uint16_t *roots =
            vm->slot_lists + vm->program->notes.items[at.code - vm->instructions].roots;
        for (uint32_t i = 1; i <= roots[0]; i++) heap_mark(vm->heap, at.frame[roots[i]].ref);
        heap_mark(vm->heap, 0); // a deep stack makes collections dear, and so rarer
    }
}

static void mark_roots(void *context, Heap *heap) {
    const Vm *vm = context;
    mark_frames(vm, (Activation){vm->code, vm->frame});
    for (const Entry *entry = vm->entry; entry; entry = entry->outer)
        mark_frames(vm, (Activation){entry->code, entry->frame});
    ARRAY_EACH (frame, vm->defer_frames) heap_mark(heap, frame->results);
    ARRAY_EACH (closure, vm->deferred) heap_mark(heap, *closure);
    ARRAY_EACH (panic, vm->panics) heap_mark(heap, panic->value.data);
    ARRAY_EACH (ref, vm->kept) heap_mark(heap, *ref);
    heap_mark(heap, vm->panic.value.data);
}

static bool allocate_globals(Vm *vm, uint32_t type, Ref *globals, Error *error) {
    *globals = heap_allocate(vm->heap, type, 1);
    if (*globals) return heap_hold(vm->heap, *globals) != 0;
    error_set(error, "out of memory: the package variables do not fit in the heap's %u MB",
              heap_statistics(vm->heap).limit >> 20);
    program_locate_function(vm->program, 0, error);
    return false;
}

static Vm *allocate_vm(const Program *program, const VmDesc *desc, Error *error) {
    Vm *vm = memory_allocate(sizeof *vm);
    *vm = (Vm){.program = program,
               .instructions = program->code.items,
               .slot_lists = program->slot_lists.items,
               .natives = program->natives.items,
               .entries = memory_allocate(program->functions.count * sizeof *vm->entries),
               .desc = *desc,
               .stack = memory_reserve(VM_STACK_BYTES)};
    for (uint32_t i = 0; i < program->functions.count; i++)
        vm->entries[i] = program->functions.items[i].entry;
    if (!desc->budget) vm->desc.budget = VM_DEFAULT_BUDGET;
    ARRAY_RESERVE(vm->kept, 64);
    ARRAY_RESERVE(vm->defer_frames, 64);
    ARRAY_RESERVE(vm->deferred, 64);
    buffer_extend(&vm->scratch, 4096);
    vm->scratch.size = 0;
    HeapDesc heap = {.types = program->types.items,
                     .type_count = program->types.count,
                     .statics = buffer_view(&program->statics),
                     .identity = program->identity,
                     .limit = desc->heap_limit,
                     .mark_roots = mark_roots,
                     .context = vm,
                     .torture = desc->torture};
    if (vm->stack)
        vm->heap = heap_create(&heap, error);
    else
        error_set(error, "cannot reserve %d MB of memory for the stack", VM_STACK_BYTES >> 20);
    if (vm->heap && allocate_globals(vm, program->shared_type, &vm->shared, error) &&
        allocate_globals(vm, program->instance_type, &vm->instance, error)) {
        vm->space = heap_space(vm->heap);
        vm->stack_limit = vm->stack + VM_STACK_BYTES / sizeof(Slot) - STACK_MARGIN;
        vm->compiled_limit = vm->stack + (program->compiled ? COMPILED_STACK_SLOTS : 0);
        vm->services = &compiled_services;
        return vm;
    }
    vm_destroy(vm);
    return NULL;
}

Vm *vm_create(const Program *program, const VmDesc *desc, Error *error) {
    Vm *vm = allocate_vm(program, desc, error);
    for (uint32_t i = 0; vm && i < program->initialisers.count; i++) {
        if (vm_call(vm, program->initialisers.items[i], NULL, error)) continue;
        vm_destroy(vm);
        return NULL;
    }
    if (vm) vm->first_digests = digest_variables(vm);
    return vm;
}

void vm_destroy(Vm *vm) {
    if (!vm) return;
    if (vm->extension) vm->free_extension(vm->extension);
    profile_free(vm->profile);
    heap_destroy(vm->heap);
    memory_release(vm->stack, VM_STACK_BYTES);
    memory_free(vm->entries);
    memory_free(vm->first_digests);
    ARRAY_FREE(vm->defer_frames);
    ARRAY_FREE(vm->deferred);
    ARRAY_FREE(vm->panics);
    ARRAY_FREE(vm->kept);
    buffer_free(&vm->scratch);
    memory_free(vm);
}

Heap *vm_heap(const Vm *vm) { return vm->heap; }

void *vm_host(const Vm *vm) { return vm->desc.host; }

bool vm_invoke(Vm *vm, uint32_t function, Ref closure, Slot *slots, uint32_t argument_count,
               uint32_t result_count) {
    // The results land at `results`, and the callee's frame comes after them.
    Slot *results = vm->code ? vm->frame + vm->code->b + 1 + NATIVE_MOST_SLOTS : vm->stack;
    Slot *frame = results + result_count + FRAME_HEADER;
    if (vm->entry_count == VM_DEEPEST_ENTRY || frame > vm->stack_limit)
        return vm_fault(vm,
                        "stack overflow: the library called back into the script %d levels deep; "
                        "check that no String or Error method prints its own receiver",
                        vm->entry_count);
    if (closure) memcpy(&function, space_at(vm->space, closure), sizeof function);
    frame[-2].bits = (uintptr_t)(vm->instructions + CODE_HOST_CALL);
    frame[-1].bits = (uintptr_t)results;
    frame[0] = slot_ref(closure);
    for (uint32_t i = 0; i < argument_count; i++) frame[i + 1] = slots[i];

    Entry entry = {vm->code, vm->frame, vm->defer_frames.count, vm->entry};
    vm->entry = &entry;
    vm->entry_count++;
    vm->code = vm->instructions + vm->entries[function];
    vm->frame = frame;
    bool succeeded = frame < vm->compiled_limit ? compiled_run(vm, function, results, result_count)
                                                : vm_interpret(vm);
    vm->entry = entry.outer;
    vm->entry_count--;
    vm->code = entry.code;
    vm->frame = entry.frame;
    for (uint32_t i = 0; succeeded && i < result_count; i++) slots[i] = results[i];
    return succeeded;
}

static uint64_t next_slice(Vm *vm) {
    uint64_t slice = MIN(vm->reserve, vm->profile ? profile_interval(vm->profile) : INT64_MAX - 1);
    vm->reserve -= slice;
    return slice;
}

static void begin_budget(Vm *vm) {
    vm->reserve = vm->desc.budget;
    vm->ticks = (int64_t)next_slice(vm);
}

bool vm_refill(Vm *vm) {
    if (vm->profile) profile_sample(vm);
    uint64_t owed = (uint64_t)-vm->ticks;
    if (owed > vm->reserve)
        return vm_fault(vm,
                        "the script is still running after its budget of %llu ticks (jumps and "
                        "calls); check that this loop or recursion ends",
                        (unsigned long long)vm->desc.budget);
    vm->reserve -= owed;
    vm->ticks = (int64_t)next_slice(vm) + 1; // the instruction that asked will tick again
    return true;
}

static uint32_t slot_count(const ReflectType *const *types, uint32_t count) {
    uint32_t slots = 0;
    for (uint32_t i = 0; i < count; i++)
        slots += script_type(types[i])->is_large ? 1 : script_type(types[i])->leaf_count;
    return slots;
}

bool vm_fail_call(Vm *vm, Error *error) {
    vm->defer_frames.count = vm->deferred.count = vm->panics.count = 0;
    begin_budget(vm); // for the Error method of a panic's value
    vm_report(vm, error);
    vm->defer_frames.count = vm->deferred.count = vm->panics.count = vm->kept.count = 0;
    vm->scratch.size = 0;
    vm->has_fault = false;
    vm->panic.value = (Interface){0};
    return false;
}

bool vm_call(Vm *vm, uint32_t function, Slot *slots, Error *error) {
    assert(!vm->code);
    Signature signature = program_signature(vm->program, function);
    begin_budget(vm);
    if (vm->profile) profile_begin(vm->profile, function);
    bool succeeded = vm_invoke(vm, function, 0, slots,
                               slot_count(signature.parameters, signature.parameter_count),
                               slot_count(signature.results, signature.result_count));
    if (vm->profile) profile_end(vm->profile);
    return succeeded || vm_fail_call(vm, error);
}

static bool pass_value(Vm *vm, const ScriptType *type, const void *value, Slot **next) {
    if (!type->is_large) {
        slots_load(type, value, *next);
        for (uint32_t i = 0; i < type->leaf_count; i++, ++*next)
            if (storage_has_reference(type->leaves[i].storage)) vm_keep(vm, (*next)->ref);
        return true;
    }
    Ref copy = vm_new(vm, type->id, 1);
    if (copy) memcpy(space_at(vm->space, copy), value, type->reflect.size);
    *(*next)++ = slot_ref(copy);
    return copy != 0;
}

bool vm_call_values(Vm *vm, uint32_t function, const void *const *arguments, void *const *results,
                    Error *error) {
    Signature signature = program_signature(vm->program, function);
    Slot slots[CALL_MOST_SLOTS], *next = slots;
    for (uint32_t i = 0; i < signature.parameter_count; i++)
        if (!pass_value(vm, script_type(signature.parameters[i]), arguments[i], &next))
            return vm_fail_call(vm, error);
    vm->kept.count = 0;
    if (!vm_call(vm, function, slots, error)) return false;
    next = slots;
    for (uint32_t i = 0; i < signature.result_count; i++) {
        const ScriptType *type = script_type(signature.results[i]);
        if (type->is_large)
            memcpy(results[i], space_at(vm->space, next++->ref), type->reflect.size);
        slots_store(type, results[i], next);
        next += type->leaf_count;
    }
    return true;
}

void vm_keep(Vm *vm, Ref ref) { ARRAY_PUSH(vm->kept, ref); }

Ref vm_allocate(Vm *vm, uint32_t type, uint32_t count) {
    Ref ref = heap_allocate(vm->heap, type, count);
    if (!ref) vm_out_of_memory(vm);
    vm_charge(vm, (uint64_t)vm->space.types[type]->size * count);
    return ref;
}

Ref vm_new(Vm *vm, uint32_t type, uint64_t count) {
    Ref ref = heap_allocate(vm->heap, type, count);
    if (!ref) return vm_out_of_memory(vm);
    vm_keep(vm, ref);
    vm_charge(vm, count * vm->space.types[type]->size);
    return ref;
}

bool vm_new_string(Vm *vm, Text text, Slot *string) {
    Ref data = text.size ? vm_new(vm, HEAP_TYPE_BYTE, text.size) : 0;
    if (data) memcpy(space_at(vm->space, data), text.data, text.size);
    string->string = (String){data, (uint32_t)text.size};
    return data || text.size == 0;
}

void vm_print(Vm *vm, Text text) {
    if (vm->desc.print)
        vm->desc.print(vm->desc.host, text);
    else
        fwrite(text.data, 1, text.size, stdout);
}
