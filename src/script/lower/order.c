// The order of evaluation. Go fixes the order of calls but not when a variable beside them is read.
// Programs depend on it all the same, as in `nodes[i].left = build()`, so we do as the toolchain
// does: a statement's calls are evaluated first, and its plain reads after them.
#include "script/lower/lower.h"

enum { MOST_HOISTED_ELEMENTS = 64 }; // with those of the literals inside

static uint32_t count_elements(const Expr *expr, uint32_t count) {
    if (expr->kind == EXPR_UNARY) expr = expr->unary.operand; // &T{...}
    if (expr->kind != EXPR_COMPOSITE) return count;
    for (uint32_t i = 0; i < expr->composite.count && count <= MOST_HOISTED_ELEMENTS; i++)
        count = count_elements(expr->composite.elements[i].value, count + 1);
    return count;
}

bool is_long_literal(const Expr *literal) {
    return count_elements(literal, 0) > MOST_HOISTED_ELEMENTS;
}

static bool is_ordered(Lowerer *self, const Expr *expr) {
    switch (expr->kind) {
    case EXPR_CALL: // of conversions, those that copy a string or slice
        return !expr->call.callee->is_type || kind_of(self, type_of(self, expr)) == TYPE_SLICE;
    case EXPR_BINARY:
        return expr->binary.op == OPERATOR_LOGICAL_AND || expr->binary.op == OPERATOR_LOGICAL_OR;
    case EXPR_ASSERTION: return !kind_is_reference(kind_of(self, type_of(self, expr)));
    case EXPR_COMPOSITE: return is_long_literal(expr);
    default: return expr->kind == EXPR_SLICE;
    }
}

static void remember(Lowerer *self, Expr *expr, Value value) {
    table_add(&self->hoisted, self->arena, TABLE_KEY(expr))->pointer =
        arena_copy(self->arena, &value, sizeof value);
    self->hoisted_count++;
}

// The toolchain copies an argument where it stands if boxing it needs the address of a copy.
static bool is_boxed_early(Lowerer *self, const Expr *call, uint32_t index) {
    Expr *argument = syntax_unparen(call->call.arguments.items[index]);
    if (call->call.builtin || call->call.callee->is_type || argument->constant ||
        index + 1 == call->call.arguments.count)
        return false;
    Type *function = underlying(self, type_of(self, call->call.callee));
    Type *parameter = function->parameters.items[MIN(index, function->parameters.count - 1)];
    if (function->is_variadic && index + 1 >= function->parameters.count)
        parameter = parameter->element;
    if (kind_of(self, parameter) != TYPE_INTERFACE || argument->type->kind == TYPE_UNTYPED_NIL)
        return false;
    bool is_local = argument->kind == EXPR_NAME && argument->name.symbol->owner &&
                    !argument->name.symbol->is_addressed;
    bool is_computed = argument->kind == EXPR_BINARY || argument->kind == EXPR_UNARY ||
                       argument->kind == EXPR_COMPOSITE ||
                       (argument->kind == EXPR_INDEX &&
                        kind_of(self, type_of(self, argument->index.operand)) == TYPE_MAP);
    if (!is_local && !is_computed) return false;
    const Layout *layout = layout_of(self->compiler, type_of(self, argument));
    if (is_local && (layout->has_array || layout->go_size > 32)) return false; // it has an address
    bool is_word = !layout->has_references && layout->size == layout->alignment && layout->size > 1;
    bool is_one_reference =
        layout->has_references && !layout->is_large &&
        (layout->leaf_count == 1 ||
         (layout->leaf_count == 2 && layout->leaves[0].storage == STORAGE_SLICE));
    return !is_word && !is_one_reference;
}

static void lower_calls_in_arguments(Lowerer *self, Expr *call) {
    lower_calls_in(self, call->call.builtin ? NULL : call->call.callee);
    for (uint32_t i = 0; i < call->call.arguments.count; i++) {
        Expr *argument = call->call.arguments.items[i];
        lower_calls_in(self, argument);
        if (is_boxed_early(self, call, i))
            remember(self, argument, value_snapshot(self, lower_expression(self, argument)));
    }
}

void lower_calls_below(Lowerer *self, Expr *expr) {
    switch (expr->kind) {
    case EXPR_PAREN:
    case EXPR_UNARY:
    case EXPR_DEREFERENCE: lower_calls_in(self, expr->unary.operand); break;
    case EXPR_SELECTOR: lower_calls_in(self, expr->selector.operand); break;
    case EXPR_ASSERTION: lower_calls_in(self, expr->assertion.operand); break;
    case EXPR_CALL: lower_calls_in_arguments(self, expr); break;
    case EXPR_BINARY:
        if (is_ordered(self, expr)) break;
        lower_calls_in(self, expr->binary.left);
        lower_calls_in(self, expr->binary.right);
        break;
    case EXPR_INDEX:
        lower_calls_in(self, expr->index.operand);
        lower_calls_in(self, expr->index.indices.items[0]);
        break;
    case EXPR_SLICE:
        lower_calls_in(self, expr->slice.operand);
        lower_calls_in(self, expr->slice.low);
        lower_calls_in(self, expr->slice.high);
        lower_calls_in(self, expr->slice.max);
        break;
    case EXPR_COMPOSITE: {
        if (is_ordered(self, expr)) break;
        Type *type = underlying(self, type_of(self, expr));
        bool has_keys =
            kind_of(self, type->kind == TYPE_POINTER ? type->element : type) == TYPE_MAP;
        for (uint32_t i = 0; i < expr->composite.count; i++) {
            if (has_keys) lower_calls_in(self, expr->composite.elements[i].key);
            lower_calls_in(self, expr->composite.elements[i].value);
        }
        break;
    }
    default: break;
    }
}

void lower_calls_in(Lowerer *self, Expr *expr) {
    if (!expr || expr->constant || expr->is_type) return;
    lower_calls_below(self, expr);
    if (is_ordered(self, expr)) remember(self, expr, lower_unhoisted(self, expr));
}

bool lower_take_hoisted(Lowerer *self, Expr *expr, Value *value) {
    TableValue *found = self->hoisted_count ? table_find(&self->hoisted, TABLE_KEY(expr)) : NULL;
    if (found && found->pointer) {
        *value = *(Value *)found->pointer;
        found->pointer = NULL;
        self->hoisted_count--;
        return true;
    }
    if (!is_ordered(self, expr)) return false;
    lower_calls_below(self, expr);
    *value = lower_unhoisted(self, expr);
    return true;
}
