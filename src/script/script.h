// GoScript as the rest of the engine sees it: compile source to a Program, then run it in a Vm.
#pragma once

#include "base/file_system.h"
#include "base/reflect.h"

typedef struct Heap Heap;       // base/heap.h
typedef struct Program Program; // immutable; any number of Vms may share one
typedef struct Vm Vm;
typedef struct Translation Translation;   // script/translate/translate.h
typedef struct CompiledCode CompiledCode; // script/vm/compiled.h

// One register. A value crosses a call as its scalars in order, a slot each: a struct is its
// fields, an array its elements, a complex number two floats, and a slice two slots (its data and
// count as a String, then its capacity). Integers and bools are extended to 64 bits and a float32
// is held as a double. A value of more than SCRIPT_MOST_SLOTS slots crosses as a Ref to it.
typedef union Slot {
    int64_t integer;
    uint64_t bits;
    double real;
    Ref ref; // the upper half is zero: write it with slot_ref
    String string;
    Interface interface;
} Slot;

enum { SCRIPT_MOST_SLOTS = 16 };

static inline Slot slot_ref(Ref ref) { return (Slot){.bits = ref}; }

// The body of a function that a package declares without one. It finds its arguments in `slots`
// and leaves its results there. It returns false if it panicked, or something it called did.
typedef bool NativeFunction(Vm *vm, Slot *slots);

typedef struct Native {
    const char *name; // import path, dot, function: "pawl/scene.Quit"
    NativeFunction *function;
} Native;

typedef struct ProgramDesc {
    FileSystem project;    // package main at the root, its own packages in folders
    const char *file;      // if set, this file alone is package main
    const char *folder;    // put before the project's paths in errors: "" or "games/pong/"
    FileSystem packages;   // optional: the host's packages, a folder for each import path
    const Native *natives; // optional: their native functions, ended by a zeroed row
    bool needs_main;       // it is an error if package main has no func main
    bool has_tests;        // the project's _test.go files are part of their packages
    bool unoptimised;      // for tests, which compare both
    // Files of the project that are each a package of their own, whose variables exist once for
    // each instance. program_find_function knows their functions as "PATH.Name".
    NameList modules;
    const char *fallback; // optional: package main for a project that has no file of it
    NameList imports;     // library packages to load even if nothing imports them
    // Library functions ("pawl/world.step") for program_find_function, if their package is loaded.
    // With any of them, data may name types that the code does not: the program gets every exported
    // type of the host's packages that are loaded, and a type []T for each named type T.
    NameList exports;
    // Optional: one of `imports`, which switches the project's files to Groot's dialect and holds
    // its helpers (script/check/dialect.c).
    const char *dialect;
    ErrorList *warnings;      // optional
    const void *context;      // for natives
    Translation *translation; // optional: it is given each function, to write as C
} ProgramDesc;

// Returns NULL after adding at least one error.
Program *program_compile(const ProgramDesc *desc, ErrorList *errors);
// Finds the same errors in the source, and makes nothing.
bool program_check(const ProgramDesc *desc, ErrorList *errors);
void program_free(Program *program);
// Makes the Vms created from now on run a translation of the program. False, and nothing changes,
// if it is that of another program.
bool program_use_compiled(Program *program, const CompiledCode *compiled);

// A function of package main ("Init") or a method of one of its types ("(*Game).Step", also for
// a promoted or value method); 0 if there is none. A method's receiver is its first parameter.
uint32_t program_find_function(const Program *program, const char *name);

typedef struct Signature {
    const ReflectType *const *parameters, *const *results;
    uint32_t parameter_count, result_count;
} Signature;

// Of a function that program_find_function returned.
Signature program_signature(const Program *program, uint32_t function);

// Types are numbered from 1, as in Interface.type and in the heap. A name is written with import
// paths: "pawl/scene.Draw", "*pawl/scene.Draw". The result is 0 if the program never uses it.
uint32_t program_find_type(const Program *program, const char *name);
uint32_t program_type_count(const Program *program); // one more than the last number
const ReflectType *program_type(const Program *program, uint32_t type);

// These give an error that is already set a place in the source: a function's declaration (the
// start of package main for function 0), or the project's first literal that spells `text`.
// The second returns false, and changes nothing, if there is no such literal.
void program_locate_function(const Program *program, uint32_t function, Error *error);
bool program_locate_string(const Program *program, Text text, Error *error);

typedef struct VmDesc {
    void *host;                           // what vm_host returns, for natives
    void (*print)(void *host, Text text); // what the script prints; standard output if NULL
    uint64_t seed;                        // of math/rand's own generator
    uint64_t budget;     // ticks (jumps and calls) for one vm_call; 0 means VM_DEFAULT_BUDGET
    uint32_t heap_limit; // bytes; 0 means HEAP_DEFAULT_LIMIT
    bool torture;        // collect at every allocation
    int *exit_status;    // optional: where os.Exit leaves its status, before it fails the call
} VmDesc;

enum { VM_DEFAULT_BUDGET = 500 * 1000 * 1000 };

// Makes the heap, then initialises the program's packages in it. The program must outlive the Vm.
Vm *vm_create(const Program *program, const VmDesc *desc, Error *error);
void vm_destroy(Vm *vm);
// Between calls the heap is the Vm's whole state, so a heap snapshot is a snapshot of the Vm.
Heap *vm_heap(const Vm *vm);
void *vm_host(const Vm *vm);

// Calls a function. `slots` holds the arguments, then the results, and has room for both. The
// results are not roots: copy them out or give them a handle before the next allocation. A panic
// or an exhausted budget fills in `error`, with a stack trace.
bool vm_call(Vm *vm, uint32_t function, Slot *slots, Error *error);
// The same with values in their memory layout, one pointer for each parameter and each result.
// `function` is one that program_find_function returned.
bool vm_call_values(Vm *vm, uint32_t function, const void *const *arguments, void *const *results,
                    Error *error);

// Reloading carries one Vm's state over to another, which was just created from newer code. What
// the new one has already set up stays wherever the old state has nothing to say: new package
// variables, and new fields of the roots. docs/reload.md gives the rules.
typedef struct MigratedRoot {
    Ref from, to; // two values that stand for each other, one in each heap
    const ReflectType *old_type, *new_type;
} MigratedRoot;

// Adds a note for each kind of thing that it could not carry over. Fails only at the heap's limit.
bool vm_migrate(const Vm *from, Vm *to, const MigratedRoot *roots, size_t root_count,
                ErrorList *notes, Error *error);
// False if a value of the old type would start afresh as one of the new.
bool vm_can_migrate(const ReflectType *old, const ReflectType *new);

// From now on, measures where the script's time goes, by a clock in nanoseconds.
void vm_start_profile(Vm *vm, uint64_t (*clock)(void));
// Appends a table of the functions that took longest since then.
void vm_write_profile(const Vm *vm, Buffer *out);

// For natives: starts a panic whose value is an error with this text. Returns false.
bool vm_panic(Vm *vm, const char *format, ...) PRINTF_LIKE(2, 3);
