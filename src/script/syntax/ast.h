// The syntax tree. The parser builds it in the Unit's arena; the checker fills in the fields marked
// "checked", and lowering reads both.
#pragma once

#include "base/text.h"

// A byte in the Unit's sources, all files numbered end to end from 1. 0 is nowhere.
typedef uint32_t Position;

// An interned identifier: equal names are the same pointer.
typedef struct Name {
    Text text; // followed by a NUL
    bool is_exported;
    // The rest is the front end's own.
    uint8_t keyword;          // a TokenKind, or 0
    bool has_more_globals;    // than the one below; they are in the checker's table
    const void *global_owner; // the first package or file to declare it
    struct Symbol *global;
    uint32_t local; // its innermost local declaration: one more than an index in the bindings
    Position mark;  // while a list of names is searched for duplicates
    struct Symbol *predeclared; // or NULL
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
    // These spell types, so lowering sees only their `is_type` and `type`.
    EXPR_ARRAY_TYPE,     // container; a slice if it has no key
    EXPR_MAP_TYPE,       // container
    EXPR_STRUCT_TYPE,    // fields
    EXPR_INTERFACE_TYPE, // fields
    EXPR_FUNCTION_TYPE,  // signature
    EXPR_ELLIPSIS,       // unary.operand, which is NULL in [...]T
    EXPR_TILDE,          // unary.operand
} ExprKind;

typedef enum LiteralKind {
    LITERAL_INTEGER,
    LITERAL_FLOAT,
    LITERAL_IMAGINARY,
    LITERAL_RUNE,
    LITERAL_STRING,
} LiteralKind;

// A field, method, parameter or type parameter as written. Names listed together share `type`.
typedef struct FieldSyntax {
    Expr *name; // NULL if it is embedded or unnamed
    Expr *type;
    Text tag;
} FieldSyntax;

typedef ARRAY(FieldSyntax) FieldSyntaxList;

// One element of a composite literal.
typedef struct Element {
    Expr *key; // NULL if there is none; lowering reads it only for a map
    Expr *value;
    uint32_t index; // checked: the field of a struct, or the index in an array or slice
} Element;

struct Expr {
    ExprKind kind;
    Position position;   // where a panic or error points: the operator, bracket or selected name
    Position start, end; // its first byte, and the one after its last
    bool is_type;        // checked: it denotes `type`, not a value of it
    bool is_qualified;   // checked: an EXPR_NAME that was written `package.Name`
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
        struct {
            LiteralKind kind;
            uint32_t rune;
            Text text; // a number's spelling, or a string's value
        } literal;
        struct {
            Expr *key, *element; // an array's key is its length
        } container;
        FieldSyntaxList fields;
        struct {
            FieldSyntaxList parameters, results;
        } signature;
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
    STMT_RETURN,      // results
    STMT_DEFER,       // expression, an EXPR_CALL
    STMT_DECLARATION, // spec: a constant or type, until it is checked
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
    Position end;   // of a block or switch: its closing brace
    bool is_group;  // a STMT_BLOCK of declarations, which opens no scope
    bool has_break; // checked: a `break` leaves this loop or switch
    union {
        const struct Spec *spec;
        Expr *expression;
        ExprList results;
        StmtList block;
        struct {
            // An EXPR_NAME on the left declares its symbol if symbol->position is its position.
            ExprList left, right;
            Operator op;
            bool is_step; // written `x++` or `x--`
            Expr *type;   // of STMT_VAR, or NULL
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
            Expr *variable; // the x of `x := v.(type)`, or NULL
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
    // The front end's own.
    Expr *signature;
    struct Declaration *declaration; // of a declared function or method
    uint32_t literal_count;
};
