// What the parts of the checker share. Package-level declarations are resolved on demand, in
// stages: a type's name first, and its constraints and underlying type only when asked for. So
// mutually recursive types need no patching, and a library costs what a program uses of it.
#pragma once

#include "script/check/constant.h"
#include "script/check/unit.h"
#include "script/syntax/syntax.h"

typedef enum Progress { PROGRESS_NOT_BEGUN, PROGRESS_UNDER_WAY, PROGRESS_DONE } Progress;

typedef struct Import {
    const Spec *spec;
    Symbol *symbol;
} Import;

typedef struct File {
    Package *package;
    FileSyntax syntax;
    Position start;
    bool is_lenient; // a .gos file
    ARRAY(Import) imports;
} File;

typedef struct Declaration Declaration;
typedef ARRAY(Declaration *) DeclarationList;

typedef struct PackageSource {
    ARRAY(File *) files;
    DeclarationList declarations; // in source order, methods included
    ARRAY(Package *) imports;
    Progress progress;
    bool is_faulty; // it has syntax errors
    bool lacks_import;
    bool is_ordered;
} PackageSource;

struct Declaration {
    Symbol *symbol;
    const Spec *spec;
    uint32_t index; // among the spec's names
    File *file;
    bool is_local;
    Progress progress, constraints, underlying, body;
    bool has_faulty_body;
    bool is_in_cycle; // that has been reported
    TypeList type_parameters;
    Declaration *first;   // of `var a, b = f()`: that of a, which stands for both
    SymbolList variables; // that it initialises
    DeclarationList uses; // the package's variables and functions that it mentions
    Declaration *last_user;
    uint32_t node;             // its index in the package's declarations
    Symbol *base;              // of a method: the type it belongs to
    ARRAY(Function *) methods; // of a type
    const char *unique_name;   // of a local type
};

// A type or, with a tilde, every type that has it as underlying type.
typedef struct Term {
    Type *type;
    bool has_tilde;
} Term;

// The types that satisfy an interface.
typedef struct TypeSet {
    MemberList methods; // sorted by name
    ARRAY(Term) terms;  // disjoint; they count only if it is restricted
    bool is_restricted;
    bool needs_comparable;
} TypeSet;

typedef enum OperandMode {
    MODE_INVALID,
    MODE_NO_VALUE,
    MODE_BUILTIN,
    MODE_TYPE,
    MODE_CONSTANT,
    MODE_VARIABLE, // addressable
    MODE_MAP_INDEX,
    MODE_COMMA_OK,
    MODE_VALUE,
} OperandMode;

// What an expression denotes.
typedef struct Operand {
    OperandMode mode;
    Expr *expr;
    Type *type;
    const Constant *constant;
    Expr *generic; // the name of a generic function that still lacks type arguments
    bool is_part;  // the v of `v, ok`
} Operand;

typedef struct Operands {
    Operand *items;
    uint32_t count;
} Operands;

typedef struct Binding {
    Symbol *symbol;
    uint32_t shadowed; // what Name.local was before
} Binding;

// Where the checker is. It is put aside while a package-level declaration is resolved.
typedef struct Context {
    File *file;
    Declaration *declaration;
    Function *function;
    struct Flow *flow;      // of the innermost function that is not a range body
    uint32_t first_binding; // earlier ones are not visible
    uint32_t scope_start;   // the first binding of the innermost scope
    const Constant *iota;
    Position repeated_constant; // where to report errors in an expression it inherits
    uint32_t literal_count;
    bool has_call; // the expression so far calls a function, so len of it is not constant
} Context;

// A check that waits until no type is half made.
typedef enum DelayedKind {
    DELAYED_VALUE_TYPE,
    DELAYED_MAP_KEY,
    DELAYED_EMBEDDED,
    DELAYED_FINITE,
    DELAYED_INSTANCE,
} DelayedKind;

