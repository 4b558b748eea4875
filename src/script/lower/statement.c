// Statements: blocks, if, and jumps.
#include "script/lower/lower.h"

Targets *targets_add(Lowerer *self, Stmt *stmt) {
    Targets *targets = ARENA_NEW(self->arena, Targets);
    targets->start = ir_new_label(self->ir);
    targets->next = ir_new_label(self->ir);
    targets->end = ir_new_label(self->ir);
    table_add(&self->targets, self->arena, TABLE_KEY(stmt))->pointer = targets;
    return targets;
}

static const Targets *targets_of(const Lowerer *self, const Stmt *stmt) {
    const TableValue *found = table_find(&self->targets, TABLE_KEY(stmt));
    return found ? found->pointer : NULL;
}

void lower_statements(Lowerer *self, StmtList list) {
    // A goto can name only the labels of the blocks around it, so these are known before any use.
    for (uint32_t i = 0; i < list.count; i++)
        for (Stmt *stmt = list.items[i]; stmt->kind == STMT_LABELED; stmt = stmt->labeled.body)
            targets_add(self, stmt);
    for (uint32_t i = 0; i < list.count; i++) lower_statement(self, list.items[i]);
}

static void lower_jump(Lowerer *self, Stmt *stmt) {
    const Targets *targets = targets_of(self, stmt->jump.target);
    if (!targets)
        leave_range_body(self, stmt);
    else if (stmt->kind == STMT_GOTO)
        emit_jump(self, targets->start);
    else
        emit_jump(self, stmt->kind == STMT_BREAK ? targets->end : targets->next);
}

static void lower_if(Lowerer *self, Stmt *stmt) {
    Label done = ir_new_label(self->ir);
    for (; stmt && stmt->kind == STMT_IF; stmt = stmt->branch.otherwise) {
        Label otherwise = ir_new_label(self->ir);
        lower_statement(self, stmt->branch.init);
        lower_at(self, stmt->position);
        lower_branch(self, stmt->branch.condition, false, otherwise);
        lower_statement(self, stmt->branch.then);
        if (stmt->branch.otherwise) emit_jump(self, done);
        emit_label(self, otherwise);
    }
    lower_statement(self, stmt);
    emit_label(self, done);
}

void lower_statement(Lowerer *self, Stmt *stmt) {
    if (!stmt) return;
    lower_at(self, stmt->position);
    switch (stmt->kind) {
    case STMT_EXPRESSION: lower_expression(self, stmt->expression); break;
    case STMT_VAR:
    case STMT_DEFINE:
    case STMT_ASSIGN: lower_assignment(self, stmt); break;
    case STMT_BLOCK: lower_statements(self, stmt->block); break;
    case STMT_IF: lower_if(self, stmt); break;
    case STMT_FOR: lower_for(self, stmt); break;
    case STMT_RANGE: lower_range(self, stmt); break;
    case STMT_SWITCH:
    case STMT_TYPE_SWITCH: lower_switch(self, stmt); break;
    case STMT_BREAK:
    case STMT_CONTINUE:
    case STMT_GOTO: lower_jump(self, stmt); break;
    case STMT_RETURN: lower_return(self, stmt); break;
    case STMT_DEFER: lower_defer(self, syntax_unparen(stmt->expression)); break;
    case STMT_LABELED:
        emit_label(self, targets_of(self, stmt)->start);
        lower_statement(self, stmt->labeled.body);
        break;
    default: break; // a switch sees its own fallthrough
    }
}
