// What the VM and a program's translation to C (script/translate) know of each other.
//
// A compiled function has the frame that the interpreter would give it, but keeps its values in C
// locals, and writes to the frame only the references that a collection must find. So traces,
// recover and the collector treat the two alike, and any call can be handed to the interpreter.
#pragma once

#include "script/vm/instructions.h"

enum {
    COMPILED_PASSED = 3, // arguments are passed in C; the others, and a closure, are in the frame
// Compiled calls also nest on the C stack, which is far smaller than the VM's.
#if defined(__wasm__) || defined(__ANDROID__)
    COMPILED_STACK_SLOTS = 4 << 10,
#else
    COMPILED_STACK_SLOTS = 32 << 10,
#endif
};

// The first result, and the ticks that are left; -1 after a panic or a fault. Result n is in slot n
// of the callee's frame.
typedef struct Outcome {
    uint64_t value;
    int64_t ticks;
} Outcome;

// Below the frame lies the index of the call's instruction, times two, plus one.
typedef Outcome CompiledFunction(Vm *vm, Slot *frame, int64_t ticks, uint64_t first,
                                 uint64_t second, uint64_t third);

struct CompiledCode {
    uint64_t fingerprint; // program_fingerprint's
    // By number. Some only call `interpret`, so the number must be just below the frame.
    CompiledFunction *const *functions;
};

// Compiled code may be loaded as a library, so it calls the runtime only through these.
typedef struct CompiledServices {
    CompiledFunction *interpret;
    bool (*refill)(Vm *vm);
    bool (*unwind)(Vm *vm);
    bool (*enter_defers)(Vm *vm, const Code *epilogue, Ref results);
    bool (*fail_nil)(Vm *vm);
    bool (*fail_division)(Vm *vm);
    bool (*fail_index)(Vm *vm, int64_t index, uint32_t length);
    bool (*fail_bound)(Vm *vm, int bound, int64_t x, int64_t limit);
    Ref (*allocate)(Vm *vm, uint32_t type, uint32_t count);
    NativeFunction *reserve;
    Ref (*find_key)(Vm *vm, Ref map, uint32_t type, const void *key);
    Ref (*insert_key)(Vm *vm, Ref map, uint32_t type, const void *key);
    Ref (*map_next)(Space space, const MapShape *shape, Ref map, MapCursor *cursor, uint32_t end);
    int (*text_compare)(Text a, Text b);
    int (*utf8_decode)(Text text, uint32_t *character);
} CompiledServices;

extern const CompiledServices compiled_services;

// Runs the call that vm_invoke has set up.
bool compiled_run(Vm *vm, uint32_t function, Slot *results, uint32_t result_count);
