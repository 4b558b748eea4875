// The syntax tree. The parser builds it in the Unit's arena; the checker fills in the fields marked
// "checked", and lowering reads both.
#pragma once

#include "base/text.h"

// A byte in the Unit's sources, all files numbered end to end from 1. 0 is nowhere.
typedef uint32_t Position;

// An interned identifier: equal names are the same pointer.
typedef struct Name {
    Text text; // followed by a NUL
} Name;

typedef struct Constant Constant;
typedef struct Expr Expr;
typedef struct Function Function;
typedef struct Member Member;
typedef struct Package Package;
typedef struct Stmt Stmt;
typedef struct Symbol Symbol;
typedef struct Type Type;

typedef struct ExprList {
    Expr **items;
    uint32_t count;
} ExprList;

typedef struct StmtList {
    Stmt **items;
    uint32_t count;
} StmtList;

typedef struct TypeList {
    Type **items;
    uint32_t count;
} TypeList;

typedef ARRAY(Symbol *) SymbolList;

typedef enum Operator {
    OPERATOR_NONE,
    OPERATOR_ADD,      // also unary
    OPERATOR_SUBTRACT, // also unary
    OPERATOR_MULTIPLY,
    OPERATOR_DIVIDE,
    OPERATOR_REMAINDER,
    OPERATOR_AND,
    OPERATOR_OR,
    OPERATOR_XOR, // also unary
    OPERATOR_AND_NOT,
    OPERATOR_SHIFT_LEFT,
    OPERATOR_SHIFT_RIGHT,
    OPERATOR_EQUAL,
    OPERATOR_NOT_EQUAL,
    OPERATOR_LESS,
    OPERATOR_LESS_EQUAL,
    OPERATOR_GREATER,
    OPERATOR_GREATER_EQUAL,
    OPERATOR_LOGICAL_AND,
    OPERATOR_LOGICAL_OR,
    OPERATOR_NOT,
    OPERATOR_ADDRESS,
} Operator;

typedef enum Builtin {
    BUILTIN_NONE,
    BUILTIN_APPEND,
    BUILTIN_CAP,
    BUILTIN_CLEAR,
    BUILTIN_COMPLEX,
    BUILTIN_COPY,
    BUILTIN_DELETE,
    BUILTIN_IMAG,
    BUILTIN_LEN,
    BUILTIN_MAKE,
    BUILTIN_MAX,
    BUILTIN_MIN,
    BUILTIN_NEW,
    BUILTIN_PANIC,
    BUILTIN_PRINT,
    BUILTIN_PRINTLN,
    BUILTIN_REAL,
    BUILTIN_RECOVER,
} Builtin;

// The checker rewrites `package.Name` and `generic[T, U]` into EXPR_NAME in place.
typedef enum ExprKind {
    EXPR_LITERAL,
    EXPR_NAME,
    EXPR_PAREN,       // unary.operand
    EXPR_UNARY,       // unary
    EXPR_DEREFERENCE, // unary.operand; also a pointer type
    EXPR_BINARY,
    EXPR_CALL, // also conversions and builtins
    EXPR_SELECTOR,
    EXPR_INDEX,
    EXPR_SLICE,
    EXPR_ASSERTION,
    EXPR_COMPOSITE,
    EXPR_FUNCTION,
} ExprKind;

// One element of a composite literal.
typedef struct Element {
    Expr *key; // NULL if there is none; lowering reads it only for a map
    Expr *value;
    uint32_t index; // checked: the field of a struct, or the index in an array or slice
} Element;

