// The state of one compilation after checking: which functions and types the program needs, how
// they are laid out, and its static data. Only what package main can reach is compiled.
#pragma once

#include "script/check/unit.h"
#include "script/ir/ir.h"

enum {
    TYPE_LARGEST_SIZE = 1 << 30,
    TYPE_MOST_FIELDS = 1 << 20, // with those of its fields; an array's element counts once
    // Generic code can multiply without bound, so lowering has a budget of steps. An instruction
    // is one step.
    MOST_STEPS = 2 << 20,
    MOST_STEPS_PER_BYTE = 16,  // of source
    STEPS_OF_AN_INSTANCE = 32, // of a function or a type
    METHOD_SLOTS_IN_A_STEP = 4,
};

typedef struct Layout {
    uint32_t size, alignment;
    uint32_t go_size, go_alignment; // under the Go toolchain on a 64-bit machine
    uint32_t field_count;           // as TYPE_MOST_FIELDS counts them
    bool is_large;                  // more than SCRIPT_MOST_SLOTS slots, so it has no leaves
    bool has_array, has_references;
    uint32_t leaf_count;
    const Leaf *leaves;
    uint32_t *offsets, *first_leaves; // of a struct's fields
    ScriptType *runtime;              // NULL until the program needs it
} Layout;

// A struct type that the source does not spell: a closure, a map entry, a package's variables.
typedef struct Record {
    ARRAY(ReflectField) fields;
    uint32_t size, alignment;
} Record;

typedef enum JobKind {
    JOB_FUNCTION,
    JOB_METHOD_EXPRESSION, // its first parameter is a value of `receiver`
    JOB_DYNAMIC_METHOD,    // its first parameter is the data of an interface holding `receiver`
    JOB_INITIALISERS,
} JobKind;

// A function that has a number and is waiting to be lowered.
typedef struct Job {
    JobKind kind;
    uint32_t id;
    Function *function;
    TypeList type_arguments;
    Type *receiver;
    const Member *member;
    const Initialiser *initialisers;
    uint32_t initialiser_count;
} Job;

typedef struct Selector {
    const Name *name;
    Package *package;
    Type *type;
} Selector;

// A method of a runtime type, which is compiled once some interface asks for its selector.
typedef struct Offer {
    Type *receiver;
    const Member *member;
    uint32_t function;
    struct Offer *next;
} Offer;

typedef struct SelectorUse {
    uint32_t number; // plus one; 0 until an interface asks for it
    Offer *offers;
} SelectorUse;

typedef struct Compiler {
    const ProgramDesc *desc;
    Unit *unit;
    Program *program;
    IrProgram ir;
    Arena arena;   // lasts for the compilation
    Arena scratch; // lasts while one job is lowered
    Buffer spelling;
    Position position; // where lowering is, for errors about limits
    bool failed;
    int64_t steps_left;
    ARRAY(Layout *) layouts;  // by Type.id
    ARRAY(Type *) open_types; // runtime types whose parts and methods are still to be described
    ARRAY(Job) jobs;
    ARRAY(SelectorUse *) selectors;
    Table instances, bound_methods, selector_uses, statics, natives, globals, library_initialisers;
    Record instance, shared;
    Record *modules;   // beside Program.modules
    bool wants_slices; // every named type gets a slice type
} Compiler;

void compiler_error(Compiler *compiler, const char *format, ...) PRINTF_LIKE(2, 3);
// Returns false once the compilation has failed.
bool compiler_spend(Compiler *compiler, uint64_t steps);
// Adds a type to `spelling`, unless that would be past a limit.
void compiler_write_type(Compiler *compiler, Type *type, TypeSpelling spelling);
// Lasts as long as the program.
const char *compiler_spell(Compiler *compiler, Type *type, TypeSpelling spelling);

// layout.c
const Layout *layout_of(Compiler *compiler, Type *type);
// The slots that a value takes in a call.
static inline uint32_t layout_slots(const Layout *layout) {
    return layout->is_large ? 1 : layout->leaf_count;
}

// runtime_types.c
void runtime_types_begin(Compiler *compiler);
ScriptType *runtime_type(Compiler *compiler, Type *type);
// Describes the parts of every runtime type, which makes more of them and may add jobs.
void runtime_types_close(Compiler *compiler);
void runtime_types_finish(Compiler *compiler);
uint32_t selector_of(Compiler *compiler, const Member *method);
// Returns the field's offset.
uint32_t record_add(Compiler *compiler, Record *record, const char *name, Type *type);
uint32_t record_finish(Compiler *compiler, const Record *record, const char *name);
uint32_t record_pointer(Compiler *compiler, uint32_t record);

// statics.c
Slot static_string(Compiler *compiler, Text text);
Ref static_bytes(Compiler *compiler, const void *bytes, size_t size);
Ref static_closure(Compiler *compiler, uint32_t function);
// The offset of a package's variable in the instance or the shared object.
uint32_t global_offset(Compiler *compiler, Symbol *symbol);

// instances.c
// Gives a function a number and an empty body. `type` is that of its value, or NULL.
uint32_t function_add(Compiler *compiler, ScriptFunction function, Type *type);
uint32_t function_instance(Compiler *compiler, Function *function, TypeList type_arguments);
uint32_t method_wrapper(Compiler *compiler, JobKind kind, Type *receiver, const Member *member);
uint32_t initialisers_function(Compiler *compiler, Package *package, const Initialiser *first,
                               uint32_t count);
uint32_t native_number(Compiler *compiler, NativeFunction *function);
NativeFunction *native_named(Compiler *compiler, const char *name);

// function.c
void lower_job(Compiler *compiler, const Job *job);
