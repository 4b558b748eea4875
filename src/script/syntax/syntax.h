// From the text of one file to its declarations.
#pragma once

#include "base/table.h"
#include "script/syntax/ast.h"
#include "script/syntax/limits.h"

typedef enum SpecKind {
    SPEC_IMPORT,
    SPEC_CONSTANT,
    SPEC_VARIABLE,
    SPEC_TYPE,
    SPEC_FUNCTION
} SpecKind;

// One declaration, or one line of a group of them.
typedef struct Spec {
    SpecKind kind;
    Position position; // of its first name, or of an import's path
    ExprList names;    // an import has none, or one, which may be "."
    Expr *type;        // may be NULL
    ExprList values;
    uint32_t iota;
    bool is_repeated; // a constant that takes its type and values from an earlier line
    bool is_alias;
    FieldSyntaxList type_parameters;
    const FieldSyntax *receiver; // of a method
    Function *function;
    Text path; // of an import
} Spec;

typedef ARRAY(Spec *) SpecList;

typedef struct FileSyntax {
    Expr *package_name; // NULL if the clause is left out
    SpecList specs;
} FileSyntax;

typedef struct Diagnostic {
    Position position;
    const char *message;
} Diagnostic;

// What the files of one program share.
typedef struct Syntax {
    Arena *arena;
    Table names;
    ARRAY(Diagnostic) diagnostics;
} Syntax;

void syntax_init(Syntax *syntax, Arena *arena);
Name *syntax_name(Syntax *syntax, Text text);
// Copies the message.
void syntax_report(Syntax *syntax, Position position, const char *message);
// `text` is followed by a NUL, and its first byte is at `start`. If this adds diagnostics, the
// tree is incomplete and must not be checked.
FileSyntax syntax_parse(Syntax *syntax, Text text, Position start, bool needs_package_clause);

static inline Expr *syntax_unparen(Expr *expr) {
    while (expr->kind == EXPR_PAREN) expr = expr->unary.operand;
    return expr;
}

const char *syntax_operator_text(Operator op);