struct Expr {
    ExprKind kind;
    Position position; // where a panic or error points: the operator, bracket or selected name
    bool is_type;      // checked: it denotes `type`, not a value of it
    // Checked. Never untyped, except for `nil`. A call with no result or several has a tuple type.
    // A map index or assertion in the `v, ok` form has the type of v.
    Type *type;
    // Checked: set if the expression is constant; lowering then looks no deeper. Its `type` may be
    // a type parameter, to which the constant converts.
    const Constant *constant;
    union {
        struct {
            const Name *name;
            Symbol *symbol;          // checked; NULL for `_`
            TypeList type_arguments; // checked: all of a generic function's, written or inferred
        } name;
        struct {
            Operator op;
            Expr *operand;
        } unary;
        struct {
            Operator op;
            Expr *left, *right;
        } binary;
        struct {
            Expr *callee; // a conversion if callee->is_type
            ExprList arguments;
            bool spread;     // the last argument is followed by ...
            Builtin builtin; // checked
        } call;
        struct {
            Expr *operand; // a method expression if operand->is_type
            const Name *name;
            // Checked. For an operand whose type involves type parameters, lowering looks the name
            // up again in the substituted type.
            const Member *member;
        } selector;
        struct {
            Expr *operand;
            ExprList indices; // one, once checked
        } index;
        struct {
            Expr *operand, *low, *high, *max; // the bounds may be NULL
        } slice;
        struct {
            Expr *operand, *type;
        } assertion;
        struct {
            // NULL if elided. An elided `&T` leaves the literal with the pointer type *T.
            Expr *type;
            Element *elements;
            uint32_t count;
        } composite;
        Function *function;
    };
};

typedef enum StmtKind {
    STMT_EMPTY,      // also const and type declarations, once checked
    STMT_EXPRESSION, // expression
    STMT_VAR,        // assign: one `var` specification; `right` may be empty
    STMT_DEFINE,     // assign: `:=`
    STMT_ASSIGN,     // assign: `=`, or `op=` if op is set. `x++` is `x += 1`.
    STMT_BLOCK,      // block; also a parenthesised group of declarations
    STMT_IF,
    STMT_FOR,
    STMT_RANGE,
    STMT_SWITCH,      // choice
    STMT_TYPE_SWITCH, // choice
    STMT_LABELED,
    STMT_BREAK,    // jump
    STMT_CONTINUE, // jump
    STMT_GOTO,     // jump
    STMT_FALLTHROUGH,
    STMT_RETURN, // results
    STMT_DEFER,  // expression, an EXPR_CALL
} StmtKind;

typedef struct Clause {
    Position position;
    ExprList values; // values, or types and `nil`; empty for `default`
    StmtList body;
    Symbol *symbol; // checked: this clause's own variable in `switch x := v.(type)`, or NULL
} Clause;

struct Stmt {
    StmtKind kind;
    Position position;
    union {
        Expr *expression;
        ExprList results;
        StmtList block;
        struct {
            // An EXPR_NAME on the left declares its symbol if symbol->position is its position.
            ExprList left, right;
            Operator op;
        } assign;
        struct {
            Stmt *init; // may be NULL, like `otherwise`
            Expr *condition;
            Stmt *then, *otherwise;
        } branch;
        struct {
            Stmt *init, *post; // these and the condition may be NULL
            Expr *condition;
            Stmt *body;
        } loop;
        struct {
            Expr *key, *value; // may be NULL
            bool define;
            Expr *operand;
            Stmt *body;
            // Checked, when the operand is a function: the body counts as this function literal
            // (is_range_body), to which key and value belong if they are defined here.
            Function *function;
        } range;
        struct {
            Stmt *init;
            Expr *subject; // NULL in `switch {`; the v of v.(type)
            Clause *clauses;
            uint32_t count;
        } choice;
        struct {
            const Name *label;
            Stmt *body;
        } labeled;
        struct {
            const Name *label;
            Stmt *target; // checked: the loop or switch; for goto, the STMT_LABELED
        } jump;
    };
};

// A declared function, a method, a function literal, or the body of a range over a function.
struct Function {
    Position position;
    Stmt *body; // NULL for a native function
    bool is_range_body;
    // The rest is checked.
    Package *package;
    Symbol *symbol;   // NULL for a literal or range body
    Function *parent; // the enclosing function; NULL at package level
    // Counts the literals and range bodies directly in `parent`, from 1, in source order. For a
    // literal in a package variable's initialiser it counts those of that initialiser.
    uint32_t ordinal;
    Type *type;               // without the receiver; a range body's is that of `yield`
    TypeList type_parameters; // its own, or those its receiver declares
    // Unnamed and blank ones have symbols too. A range body has none.
    Symbol *receiver;
    SymbolList parameters, results;
    // The variables of enclosing functions that it or a function inside it uses, in order of first
    // use. A `return` in a range body uses every result of the function it returns from.
    SymbolList captures;
    bool has_defer;     // in its own body or in a range body of it
    bool calls_recover; // likewise
};
