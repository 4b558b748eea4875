// Lowering turns one checked function, with its type parameters filled in, into IR.
//
// A value of up to SCRIPT_MOST_SLOTS slots is a list of registers, so a small struct costs no more
// than its fields. A large one is a register that points at it. A variable lives in registers too,
// unless something needs its address; then it is an object in the heap, which the optimiser turns
// back into registers if the address never leaves the function.
#pragma once

#include "script/lower/compiler.h"
#include "script/syntax/syntax.h"

// Who else can reach a large value's memory.
typedef enum Ownership {
    OWNED_BY_ANYONE, // it may change under any call
    OWNED_BY_US,     // only this function could change it, so a callee may read it in place
    OWNED_BY_NOBODY, // a whole new object, free to become a variable or an interface's box
} Ownership;

typedef struct Value {
    Type *type; // a tuple for several results
    const Reg *regs;
    uint32_t count;
    Ownership ownership;
} Value;

typedef enum PlaceKind { PLACE_BLANK, PLACE_REGISTERS, PLACE_MEMORY, PLACE_MAP } PlaceKind;

// Somewhere a value is or can go. Its checks wait until it is used, since `a[i] = x` evaluates x
// before it tests i.
typedef struct Place {
    PlaceKind kind;
    Type *type;
    const Reg *regs; // PLACE_REGISTERS
    Reg base;        // a pointer, a slice if `index` is set, or a map
    Reg index;
    uint32_t stride, offset;
    bool may_be_nil;
    Ownership ownership;
    Position position;
    Type *map_type; // PLACE_MAP
    Value key;
} Place;

typedef ARRAY(Reg) RegList;

// The labels of a statement that break, continue or goto can name.
typedef struct Targets {
    Label start, next, end;
} Targets;

typedef struct Lowerer {
    Compiler *compiler;
    Unit *unit;
    Arena *arena; // lasts for the job
    IrFunction *ir;
    TypeList type_parameters, type_arguments;
    Function *function; // what `return` leaves; for a range body, the function around it
    const char *name;   // that function literals extend
    Package *package;
    bool is_library;
    Table variables; // Symbol * to Place *
    Table targets;   // Stmt * to Targets *
    Table hoisted;   // Expr * to Value *
    Table literals;  // Function * to its number
    uint32_t hoisted_count, loop_depth;
    Position position;
    uint32_t site; // of `position`, or 0 until it is needed
    Reg defers;    // the defer frame, if `function` has one
    Label epilogue;
    Value outer_instance; // in a module's literal, the instance to make current again on return
    // In a range body: where it tells the loop why it stopped, and the statements that leave it.
    bool is_range_body;
    Place range_state;
    ARRAY(Stmt *) exits;
} Lowerer;

#define REGS(...) ((const Reg[]){__VA_ARGS__}), (sizeof((const Reg[]){__VA_ARGS__}) / sizeof(Reg))

// build.c: single instructions
void lower_at(Lowerer *self, Position position);
Instruction *emit(Lowerer *self, IrOp op, const Reg *results, size_t result_count,
                  const Reg *operands, size_t operand_count);
Reg new_reg(Lowerer *self, RegClass reg_class);
Reg constant(Lowerer *self, int64_t integer);
Reg float_constant(Lowerer *self, double real);
Reg emit_unary(Lowerer *self, IrOp op, Reg x);
Reg emit_binary(Lowerer *self, IrOp op, Reg x, Reg y);
Reg emit_compare(Lowerer *self, Condition condition, Reg x, Reg y);
void emit_move(Lowerer *self, Reg to, Reg from);
// A register with the value that `reg` has now, whatever is assigned later.
Reg emit_snapshot(Lowerer *self, Reg reg);
Reg emit_refer(Lowerer *self, RegClass reg_class, Reg base, uint32_t offset, uint32_t high);
Reg emit_new(Lowerer *self, Type *type, uint32_t count);
Reg emit_load(Lowerer *self, Storage storage, Reg base, uint32_t offset);
Reg emit_peek(Lowerer *self, Reg map, uint32_t offset); // a field of Map; 0 if it is nil
void emit_store(Lowerer *self, Storage storage, Reg base, uint32_t offset, Reg value);
void emit_check_nil(Lowerer *self, Reg reg);
void emit_check_bound(Lowerer *self, Bound bound, Reg x, Reg limit);
void emit_label(Lowerer *self, Label label);
void emit_jump(Lowerer *self, Label label);
void emit_branch(Lowerer *self, Condition condition, Reg x, Reg y, Label label);
// Calls a function of the runtime. `result` may be NULL.
Value emit_runtime(Lowerer *self, NativeFunction *function, Type *result, const Reg *arguments,
                   size_t count);
