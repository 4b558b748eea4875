// Labels, jumps and terminating statements.
#include "script/check/flow.h"

#include "base/suggest.h"

void flow_declare_label(Checker *c, Stmt *stmt) {
    Flow *flow = c->context.flow;
    if (stmt->labeled.label == c->blank) return;
    TableValue *entry = pair_add(c, &c->seen, flow->function, stmt->labeled.label);
    if (entry->pointer) {
        check_report(c, stmt->position, "label %N already defined at %P", stmt->labeled.label,
                     ((Label *)entry->pointer)->stmt->position);
        return;
    }
    Label *label = entry->pointer = ARENA_NEW(&c->temporary, Label);
    *label = (Label){stmt, flow->block};
    ARRAY_PUSH_IN(&c->temporary, flow->labels, label);
}

void flow_check_jump(Checker *c, Stmt *stmt) {
    Flow *flow = c->context.flow;
    const Name *label = stmt->jump.label;
    if (label) ARRAY_PUSH_IN(&c->temporary, flow->jumps, stmt);
    if (stmt->kind == STMT_GOTO) return;
    for (const Enclosing *at = flow->enclosing; at; at = at->outer) {
        bool is_loop = at->stmt->kind == STMT_FOR || at->stmt->kind == STMT_RANGE;
        if ((label && at->label != label) || (stmt->kind == STMT_CONTINUE && !is_loop)) continue;
        stmt->jump.target = at->stmt;
        at->stmt->has_break |= stmt->kind == STMT_BREAK;
        return;
    }
    if (!label)
        check_report(c, stmt->position,
                     stmt->kind == STMT_BREAK ? "break is not in a loop or switch"
                                              : "continue is not in a loop");
}

static void resolve_jump(Checker *c, const Flow *flow, Stmt *jump) {
    const Name *name = jump->jump.label;
    const char *keyword = jump->kind == STMT_BREAK      ? "break"
                          : jump->kind == STMT_CONTINUE ? "continue"
                                                        : "goto";
    Label *label = pair_find(&c->seen, flow->function, name);
    if (!label) {
        Suggestion suggestion = {name->text};
        ARRAY_EACH (other, flow->labels)
            suggestion_consider(&suggestion, (*other)->stmt->labeled.label->text);
        check_report(c, jump->position, "%s label %N not defined%s", keyword, name,
                     check_hint(c, suggestion.best));
        return;
    }
    label->is_used = true;
    if (jump->kind != STMT_GOTO) {
        if (!jump->jump.target)
            check_report(c, jump->position, "invalid %s label %N at %P", keyword, name,
                         label->stmt->position);
        return;
    }
    jump->jump.target = label->stmt;
    if (jump->position < label->block.start || jump->position > label->block.end)
        check_report(c, jump->position, "goto %N jumps into block starting at %P", name,
                     label->block.start);
    else if (label->block.last_variable > jump->position)
        check_report(c, jump->position, "goto %N jumps over variable declaration at %P", name,
                     label->block.last_variable);
}

static bool terminates(const Stmt *stmt);

static bool list_terminates(StmtList list) {
    return list.count > 0 && terminates(list.items[list.count - 1]);
}

static bool switch_terminates(const Stmt *stmt) {
    bool has_default = false;
    for (uint32_t i = 0; i < stmt->choice.count; i++) {
        if (!list_terminates(stmt->choice.clauses[i].body)) return false;
        has_default |= stmt->choice.clauses[i].values.count == 0;
    }
    return has_default && !stmt->has_break;
}

static bool terminates(const Stmt *stmt) {
    switch (stmt->kind) {
    case STMT_RETURN:
    case STMT_GOTO:
    case STMT_FALLTHROUGH: return true;
    case STMT_EXPRESSION: {
        const Expr *expr = syntax_unparen(stmt->expression);
        return expr->kind == EXPR_CALL && expr->call.builtin == BUILTIN_PANIC;
    }
    case STMT_BLOCK: return list_terminates(stmt->block);
    case STMT_IF:
        return stmt->branch.otherwise && terminates(stmt->branch.then) &&
               terminates(stmt->branch.otherwise);
    case STMT_FOR: return !stmt->loop.condition && !stmt->has_break;
    case STMT_SWITCH:
    case STMT_TYPE_SWITCH: return switch_terminates(stmt);
    case STMT_LABELED: return terminates(stmt->labeled.body);
    default: return false;
    }
}

void flow_finish(Checker *c) {
    const Flow *flow = c->context.flow;
    const Function *function = flow->function;
    for (uint32_t i = 0; i < flow->jumps.count && !c->is_halted; i++)
        resolve_jump(c, flow, flow->jumps.items[i]);
    ARRAY_EACH (label, flow->labels)
        if (!(*label)->is_used && !c->context.file->is_lenient)
            check_report(c, (*label)->stmt->position, "label %N defined and not used",
                         (*label)->stmt->labeled.label);
    if (function->results.count && !terminates(function->body))
        check_report(c, function->body->end, "missing return");
}