typedef struct Delayed {
    DelayedKind kind;
    Position position;
    Type *type;
    TypeList parameters, arguments; // of an instance
    ExprList written;               // its type arguments, as far as they are written
    File *file;
} Delayed;

// Type parameter `from` flows into `to`, and `grows` if it is only part of the argument.
typedef struct Instantiation {
    Symbol *from, *to;
    Position position;
    bool grows;
} Instantiation;

typedef struct Checker {
    Unit unit;
    Syntax syntax;
    ConstantPool constants;
    ProgramDesc desc;
    const char *module; // from go.mod, or NULL
    size_t source_size;
    ARRAY(Package *) loaded;
    Table import_paths; // to packages, as they are written

    Type *basics[TYPE_UNTYPED_NIL + 1];
    Type *invalid, *any, *error, *comparable, *no_value;
    const Name *blank;
    Symbol *iota;
    SymbolList predeclared;

    Table types;       // by their parts
    Table globals;     // (package or file, name) to symbol
    Table methods;     // (type's symbol, name) to function
    Table fields;      // (struct, name) to field, for long structs
    Table members;     // (type, package, name) to member
    Table implemented; // (type, interface)
    Table seen;        // (node, anything): captures, labels and duplicates
    Table local_types; // how many have had each unique name
    Buffer key;

    Context context;
    ARRAY(Binding) bindings;
    ARRAY(Delayed) delayed;
    ARRAY(Instantiation) instantiations;
    Arena temporary;   // emptied between declarations
    Position position; // of the latest expression, for errors about limits
    int depth;
    uint64_t work, joined_bytes;
    bool is_checking; // not answering lowering's questions, so limits apply
    bool is_halted;
    uint32_t error_count;
} Checker;

typedef struct Pair {
    const void *first, *second;
} Pair;

static inline void *pair_find(const Table *table, const void *first, const void *second) {
    Pair pair = {first, second};
    TableValue *value = table_find(table, TABLE_KEY(pair));
    return value ? value->pointer : NULL;
}

static inline TableValue *pair_add(Checker *c, Table *table, const void *first,
                                   const void *second) {
    Pair pair = {first, second};
    return table_add(table, &c->unit.arena, TABLE_KEY(pair));
}

static inline Checker *checker_of(Unit *unit) { return (Checker *)unit; }

// The package that an unexported name belongs to here.
static inline Package *owner_of(const Checker *c, const Name *name) {
    return name->is_exported ? NULL : c->context.file->package;
}

// report.c

// Besides %s and %d, a format takes %D (int64_t), %N (Name), %T (Type), %E (Expr), %O (Operand),
// %C (Constant) and %P (Position). After the first error, one that mentions something invalid is
// dropped as its consequence.
void check_report(Checker *c, Position position, const char *format, ...);
const char *check_format(Checker *c, const char *format, ...);
// Reports at the start of an operand, and makes it invalid. Returns false.
bool check_refuse(Checker *c, Operand *x, const char *format, ...);
void check_warn(Checker *c, Position position, const char *message);
// Moves what has been reported to the unit's errors.
void check_flush_errors(Checker *c);
// Reports that a limit was passed, and stops the checker.
void check_halt(Checker *c, const char *message);
// " (did you mean best?)", or "" if there is no such name.
const char *check_hint(Checker *c, Text best);
// These return false once the checker has halted. check_leave undoes a check_enter that succeeded.
bool check_spend(Checker *c, uint64_t work);
bool check_enter(Checker *c);
static inline void check_leave(Checker *c) { c->depth--; }

// types.c

#define KIND(kind) ((uint64_t)1 << (kind))
#define KIND_RANGE(first, last) (KIND((last) + 1) - KIND(first))
#define KINDS_BOOL (KIND(TYPE_BOOL) | KIND(TYPE_UNTYPED_BOOL))
#define KINDS_UNSIGNED KIND_RANGE(TYPE_UINT, TYPE_UINTPTR)
#define KINDS_INTEGER \
    (KIND_RANGE(TYPE_INT, TYPE_UINTPTR) | KIND(TYPE_UNTYPED_INT) | KIND(TYPE_UNTYPED_RUNE))