// Calls one that always panics.
void emit_panic(Lowerer *self, NativeFunction *function, const Reg *arguments, size_t count);
// Panics with a run-time error that has this text.
void emit_error(Lowerer *self, const char *text);
Reg type_constant(Lowerer *self, Type *type);

// value.c: types, values and places
Type *lower_type(Lowerer *self, Type *type); // fills in the type parameters
Type *underlying(Lowerer *self, Type *type);
TypeKind kind_of(Lowerer *self, Type *type); // of the underlying type
Type *basic(Lowerer *self, TypeKind kind);
static inline bool kind_is_integer(TypeKind kind) {
    return kind >= TYPE_INT && kind <= TYPE_UINTPTR;
}
static inline bool kind_is_signed(TypeKind kind) { return kind >= TYPE_INT && kind <= TYPE_INT64; }
static inline bool kind_is_float(TypeKind kind) {
    return kind == TYPE_FLOAT32 || kind == TYPE_FLOAT64;
}
static inline bool kind_is_complex(TypeKind kind) {
    return kind == TYPE_COMPLEX64 || kind == TYPE_COMPLEX128;
}
// Whether an interface holds such a value itself rather than a box.
static inline bool kind_is_reference(TypeKind kind) {
    return kind == TYPE_POINTER || kind == TYPE_MAP || kind == TYPE_FUNCTION;
}
Value value_of(Lowerer *self, Type *type, const Reg *regs, size_t count);
Value value_new(Lowerer *self, Type *type); // registers yet to be assigned
Value value_zero(Lowerer *self, Type *type);
Value value_snapshot(Lowerer *self, Value value);
// Copies a large value unless it already has at least this ownership.
Value value_owned(Lowerer *self, Value value, Ownership ownership);
void value_append(Lowerer *self, RegList *list, Value value);
Value *values_new(Lowerer *self, TypeList types, RegList *regs);
Place place_at(Type *type, Reg base, uint32_t offset);
Place place_of_value(Value value, const Layout *layout);
Place place_behind(Lowerer *self, Value pointer);
Place place_field(Lowerer *self, Place place, uint32_t field);
Place place_element(Lowerer *self, Type *element, Reg slice, Reg index);
Place place_in_memory(Lowerer *self, Place place); // copies one that is in registers
Place place_checked(Lowerer *self, Place place);   // performs its pending checks
Reg place_address(Lowerer *self, Place place);
Value place_load(Lowerer *self, Place place);
void place_store(Lowerer *self, Place place, Value value);
// The same for memory known to be zero.
void place_fill(Lowerer *self, Place place, Value value);
// A new object that holds the value.
Reg value_box(Lowerer *self, Value value);

// variable.c
Place variable_place(Lowerer *self, Symbol *symbol);
Place module_instance(Lowerer *self, const Package *package); // ProgramModule.current
void variable_bind(Lowerer *self, Symbol *symbol, Place place);
void variable_declare(Lowerer *self, Symbol *symbol, Value value);
void variable_declare_parameter(Lowerer *self, Symbol *symbol, Value value);
bool variable_is_shared(const Symbol *symbol); // another function or a pointer may change it

// order.c
// A long literal's elements are evaluated one by one, so that few values are alive at once.
bool is_long_literal(const Expr *literal);
// Evaluates the calls in an expression, so that its plain reads come after them.
void lower_calls_in(Lowerer *self, Expr *expr);
void lower_calls_below(Lowerer *self, Expr *expr); // the same for its operands only
// Whether the expression had been or has now been evaluated that way.
bool lower_take_hoisted(Lowerer *self, Expr *expr, Value *value);

// expression.c
Type *type_of(Lowerer *self, const Expr *expr);
Value lower_expression(Lowerer *self, Expr *expr);
Value lower_unhoisted(Lowerer *self, Expr *expr);
Value lower_as(Lowerer *self, Expr *expr, Type *type); // converted as an assignment would
Place lower_place(Lowerer *self, Expr *expr);
const Member *lower_member(Lowerer *self, Expr *selector);
Place place_along(Lowerer *self, Place place, const Member *member);
Reg place_as_slice(Lowerer *self, Place array);

