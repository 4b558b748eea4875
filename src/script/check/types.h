// Types, symbols and packages, as the checker leaves them.
#pragma once

#include "script/syntax/ast.h"

typedef struct Unit Unit; // script/check/unit.h

typedef enum TypeKind {
    TYPE_INVALID,
    TYPE_BOOL,
    TYPE_INT,
    TYPE_INT8,
    TYPE_INT16,
    TYPE_INT32,
    TYPE_INT64,
    TYPE_UINT,
    TYPE_UINT8,
    TYPE_UINT16,
    TYPE_UINT32,
    TYPE_UINT64,
    TYPE_UINTPTR,
    TYPE_FLOAT32,
    TYPE_FLOAT64,
    TYPE_COMPLEX64,
    TYPE_COMPLEX128,
    TYPE_STRING,
    TYPE_UNTYPED_BOOL,
    TYPE_UNTYPED_INT,
    TYPE_UNTYPED_RUNE,
    TYPE_UNTYPED_FLOAT,
    TYPE_UNTYPED_COMPLEX,
    TYPE_UNTYPED_STRING,
    TYPE_UNTYPED_NIL,
    TYPE_POINTER,
    TYPE_SLICE,
    TYPE_ARRAY,
    TYPE_MAP,
    TYPE_STRUCT,
    TYPE_FUNCTION,
    TYPE_INTERFACE,
    TYPE_TUPLE,
    TYPE_NAMED,
    TYPE_PARAMETER,
} TypeKind;

typedef struct Field {
    const Name *name;
    Package *package; // NULL if the name is exported
    Type *type;
    bool embedded;
    Text tag;
} Field;

// A field or method, as a selector finds it.
struct Member {
    const Name *name;
    Package *package; // NULL if the name is exported
    Type *type;       // a method's is without its receiver
    // The fields to go through, dereferencing pointers on the way. For a field it ends with the
    // field itself; for a method, at the embedded field that has it.
    const uint32_t *path;
    uint32_t path_length;
    bool is_method;
    // The declaration of a concrete method; NULL for an interface's or a type parameter's. Its type
    // arguments are those of the named type at the end of the path.
    Function *function;
    bool pointer_receiver;
    bool is_indirect; // the operand, or an embedded field on the path, is a pointer
};

typedef struct MemberList {
    const Member *items;
    uint32_t count;
} MemberList;

// Types are interned: identical types are the same pointer, and an alias is the type it names.
struct Type {
    TypeKind kind;
    uint32_t id;     // dense, from 0, in order of creation
    bool is_generic; // it mentions a type parameter
    Type *element;   // of a pointer, slice, array or map
    Type *key;       // of a map
    int64_t length;  // of an array
    Field *fields;   // of a struct
    uint32_t field_count;
    TypeList parameters; // of a function; the last is a slice if it is variadic
    TypeList results;    // of a function; the members of a tuple
    bool is_variadic;
    Symbol *symbol; // of a named type or a type parameter
    // Of an instance of a generic named type. A type declared inside a generic function takes that
    // function's type parameters as arguments, so that each instance has its own.
    TypeList arguments;

    // The rest is the checker's own.
    bool is_broken;     // it mentions TYPE_INVALID
    uint8_t validity;   // a Progress: whether it is known not to contain itself
    uint8_t comparable; // bits that cache types_are_comparable
    uint16_t depth;     // of its spelling
    uint16_t nesting;   // of the values inside a value of it
    uint32_t weight;    // how many types its spelling mentions
    Type *underlying;   // of a named type, once it is needed
    Type *pointer, *slice;
    const struct TypeSet *set; // of an interface
    const MemberList *methods;
    Member *selected[2];      // of a struct: its fields, as selected directly and through a pointer
    ARRAY(uint32_t) embedded; // of a struct: which fields are
};

typedef enum SymbolKind {
    SYMBOL_CONSTANT,
    SYMBOL_TYPE,
    SYMBOL_VARIABLE,
    SYMBOL_FUNCTION,
    SYMBOL_PACKAGE,
    SYMBOL_BUILTIN,
    SYMBOL_NIL,
} SymbolKind;

struct Symbol {
    SymbolKind kind;
    uint32_t id;      // dense, from 0, in order of creation
    const Name *name; // `_` for an unnamed parameter or result
    Position position;
    Package *package; // NULL if predeclared
    Type *type;
    Function *owner;    // the function it is declared in; NULL at package level
    Function *function; // of SYMBOL_FUNCTION
    // Of a local variable. A field or array element of it counts as the variable, unless a pointer
    // lies between.
    bool is_assigned;  // anywhere but its declaration
    bool is_addressed; // by &, by slicing an array, or as the receiver of a pointer method
    bool is_captured;

    // The rest is the checker's own.
    bool is_used;
    struct Declaration *declaration; // of a package-level symbol or a declared type
    union {
        const Constant *constant;
        Builtin builtin;
        Package *imported;
        struct {
            Type *constraint;
            Symbol *canonical; // for a receiver's type parameter, that of its type
        } parameter;
    };
};

// `var a, b = f()` is one initialiser with two variables; `var a, b = 1, 2` is two.
typedef struct Initialiser {
    SymbolList variables; // blank ones included
    Expr *value;
} Initialiser;

struct Package {
    const char *path;         // "main", "main/ai", "math/rand", "pawl/scene"
    const char *printed_path; // as Go has it: "example.com/pong/ai" for "main/ai"
    const Name *name;
    bool is_library;    // built in or the host's, not the project's
    uint32_t module;    // for one of ProgramDesc.modules, its index plus one
    SymbolList symbols; // all that it declares at package level, in source order, but no methods
    ARRAY(Function *) methods;
    ARRAY(Initialiser) initialisers; // in the order they run; for a library, source order
    ARRAY(Function *) inits;
    struct PackageSource *source; // the checker's own
};

Type *type_basic(Unit *unit, TypeKind kind);
Type *type_pointer(Unit *unit, Type *element);
Type *type_slice(Unit *unit, Type *element);
Type *type_any(Unit *unit);
Type *type_error(Unit *unit);
Type *type_underlying(Unit *unit, Type *type);
// Replaces each of `parameters` with the argument beside it.
Type *type_substitute(Unit *unit, Type *type, TypeList parameters, TypeList arguments);
// What `x.name` selects for an addressable x, from code in `package`; NULL if nothing.
const Member *type_find_member(Unit *unit, Type *type, Package *package, const Name *name);
// The method set, promoted methods included, sorted by name. It also lists an interface's methods.
MemberList type_methods(Unit *unit, Type *type);

typedef enum TypeSpelling {
    SPELL_FOR_ERRORS,   // as the compiler's messages do: Game, vec.V3, any
    SPELL_FOR_PRINTING, // as %T does: main.Game, vec.V3, interface {}
    // With import paths (pawl/vec.V3), and the enclosing function for a local type. Types that
    // differ are spelled differently, and an edit elsewhere in the program changes no spelling.
    SPELL_UNIQUELY,
} TypeSpelling;

void type_write(Unit *unit, Type *type, TypeSpelling spelling, Buffer *out);

// A checked constant, read as the type that its expression was given.
bool constant_bool(const Constant *constant);
uint64_t constant_bits(const Constant *constant); // an integer, in two's complement
// Rounded to nearest for a float of `bits` bits, 32 or 64.
double constant_real(const Constant *constant, int bits);
double constant_imaginary(const Constant *constant, int bits);
Text constant_string(const Constant *constant);
