// A compiled program: the tables that the compiler fills in and the VM reads.
#pragma once

#include "base/map.h"
#include "base/table.h"
#include "script/script.h"
#include "script/syntax/ast.h"

// How one slot is kept in memory. With no `unsafe`, two accesses can alias only if these agree.
typedef enum Storage {
    STORAGE_INT8,
    STORAGE_UINT8, // also bool
    STORAGE_INT16,
    STORAGE_UINT16,
    STORAGE_INT32,
    STORAGE_UINT32,
    STORAGE_INT64,
    STORAGE_FLOAT32,
    STORAGE_FLOAT64,
    STORAGE_CAPACITY,  // of a slice
    STORAGE_REFERENCE, // a pointer, map or function
    STORAGE_STRING,
    STORAGE_SLICE, // its data and count
    STORAGE_INTERFACE,
    STORAGE_COUNT,
} Storage;

static inline bool storage_has_reference(Storage storage) { return storage >= STORAGE_REFERENCE; }

// One slot of a value.
typedef struct Leaf {
    uint32_t offset;
    uint8_t storage;
    bool is_blank; // in a field named _, which == ignores
} Leaf;

// The methods that the runtime and the library call by themselves.
enum { SELECTOR_ERROR, SELECTOR_STRING, SELECTOR_GO_STRING };

typedef struct ScriptType {
    ReflectType reflect; // first: every ReflectType of a program is one of these
    uint32_t id;
    const char *unique_name; // SPELL_UNIQUELY
    // Shared by the types that have the same underlying type, and so convert without a copy.
    uint32_t underlying;
    uint32_t go_size; // its size under the Go toolchain, which decides how append grows
    bool has_references;
    bool is_declared; // by a type declaration
    bool is_library;  // and that is in a library package
    bool is_large;    // it crosses a call as a Ref, and has no leaves
    const Leaf *leaves;
    uint32_t leaf_count;
    // The function for each selector, or 0. Its receiver is the `data` of an Interface.
    const uint32_t *methods;
    const uint32_t *selectors; // of an interface type: the methods it asks for
    uint32_t selector_count;
    MapShape map;
} ScriptType;

static inline const ScriptType *script_type(const ReflectType *type) {
    return (const ScriptType *)type;
}

typedef struct ScriptFunction {
    const char *name; // "main.Init", "main.(*Game).Step.func1", "slices.Sort[[]int,int]"
    Position position;
    uint32_t entry; // in Program.code
    uint16_t parameter_slots, result_slots;
    // A function value points at the function's number, followed by its captures. This is the type
    // of that object, in which a field named "&x" points at the variable x; 0 if it captures none.
    uint32_t closure_type;
    uint32_t value_type; // the `underlying` of its type as a function value, or 0
    Signature signature; // only if program_find_function can return it
    bool is_library;
    bool has_static_value; // a function value for it is among the statics
    bool is_wrapper;       // made by the compiler: left out of traces, and transparent to recover
} ScriptFunction;

// A place in the source, seen through the calls that were inlined to reach it.
typedef struct Site {
    Position position;
    uint32_t function;
    uint32_t caller; // the site of the inlined call, or 0
} Site;

typedef struct ProgramFile {
    const char *name;
    Text text;
    Position start;
    bool is_library;
} ProgramFile;

typedef struct Code Code; // script/vm/instructions.h

// What is known about the instruction at the same index.
typedef struct CodeNote {
    uint32_t site;
    uint32_t roots; // in Program.slot_lists: the slots that hold references at this safepoint
} CodeNote;

// One of ProgramDesc.modules. Its variables are the fields of an instance, of which there may be
// many.
typedef struct ProgramModule {
    const char *path;
    uint32_t pointer_type; // to an instance
    uint32_t current;      // in the shared variables: an `any` that points at the instance in use
    ARRAY(uint32_t) initialisers;
} ProgramModule;

struct Program {
    Arena arena;
    const void *context;
    ProgramModule *modules;
    uint32_t module_count;
    ARRAY(Code) code;
    ARRAY(CodeNote) notes;
    ARRAY(uint16_t) slot_lists; // each is a count, then that many slots
    ARRAY(ScriptFunction) functions;
    ARRAY(const ReflectType *) types;
    ARRAY(NativeFunction *) natives;
    ARRAY(const char *) selectors; // their method names
    ARRAY(Site) sites;
    ARRAY(ProgramFile) files;
    ARRAY(uint32_t) initialisers; // the functions that set up the packages, in order
    Buffer statics;
    Table functions_by_name, types_by_name;
    Table literals; // the project's strings, to the Position of the first
    // The variables of package main are the fields of an object of the instance type. Those of
    // every other package are in the shared one.
    uint32_t instance_type, shared_type;
    uint32_t runtime_error_type;
    uint64_t identity;
    const CompiledCode *compiled; // or NULL
};

static inline const ScriptType *program_script_type(const Program *program, uint32_t type) {
    return script_type(program->types.items[type]);
}

// Whether values of two types of one program have the same layout and meaning.
static inline bool same_underlying(const ReflectType *a, const ReflectType *b) {
    return a == b ||
           (script_type(a)->underlying && script_type(a)->underlying == script_type(b)->underlying);
}

// A hash of all that a translation takes for granted, which is the same on every target.
uint64_t program_fingerprint(const Program *program);

// Gives an error that is already set its place.
void program_locate(const Program *program, Position position, Error *error);

Slot slot_load(Storage storage, const void *from);
void slot_store(Storage storage, void *to, Slot slot);
// Between a value that is not large and its slots.
void slots_load(const ScriptType *type, const void *from, Slot *slots);
void slots_store(const ScriptType *type, void *to, const Slot *slots);