// composite.c
Value lower_composite(Lowerer *self, Expr *expr);
Value lower_slice_of(Lowerer *self, Type *slice, const Value *elements, uint32_t count);

// convert.c
Value convert_implicitly(Lowerer *self, Value value, Type *type);
Value convert_explicitly(Lowerer *self, Value value, Type *type);
// Wraps an integer, or rounds a float, to its type's width.
Reg narrow(Lowerer *self, TypeKind kind, Reg reg);
// Jumps if whether the interface holds the type is `sense`.
void branch_on_type(Lowerer *self, Value interface, Type *type, bool sense, Label label);
Value value_held(Lowerer *self, Value interface, Type *type);
Value lower_assertion(Lowerer *self, Expr *expr);
void lower_checked_assertion(Lowerer *self, Expr *expr, Value results[2]);

// operator.c
Value lower_operator(Lowerer *self, Expr *expr);
Value apply_operator(Lowerer *self, Operator op, Value left, Value right);
// Jumps if the condition is `sense`.
void lower_branch(Lowerer *self, Expr *condition, bool sense, Label label);
void branch_on_comparison(Lowerer *self, Operator op, Value left, Value right, bool sense,
                          Label label);

// map.c
Place lower_map_place(Lowerer *self, Expr *index);
// Sets *found if it is not NULL.
Place map_lookup(Lowerer *self, Place map, Reg *found);
Place map_entry(Lowerer *self, Place map); // adds the key if it is missing
void map_delete(Lowerer *self, Value map, Value key);

// call.c
typedef struct Callee {
    IrOp op;         // IR_CALL, IR_CALL_CLOSURE or IR_CALL_METHOD
    uint32_t number; // the function or selector
    Type *type;      // without the receiver
    Value first;     // the receiver, closure or interface; its type is NULL if there is none
} Callee;

typedef ARRAY(Value) ValueList;

Callee lower_callee(Lowerer *self, Expr *callee);
Callee method_callee(Lowerer *self, Place receiver, const Member *member);
ValueList lower_arguments(Lowerer *self, Expr *call, Type *function);
// The values of a list of expressions, or of the one call that stands for them.
ValueList lower_list(Lowerer *self, ExprList list);
Value emit_call(Lowerer *self, Callee callee, const Value *arguments, uint32_t count);
ValueList value_parts(Lowerer *self, Value results);
Value lower_call(Lowerer *self, Expr *call);
uint32_t lower_function_name(Lowerer *self, Expr *name);

// builtin.c
Value lower_builtin(Lowerer *self, Expr *call);
Value apply_builtin(Lowerer *self, Builtin builtin, Type *result, ValueList arguments);

// closure.c
Value lower_literal(Lowerer *self, Expr *expr);
Value lower_method_value(Lowerer *self, Expr *selector);
void lower_defer(Lowerer *self, Expr *call);
void lower_range_function(Lowerer *self, Stmt *loop);
void leave_range_body(Lowerer *self, Stmt *exit); // NULL for a return

// function.c
Lowerer lowerer_begin(Compiler *compiler, uint32_t id, const Lowerer *parent);
ValueList lower_parameters(Lowerer *self, Type *first, TypeList types);
void lower_body(Lowerer *self, Function *function, ValueList parameters);
void emit_return(Lowerer *self, const Value *results, uint32_t count);
void lower_return(Lowerer *self, Stmt *stmt);
void lower_leave(Lowerer *self); // returns the result variables as they are

// statement.c, assignment.c, loop.c, switch.c
void lower_statement(Lowerer *self, Stmt *stmt);
void lower_statements(Lowerer *self, StmtList list);
Targets *targets_add(Lowerer *self, Stmt *stmt);
void lower_assignment(Lowerer *self, Stmt *stmt);
void lower_initialiser(Lowerer *self, const Initialiser *initialiser);
// Declares or assigns the key and value of a range statement, where it has them.
void assign_range(Lowerer *self, Stmt *loop, Value key, Value value);
bool is_blank(const Expr *expr); // also NULL
void lower_for(Lowerer *self, Stmt *loop);
void lower_range(Lowerer *self, Stmt *loop);
void lower_switch(Lowerer *self, Stmt *stmt); // of values or of types
