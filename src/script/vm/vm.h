// The VM's state, and what it offers to natives.
#pragma once

#include "base/heap_pages.h"
#include "script/vm/compiled.h"

enum {
    VM_STACK_BYTES = (sizeof(void *) == 4 ? 32 : 128) << 20,
    VM_DEEPEST_ENTRY = 200,     // natives that call scripts that call natives...
    VM_MOST_DEFERRED = 4 << 20, // calls, and functions that defer
    TRACE_DEPTH = 48,
    NATIVE_TICKS = 4,    // a call of a native costs this many ticks,
    BYTES_PER_TICK = 32, // and so does the memory that an instruction works through
};

// The innermost frames, as sites.
typedef struct Trace {
    uint32_t sites[TRACE_DEPTH];
    uint32_t count, omitted;
} Trace;

typedef struct Panic {
    Interface value;
    bool is_recovered;
    Trace trace;
} Panic;

// A running function that defers.
typedef struct DeferFrame {
    Slot *frame;
    const Code *epilogue;
    Ref results;
    uint32_t first_call; // in Vm.deferred
    bool has_panic;      // it has one in Vm.panics
} DeferFrame;

// Where the script was when a native called back into it.
typedef struct Entry {
    const Code *code;
    Slot *frame;
    uint32_t first_defer_frame; // those before it are not this entry's to unwind
    struct Entry *outer;
} Entry;

typedef struct Profile Profile;

struct Vm {
    // Stored by the interpreter before it calls out. `code` is NULL while no script runs.
    const Code *code;
    Slot *frame;
    int64_t ticks;    // below zero, the interpreter asks for more
    uint64_t reserve; // the rest of the budget

    const Program *program;
    // The program's own, one load nearer.
    const Code *instructions;
    const uint16_t *slot_lists;
    NativeFunction *const *natives;
    uint32_t *entries; // by function
    // Without compiled code, or beyond this frame, functions are interpreted.
    Slot *compiled_limit;
    const CompiledServices *services;
    Heap *heap;
    Space space;
    VmDesc desc;
    Ref instance, shared; // the package variables
    Slot *stack, *stack_limit;
    Entry *entry;
    int entry_count;
    ARRAY(DeferFrame) defer_frames;
    ARRAY(Ref) deferred;
    ARRAY(Panic) panics; // those whose deferred calls are running
    Panic panic;         // the one in flight
    // A fault ends the call at once: no deferred call runs, and nothing recovers it.
    bool has_fault;
    char fault[256];
    ARRAY(Ref) kept;
    Buffer scratch; // for natives, which leave its size as they found it if they call back
    Profile *profile;
    // What the host's natives keep beside this Vm. It is no part of the state.
    void *extension;
    void (*free_extension)(void *extension);
    uint64_t
        *first_digests; // of each package variable once initialised: the instance's, then the rest
};

// Runs from vm->code until the innermost entry returns. False on a panic or fault.
bool vm_interpret(Vm *vm);
// Fails only with a fault. A panic will resume at `epilogue`.
bool vm_enter_defers(Vm *vm, const Code *epilogue, Ref results);
// The slow way for an instruction to allocate: 0 after a fault.
Ref vm_allocate(Vm *vm, uint32_t type, uint32_t count);
// Sends the panic in flight to the nearest epilogue. False if there is none in this entry.
bool vm_unwind(Vm *vm);
// Called when the ticks run out. False, after a fault, at the end of the budget.
bool vm_refill(Vm *vm);
// Counting the omitted frames takes as long as the stack is deep.
void vm_trace(const Vm *vm, Trace *trace, bool count_omitted);
// Turns the panic or fault that ended a call into an error.
void vm_report(Vm *vm, Error *error);
// The same, and readies the Vm for the next call from C. Returns false.
bool vm_fail_call(Vm *vm, Error *error);

// The caller's instruction and frame lie below a frame.
static inline const Code *frame_caller_code(const Slot *frame) {
    return (const Code *)(uintptr_t)frame[-2].bits;
}
static inline Slot *frame_caller(const Slot *frame) { return (Slot *)(uintptr_t)frame[-1].bits; }

// A running call.
typedef struct Activation {
    const Code *code;
    const Slot *frame;
} Activation;

// The same two, whether the caller is interpreted or compiled.
static inline Activation vm_caller(const Vm *vm, const Slot *frame) {
    if (!(frame[-2].bits & 1)) return (Activation){frame_caller_code(frame), frame_caller(frame)};
    const Code *call = vm->instructions + frame[-2].bits / 2;
    return (Activation){call, frame - call->b};
}

// For natives. Their arguments stay alive until they return, and so does whatever they allocate or
// keep through these. Those that return a bool or a Ref fail with the panic or fault already begun.

// Returns false.
bool vm_fault(Vm *vm, const char *format, ...) PRINTF_LIKE(2, 3);
bool vm_out_of_memory(Vm *vm);
bool vm_panic_value(Vm *vm, Interface value);
bool vm_panic_value_fault(Vm *vm, ValueFault fault, bool is_key);
Ref vm_new(Vm *vm, uint32_t type, uint64_t count);
void vm_keep(Vm *vm, Ref ref);
// `text` may lie in the heap or outside it.
bool vm_new_string(Vm *vm, Text text, Slot *string);
// Calls a function, or the function of `closure` if that is not 0. A reference among the results
// must be kept before the next allocation.
bool vm_invoke(Vm *vm, uint32_t function, Ref closure, Slot *slots, uint32_t argument_count,
               uint32_t result_count);
void vm_print(Vm *vm, Text text);

static inline Text vm_text(const Vm *vm, Slot string) {
    return space_text(vm->space, string.string);
}

static inline const ScriptType *vm_type(const Vm *vm, uint32_t type) {
    return script_type(vm->space.types[type]);
}

static inline void vm_charge(Vm *vm, uint64_t bytes) {
    vm->ticks -= (int64_t)(bytes / BYTES_PER_TICK);
}
