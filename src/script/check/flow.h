// Control flow within one function: labels, jumps, and whether it can fall off its end.
#pragma once

#include "script/check/checker.h"

// A list of statements, which goto may not enter from outside.
typedef struct Block {
    Position start, end;
    Position last_variable; // the latest declaration so far
} Block;

// A loop or switch around the current statement.
typedef struct Enclosing {
    Stmt *stmt;
    const Name *label;
    const struct Enclosing *outer;
} Enclosing;

typedef struct Label {
    Stmt *stmt;
    Block block; // as it was at the label
    bool is_used;
} Label;

typedef struct Flow {
    Function *function;
    Block block;
    const Enclosing *enclosing;
    ARRAY(Label *) labels;
    ARRAY(Stmt *) jumps; // those that name a label
} Flow;

void flow_declare_label(Checker *c, Stmt *stmt);
// A break, continue or goto.
void flow_check_jump(Checker *c, Stmt *stmt);
// Once the body is checked: resolves labels, and reports a missing return.
void flow_finish(Checker *c);