#define KINDS_FLOAT (KIND_RANGE(TYPE_FLOAT32, TYPE_FLOAT64) | KIND(TYPE_UNTYPED_FLOAT))
#define KINDS_COMPLEX (KIND_RANGE(TYPE_COMPLEX64, TYPE_COMPLEX128) | KIND(TYPE_UNTYPED_COMPLEX))
#define KINDS_STRING (KIND(TYPE_STRING) | KIND(TYPE_UNTYPED_STRING))
#define KINDS_NUMERIC (KINDS_INTEGER | KINDS_FLOAT | KINDS_COMPLEX)
#define KINDS_ORDERED (KINDS_INTEGER | KINDS_FLOAT | KINDS_STRING)
#define KINDS_CONSTANT (KINDS_BOOL | KINDS_NUMERIC | KINDS_STRING)
#define KINDS_NIL                                                                   \
    (KIND(TYPE_POINTER) | KIND(TYPE_SLICE) | KIND(TYPE_MAP) | KIND(TYPE_FUNCTION) | \
     KIND(TYPE_INTERFACE))

// Returns the one type with the parts of `shape`, whose lists it copies.
Type *types_intern(Checker *c, Type shape);
Type *types_new_parameter(Checker *c, Symbol *symbol);
// The types that a type is spelled from.
uint32_t types_part_count(const Type *type);
Type *types_part(const Type *type, uint32_t index);
int types_index_of(TypeList list, const Type *type); // -1 if absent
bool types_mention(const Type *type, TypeList parameters);
TypeList types_new_list(Checker *c, uint32_t count);
TypeList types_join(Checker *c, TypeList first, TypeList second);
Type *types_default(Checker *c, Type *type);
// Reports a type that contains itself, and makes it invalid.
void types_check_finite(Checker *c, Type *type);
// A strictly comparable type holds no interface, so comparing it cannot panic.
bool types_are_comparable(Checker *c, Type *type, bool strictly);

static inline Type *under(Checker *c, Type *type) {
    if (type->kind != TYPE_NAMED) return type;
    return type->underlying ? type->underlying : type_underlying(&c->unit, type);
}

static inline bool is_untyped(const Type *type) {
    return type->kind >= TYPE_UNTYPED_BOOL && type->kind <= TYPE_UNTYPED_NIL;
}
static inline bool is_nil(const Operand *x) { return x->type->kind == TYPE_UNTYPED_NIL; }
static inline bool is_interface(Checker *c, Type *type) {
    return under(c, type)->kind == TYPE_INTERFACE;
}
static inline bool is_invalid(Checker *c, Type *type) {
    return under(c, type)->kind == TYPE_INVALID;
}
// False for a type parameter.
static inline bool is_kind(Checker *c, Type *type, uint64_t kinds) {
    return KIND(under(c, type)->kind) & kinds;
}

// type_sets.c

// Of an interface or a type parameter.
const TypeSet *type_set_of(Checker *c, Type *type);
Type *type_set_constraint(Checker *c, Type *parameter);
// A value's possible types: the terms of a type parameter that has some, or else the type itself.
uint32_t type_set_size(Checker *c, Type *type);
Type *type_set_item(Checker *c, Type *type, uint32_t index);
bool type_set_is_all(Checker *c, Type *type, uint64_t kinds);
// The underlying type that they share. If there is none, a type of kind TYPE_PARAMETER.
Type *type_set_core(Checker *c, Type *type);
bool type_set_covers(Checker *c, const TypeSet *set, Term term);
bool type_set_terms_overlap(Checker *c, Term a, Term b);
void type_set_add_term(Checker *c, TypeSet *set, Term term);
// Narrows the terms and comparability of `set`; its methods stay.
void type_set_intersect(Checker *c, TypeSet *set, const TypeSet *other);

