// Switches: the tests first, then the bodies in order.
#include <stdlib.h>

#include "script/lower/lower.h"

enum { MOST_TESTED_IN_TURN = 4 };

typedef struct Case {
    int64_t value;
    Label label;
} Case;

static int compare_cases(const void *a, const void *b) {
    int64_t x = ((const Case *)a)->value, y = ((const Case *)b)->value;
    return (x > y) - (x < y);
}

static void search_cases(Lowerer *self, Reg subject, const Case *cases, uint32_t count,
                         Label otherwise) {
    while (count > MOST_TESTED_IN_TURN) {
        Label upper = ir_new_label(self->ir);
        uint32_t half = count / 2;
        emit_branch(self, IF_AT_LEAST, subject, constant(self, cases[half].value), upper);
        search_cases(self, subject, cases, half, otherwise);
        emit_label(self, upper);
        cases += half;
        count -= half;
    }
    for (uint32_t i = 0; i < count; i++)
        emit_branch(self, IF_EQUAL, subject, constant(self, cases[i].value), cases[i].label);
    emit_jump(self, otherwise);
}

// Finds the clause by binary search, if the cases are distinct integer constants.
static bool search_constants(Lowerer *self, Stmt *stmt, Value subject, const Label *labels,
                             Label otherwise) {
    if (!kind_is_integer(kind_of(self, subject.type))) return false;
    ARRAY(Case) cases = {0};
    for (uint32_t i = 0; i < stmt->choice.count; i++) {
        ExprList values = stmt->choice.clauses[i].values;
        for (uint32_t j = 0; j < values.count; j++) {
            if (!values.items[j]->constant) return false;
            ARRAY_PUSH_IN(self->arena, cases,
                          {(int64_t)constant_bits(values.items[j]->constant), labels[i]});
        }
    }
    if (cases.count <= MOST_TESTED_IN_TURN) return false;
    qsort(cases.items, cases.count, sizeof(Case), compare_cases);
    for (uint32_t i = 1; i < cases.count; i++)
        if (cases.items[i].value == cases.items[i - 1].value) return false;
    search_cases(self, subject.regs[0], cases.items, cases.count, otherwise);
    return true;
}

static void test_value(Lowerer *self, Stmt *stmt, Value subject, Expr *value, Label label) {
    if (stmt->kind == STMT_TYPE_SWITCH) {
        branch_on_type(self, subject,
                       value->is_type ? type_of(self, value) : basic(self, TYPE_UNTYPED_NIL), true,
                       label);
    } else if (subject.type) {
        lower_calls_in(self, value);
        branch_on_comparison(self, OPERATOR_EQUAL, subject, lower_expression(self, value), true,
                             label);
    } else if (kind_of(self, type_of(self, value)) == TYPE_BOOL) {
        lower_branch(self, value, true, label);
    } else { // an interface, which may hold true
        Value truth = value_of(self, basic(self, TYPE_BOOL), &(Reg){constant(self, true)}, 1);
        test_value(self, stmt, truth, value, label);
    }
}

static bool falls_through(StmtList body) {
    while (body.count && body.items[body.count - 1]->kind == STMT_EMPTY) body.count--;
    const Stmt *last = body.count ? body.items[body.count - 1] : NULL;
    while (last && last->kind == STMT_LABELED) last = last->labeled.body;
    return last && last->kind == STMT_FALLTHROUGH;
}

void lower_switch(Lowerer *self, Stmt *stmt) {
    lower_statement(self, stmt->choice.init);
    Value subject = {0};
    if (stmt->choice.subject) {
        lower_calls_in(self, stmt->choice.subject);
        subject = value_snapshot(self, lower_expression(self, stmt->choice.subject));
    }
    const Targets *targets = targets_add(self, stmt);
    Label *labels = ARENA_ARRAY(self->arena, Label, stmt->choice.count), otherwise = targets->end;
    for (uint32_t i = 0; i < stmt->choice.count; i++) {
        labels[i] = ir_new_label(self->ir);
        if (stmt->choice.clauses[i].values.count == 0) otherwise = labels[i];
    }
    if (!subject.type || !search_constants(self, stmt, subject, labels, otherwise)) {
        for (uint32_t i = 0; i < stmt->choice.count; i++) {
            const Clause *clause = &stmt->choice.clauses[i];
            lower_at(self, clause->position);
            for (uint32_t j = 0; j < clause->values.count; j++)
                test_value(self, stmt, subject, clause->values.items[j], labels[i]);
        }
        emit_jump(self, otherwise);
    }
    for (uint32_t i = 0; i < stmt->choice.count; i++) {
        const Clause *clause = &stmt->choice.clauses[i];
        emit_label(self, labels[i]);
        if (clause->symbol)
            variable_declare(self, clause->symbol,
                             value_held(self, subject, lower_type(self, clause->symbol->type)));
        lower_statements(self, clause->body);
        if (!falls_through(clause->body)) emit_jump(self, targets->end);
    }
    emit_label(self, targets->end);
}