// members.c

typedef struct Selection {
    const Member *member;
    bool is_ambiguous;
} Selection;

Selection members_find(Checker *c, Type *type, Package *package, const Name *name);
// The index of one of a struct's own fields, whatever its package, or -1.
int members_find_field(Checker *c, Type *structure, const Name *name);
int members_compare(const void *first, const void *second);
// Whether an error in the type may have hidden some of its members.
bool members_are_unknown(Checker *c, Type *type);
// The field or method whose name is nearest; `data` is NULL if none is near.
Text members_suggest(Checker *c, Type *type, const Name *name, bool fields_only);
static inline bool is_in_method_set(const Member *member) {
    return member && member->is_method && (!member->pointer_receiver || member->is_indirect);
}

// relations.c. Where `why` is not NULL, a failure may set it to an explanation.

bool relation_has_methods(Checker *c, Type *type, Type *interface, const char **why);
bool relation_implements(Checker *c, Type *type, Type *interface, bool as_constraint,
                         const char **why);
bool relation_assignable(Checker *c, Type *from, Type *to, const char **why); // both are typed
bool relation_convertible(Checker *c, Type *from, Type *to, const char **why);

// infer.c

typedef struct Inference {
    TypeList parameters; // the type parameters to solve for
    TypeList arguments;  // as long; NULL where unknown
    TypeList wanted;     // for each operand, the type of the parameter it is passed to
    Operands given;
    Position position;
    const char *subject; // starts an error; NULL to derive it from `callee`
    const Expr *callee;
} Inference;

// Fills in all of `arguments`, or reports why it cannot.
bool infer_arguments(Checker *c, Inference *inference);

// scope.c

void scope_declare_universe(Checker *c);
Symbol *scope_new_symbol(Checker *c, SymbolKind kind, const Name *name, Position position);
// scope_close takes what scope_open returned, and reports unused variables.
uint32_t scope_open(Checker *c);
void scope_close(Checker *c, uint32_t outer_start);
void scope_declare(Checker *c, Symbol *symbol);
// `owner` is a Package or a File.
void scope_declare_global(Checker *c, const void *owner, const Name *name, Symbol *symbol,
                          Position position);
Symbol *scope_find_global(Checker *c, const void *owner, const Name *name);
Symbol *scope_find(Checker *c, const Name *name);
Symbol *scope_find_innermost(Checker *c, const Name *name);
void scope_report_undefined(Checker *c, const Expr *expr);
void scope_report_redeclared(Checker *c, const Name *name, Position position, Position other);
// Notes that the current function uses a local variable, which may belong to one around it.
void scope_capture(Checker *c, Symbol *variable);
// Starts afresh in the file of a package-level declaration. scope_resume takes what it returns.
Context scope_switch(Checker *c, Declaration *declaration);
void scope_resume(Checker *c, const Context *saved);

// load.c

// Returns NULL after reporting why.
Package *load_import(Checker *c, Package *importer, const char *path, Position position);
Package *load_main(Checker *c);
// For a .gos file: imports the package called `name`, if there is one.
Symbol *load_implicit_import(Checker *c, const Name *name, Position position);
// The path of the library or host package called `name`, or NULL.
const char *load_find_package_named(Checker *c, const Name *name);

// package.c

// Declares what a parsed package holds, and checks as much as cannot wait.
void check_package(Checker *c, Package *package);
// Between declarations: runs the delayed checks, and frees what is temporary.
void check_rest(Checker *c);
void check_note_use(Checker *c, Declaration *used);

// declarations.c

// Gives a package-level symbol its type, and a constant its value.
void check_declaration(Checker *c, Declaration *declaration);
void check_constraints(Checker *c, Declaration *declaration);
void check_underlying(Checker *c, Declaration *declaration);
void check_local_declaration(Checker *c, const Spec *spec);
void check_body(Checker *c, Declaration *declaration);
void check_function_literal(Checker *c, Operand *x, Expr *expr);
// Makes `function` the next literal or range body of the current function.
void check_adopt_function(Checker *c, Function *function);

// order.c

void order_initialisers(Checker *c, Package *package);
// Sets the unit's packages.
void order_packages(Checker *c);
void order_note_instance(Checker *c, Type *parameter, Type *argument, Position position);
// Reports generic code that would need endlessly many instances.
void order_check_instances(Checker *c);

// type_syntax.c

Type *check_type(Checker *c, Expr *expr);
Type *check_value_type(Checker *c, Expr *expr); // one that is not only a constraint
Type *check_type_literal(Checker *c, Expr *expr);
Type *check_constraint(Checker *c, Expr *expr);
// `generic[arguments]`, where `symbol` is the generic type.
Type *check_instance(Checker *c, Expr *expr, Symbol *symbol);
// The generic type that an expression names without arguments, or NULL.
Symbol *check_generic_type(const Operand *x);
void check_later(Checker *c, Delayed delayed);
void check_delayed(Checker *c);

// expressions.c

// Anything, even a type or a generic function. `hint` is the type of an elided composite literal.
void check_anything(Checker *c, Operand *x, Expr *expr, Type *hint);
// A value, a tuple, or a generic function.
void check_values(Checker *c, Operand *x, Expr *expr);
// One value; check_argument also allows a generic function.
void check_expression(Checker *c, Operand *x, Expr *expr);
void check_argument(Checker *c, Operand *x, Expr *expr);
// Narrows what check_anything gave to one value.
bool check_is_value(Checker *c, Operand *x);
// Checks expressions only for their own errors and uses.
void check_loosely(Checker *c, ExprList list);
// The local variable that an addressable expression is part of, or NULL.
Symbol *check_root_variable(Checker *c, const Expr *expr);
void check_take_address(Checker *c, const Expr *expr);
// Whether a value of interface type could hold `type`; reports if not.
void check_assertable(Checker *c, const Operand *x, Expr *written, const Expr *assertion);

// indexing.c

void check_index(Checker *c, Operand *x, Expr *expr);
void check_slice(Checker *c, Operand *x, Expr *expr);
void check_composite(Checker *c, Operand *x, Expr *expr, Type *hint);
// An index or size below `limit`, if that is not negative. Returns its value if it is constant,
// and otherwise -1.
int64_t check_index_value(Checker *c, Expr *expr, int64_t limit);
// The array that an underlying type points to, or else that type.
Type *check_through_array_pointer(Checker *c, Type *type);
bool check_is_bytes_or_string(Checker *c, Type *type); // of every type in its set
// Notes a constant, or else a type, under `owner`. Returns where an equal one was noted, or 0.
Position check_duplicate(Checker *c, const void *owner, const Operand *x);

// operators.c

void check_unary(Checker *c, Operand *x, Expr *expr);
// x is the left operand, and becomes the result. `expr` is NULL for `x op= right`.
void check_binary(Checker *c, Operand *x, Expr *expr, Expr *right, Operator op);
// Converts an untyped operand to the type of the other; false if they cannot match.
bool check_match(Checker *c, Operand *x, Operand *y);
// Leaves the result in x. `in_switch` words errors for a case x of a switch on y.
void check_comparison(Checker *c, Operand *x, Operand *y, Operator op, bool in_switch);

// conversions.c

typedef enum Fit { FIT_EXACTLY, FIT_MISMATCHED, FIT_TRUNCATED, FIT_OVERFLOWS } Fit;

int check_bits_of(const Type *basic); // of a number, or of each part of a complex one
// Gives an untyped operand the type that it takes where `target` is wanted.
Fit check_implicit(Checker *c, Operand *x, Type *target);
// The same, but a misfit is reported.
bool check_give_type(Checker *c, Operand *x, Type *target);
// Records the final type of an expression that was untyped.
void check_settle(Checker *c, Expr *expr, Type *type);
// Reports a constant that its own type cannot hold.
void check_overflow(Checker *c, Operand *x, const char *operation);
// x is used as a `target`, or as its default type if that is NULL. `context` ends an error, and
// may hold one %E for `subject`.
bool check_assignment(Checker *c, Operand *x, Type *target, const char *context,
                      const Expr *subject);
void check_conversion(Checker *c, Operand *x, Type *target);

// calls.c

void check_call(Checker *c, Operand *x, Expr *expr);
// One operand for each argument, or for each result of a lone call.
Operands check_arguments(Checker *c, ExprList list);
bool check_are_valid(Operands operands);
// `generic[arguments]`, where x is the generic function.
void check_function_instance(Checker *c, Operand *x, Expr *expr);
// Infers what a generic function lacks, from the function type it is assigned to, if any.
bool check_instantiate(Checker *c, Operand *x, Type *target);
// "(int, string)", for errors about counts.
const char *check_describe_operands(Checker *c, Operands operands);
const char *check_describe_types(Checker *c, TypeList types, bool is_variadic);

// builtins.c

void check_builtin(Checker *c, Operand *x, Expr *expr);
const char *check_builtin_name(Builtin builtin);
bool check_builtin_is_statement(Builtin builtin);

// assignments.c

void check_initialise_all(Checker *c, SymbolList variables, ExprList values, const char *context);
// The variable that a name declares; it is not in scope yet.
Symbol *check_new_variable(Checker *c, Expr *name, Type *type);
// The type of the left side of an assignment; NULL for `_`.
Type *check_target(Checker *c, Expr *expr);
void check_assign_to(Checker *c, Expr *target, Type *type, Operand *x, const char *context);
void check_var(Checker *c, Stmt *stmt);
void check_define(Checker *c, Stmt *stmt);
void check_assign(Checker *c, Stmt *stmt);
void check_return(Checker *c, Stmt *stmt);
// Reports a declaration whose names and values differ in number.
void check_spec_counts(Checker *c, const Spec *spec);

// dialect.c. But for dialect_is_reference, these are called only in the dialect.

static inline bool in_dialect(const Checker *c) {
    return c->desc.dialect && c->context.file && !c->context.file->package->is_library;
}

// Once a file's names are declared.
void dialect_prepare(Checker *c, File *file);
// An int becomes a float where one is wanted.
void dialect_coerce(Checker *c, Operand *x, Type *target);
// The same for the two sides of an operator; + also turns what is added to a string into one.
void dialect_match(Checker *c, Operand *x, Operand *y, Operator op, bool may_change_x);
// Prepares the operand of string(65) and int("12").
void dialect_convert(Checker *c, Operand *x, Type *target);
// The project's structs are references: the name of one denotes a pointer to it.
Type *dialect_type_named(Checker *c, const Symbol *symbol);
bool dialect_is_reference(const Checker *c, const Type *type);
// Turns new(Point) into Point{}, and says whether it did.
bool dialect_rewrite_new(Checker *c, Expr *call);
// `var p Point` starts as Point{}, unless the file expects that it may be nil.
void dialect_give_value(Checker *c, ExprList names, Expr *type, ExprList *values);
// What the dialect's math lacks comes from Go's, and so on. NULL if neither has it.
Symbol *dialect_find_standard(Checker *c, Package *package, const Name *name);
// A call of a function that does not exist becomes a warning now, and a panic if it runs.
void dialect_resolve_callee(Checker *c, Expr *call);
void dialect_choose_overload(Checker *c, Operand *callee, Operands given);
// How to mend a script that leans on dynamic types, to put after an error; or "".
const char *dialect_advice(const char *message);

// statements.c

// The statements of a function whose parameters are in scope.
void check_statements_of(Checker *c, Function *function);

// The function that `return` and `defer` act on.
static inline Function *returning_function(const Checker *c) {
    Function *function = c->context.function;
    while (function->is_range_body) function = function->parent;
    return function;
}
