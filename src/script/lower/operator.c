// Arithmetic, comparisons and conditions.
#include "script/lower/lower.h"
#include "script/vm/runtime.h"

enum { MOST_JOINED = 16 }; // strings in one call of the runtime

static bool is_comparison(Operator op) {
    return op >= OPERATOR_EQUAL && op <= OPERATOR_GREATER_EQUAL;
}

static Reg apply_to_integers(Lowerer *self, Operator op, TypeKind kind, Reg x, Reg y) {
    bool is_signed = kind_is_signed(kind);
    switch (op) {
    case OPERATOR_ADD: return narrow(self, kind, emit_binary(self, IR_ADD, x, y));
    case OPERATOR_SUBTRACT: return narrow(self, kind, emit_binary(self, IR_SUBTRACT, x, y));
    case OPERATOR_MULTIPLY: return narrow(self, kind, emit_binary(self, IR_MULTIPLY, x, y));
    case OPERATOR_SHIFT_LEFT: return narrow(self, kind, emit_binary(self, IR_SHIFT_LEFT, x, y));
    case OPERATOR_DIVIDE:
        if (!is_signed) return emit_binary(self, IR_DIVIDE_UNSIGNED, x, y);
        return narrow(self, kind, emit_binary(self, IR_DIVIDE, x, y));
    case OPERATOR_REMAINDER:
        return emit_binary(self, is_signed ? IR_REMAINDER : IR_REMAINDER_UNSIGNED, x, y);
    case OPERATOR_SHIFT_RIGHT:
        return emit_binary(self, is_signed ? IR_SHIFT_RIGHT : IR_SHIFT_RIGHT_UNSIGNED, x, y);
    case OPERATOR_AND: return emit_binary(self, IR_AND, x, y);
    case OPERATOR_OR: return emit_binary(self, IR_OR, x, y);
    case OPERATOR_XOR: return emit_binary(self, IR_XOR, x, y);
    default: return emit_binary(self, IR_AND, x, emit_binary(self, IR_XOR, y, constant(self, -1)));
    }
}

static IrOp float_op(Operator op) {
    if (op == OPERATOR_ADD) return IR_FLOAT_ADD;
    if (op == OPERATOR_SUBTRACT) return IR_FLOAT_SUBTRACT;
    return op == OPERATOR_MULTIPLY ? IR_FLOAT_MULTIPLY : IR_FLOAT_DIVIDE;
}

static Value apply_to_complex(Lowerer *self, Operator op, Value left, Value right) {
    const Reg *x = left.regs, *y = right.regs;
    Reg parts[2];
    if (op == OPERATOR_DIVIDE) {
        Value quotient =
            emit_runtime(self, runtime_divide_complex, left.type, REGS(x[0], x[1], y[0], y[1]));
        memcpy(parts, quotient.regs, sizeof parts);
    } else if (op == OPERATOR_MULTIPLY) {
        for (int i = 0; i < 2; i++) {
            Reg first = emit_binary(self, IR_FLOAT_MULTIPLY, x[0], y[i]);
            Reg second = emit_binary(self, IR_FLOAT_MULTIPLY, x[1], y[1 - i]);
            parts[i] = emit_binary(self, i ? IR_FLOAT_ADD : IR_FLOAT_SUBTRACT, first, second);
        }
    } else {
        for (int i = 0; i < 2; i++) parts[i] = emit_binary(self, float_op(op), x[i], y[i]);
    }
    for (int i = 0; i < 2; i++) parts[i] = narrow(self, kind_of(self, left.type), parts[i]);
    return value_of(self, left.type, parts, 2);
}

Value apply_operator(Lowerer *self, Operator op, Value left, Value right) {
    TypeKind kind = kind_of(self, left.type);
    Reg x = left.regs[0], y = right.regs[0];
    if (kind_is_complex(kind)) return apply_to_complex(self, op, left, right);
    if (kind == TYPE_STRING)
        return emit_runtime(self, runtime_join, left.type, REGS(constant(self, 2), x, y));
    if ((op == OPERATOR_SHIFT_LEFT || op == OPERATOR_SHIFT_RIGHT) &&
        kind_is_signed(kind_of(self, right.type)))
        emit_check_bound(self, BOUND_SHIFT, y, constant(self, INT64_MAX));
    Reg result = kind_is_float(kind) ? narrow(self, kind, emit_binary(self, float_op(op), x, y))
                                     : apply_to_integers(self, op, kind, x, y);
    return value_of(self, left.type, &result, 1);
}

static Reg join(Lowerer *self, Type *type, RegList *parts) {
    parts->items[0] = constant(self, parts->count - 1);
    return emit_runtime(self, runtime_join, type, parts->items, parts->count).regs[0];
}

// Collects the operands of a + b + c, to join them with one allocation.
static void collect_parts(Lowerer *self, Expr *expr, Type *type, RegList *parts) {
    if (expr->kind == EXPR_BINARY && !expr->constant) {
        collect_parts(self, expr->binary.left, type, parts);
        expr = expr->binary.right;
    }
    if (parts->count > MOST_JOINED) {
        parts->items[1] = join(self, type, parts);
        parts->count = 2;
    }
    ARRAY_PUSH_IN(self->arena, *parts, lower_expression(self, expr).regs[0]);
}

static Value lower_concatenation(Lowerer *self, Expr *expr) {
    Type *type = type_of(self, expr);
    RegList parts = {0};
    ARRAY_PUSH_IN(self->arena, parts, 0);
    collect_parts(self, expr, type, &parts);
    lower_at(self, expr->position);
    return value_of(self, type, &(Reg){join(self, type, &parts)}, 1);
}

// A comparison that one instruction decides.
typedef struct Test {
    Condition condition;
    Reg x, y;
} Test;

static Test leaf_equality(Lowerer *self, Storage storage, Reg x, Reg y) {
    if (storage == STORAGE_FLOAT32 || storage == STORAGE_FLOAT64)
        return (Test){IF_FLOAT_EQUAL, x, y};
    bool has_zero = (ir_is_constant(self->ir, x) && ir_value(self->ir, x).bits == 0) ||
                    (ir_is_constant(self->ir, y) && ir_value(self->ir, y).bits == 0);
    if (storage == STORAGE_STRING && !has_zero) return (Test){IF_TEXT_EQUAL, x, y};
    if (storage == STORAGE_STRING) {
        x = emit_unary(self, IR_HIGH, x);
        return (Test){IF_EQUAL, x, emit_unary(self, IR_HIGH, y)};
    }
    if (storage != STORAGE_INTERFACE || has_zero) return (Test){IF_EQUAL, x, y};
    Value equal = emit_runtime(self, runtime_equal_interfaces, basic(self, TYPE_BOOL), REGS(x, y));
    return (Test){IF_NOT_EQUAL, equal.regs[0], constant(self, 0)};
}

static Test equality(Lowerer *self, Value left, Value right) {
    if (left.type->kind == TYPE_UNTYPED_NIL || right.type->kind == TYPE_UNTYPED_NIL)
        return (Test){IF_EQUAL, left.regs[0], right.regs[0]};
    if (kind_of(self, left.type) == TYPE_INTERFACE)
        right = convert_implicitly(self, right, left.type);
    if (kind_of(self, right.type) == TYPE_INTERFACE)
        left = convert_implicitly(self, left, right.type);
    const Layout *layout = layout_of(self->compiler, left.type);
    if (layout->is_large) {
        Value equal =
            emit_runtime(self, runtime_equal_values, basic(self, TYPE_BOOL),
                         REGS(left.regs[0], right.regs[0], type_constant(self, left.type)));
        return (Test){IF_NOT_EQUAL, equal.regs[0], constant(self, 0)};
    }
    if (layout->leaf_count == 1 && !layout->leaves[0].is_blank)
        return leaf_equality(self, layout->leaves[0].storage, left.regs[0], right.regs[0]);
    Reg equal = new_reg(self, REG_SCALAR);
    Label differs = ir_new_label(self->ir), done = ir_new_label(self->ir);
    for (uint32_t i = 0; i < layout->leaf_count; i++) {
        if (layout->leaves[i].is_blank) continue;
        Test test = leaf_equality(self, layout->leaves[i].storage, left.regs[i], right.regs[i]);
        emit_branch(self, condition_negated(test.condition), test.x, test.y, differs);
    }
    emit_move(self, equal, constant(self, 1));
    emit_jump(self, done);
    emit_label(self, differs);
    emit_move(self, equal, constant(self, 0));
    emit_label(self, done);
    return (Test){IF_NOT_EQUAL, equal, constant(self, 0)};
}

static Test comparison(Lowerer *self, Operator op, Value left, Value right) {
    if (op == OPERATOR_EQUAL || op == OPERATOR_NOT_EQUAL) {
        Test test = equality(self, left, right);
        if (op == OPERATOR_NOT_EQUAL) test.condition = condition_negated(test.condition);
        return test;
    }
    // The operators and each family of conditions come in the order <, <=, >, >=.
    TypeKind kind = kind_of(self, left.type);
    unsigned which = op - OPERATOR_LESS;
    if (kind == TYPE_STRING) {
        Reg order = emit_binary(self, IR_TEXT_COMPARE, left.regs[0], right.regs[0]);
        return (Test){IF_LESS + which, order, constant(self, 0)};
    }
    Condition less = kind_is_float(kind)    ? IF_FLOAT_LESS
                     : kind_is_signed(kind) ? IF_LESS
                                            : IF_BELOW;
    return (Test){less + which, left.regs[0], right.regs[0]};
}

void branch_on_comparison(Lowerer *self, Operator op, Value left, Value right, bool sense,
                          Label label) {
    Test test = comparison(self, op, left, right);
    emit_branch(self, sense ? test.condition : condition_negated(test.condition), test.x, test.y,
                label);
}

void lower_branch(Lowerer *self, Expr *expr, bool sense, Label label) {
    expr = syntax_unparen(expr);
    Operator op = expr->constant              ? OPERATOR_NONE
                  : expr->kind == EXPR_BINARY ? expr->binary.op
                  : expr->kind == EXPR_UNARY  ? expr->unary.op
                                              : OPERATOR_NONE;
    if (op == OPERATOR_NOT) {
        lower_branch(self, expr->unary.operand, !sense, label);
    } else if (op == OPERATOR_LOGICAL_AND || op == OPERATOR_LOGICAL_OR) {
        bool decides = op == OPERATOR_LOGICAL_OR; // the left side's value that settles it
        Label skip = decides == sense ? label : ir_new_label(self->ir);
        lower_branch(self, expr->binary.left, decides, skip);
        lower_branch(self, expr->binary.right, sense, label);
        if (skip != label) emit_label(self, skip);
    } else if (is_comparison(op)) {
        lower_calls_in(self, expr);
        Value left = lower_expression(self, expr->binary.left);
        Value right = lower_expression(self, expr->binary.right);
        lower_at(self, expr->position);
        branch_on_comparison(self, op, left, right, sense, label);
    } else {
        lower_calls_in(self, expr);
        Reg truth = lower_expression(self, expr).regs[0];
        emit_branch(self, sense ? IF_NOT_EQUAL : IF_EQUAL, truth, constant(self, 0), label);
    }
}

static Value lower_logical(Lowerer *self, Expr *expr) {
    Value result = value_new(self, type_of(self, expr));
    Label is_false = ir_new_label(self->ir), done = ir_new_label(self->ir);
    lower_branch(self, expr, false, is_false);
    emit_move(self, result.regs[0], constant(self, 1));
    emit_jump(self, done);
    emit_label(self, is_false);
    emit_move(self, result.regs[0], constant(self, 0));
    emit_label(self, done);
    return result;
}

static Value lower_unary(Lowerer *self, Expr *expr) {
    Value value = lower_expression(self, expr->unary.operand);
    TypeKind kind = kind_of(self, value.type);
    Operator op = expr->unary.op;
    Reg regs[2] = {0};
    for (uint32_t i = 0; i < value.count; i++) {
        Reg x = value.regs[i];
        if (op == OPERATOR_ADD)
            regs[i] = x;
        else if (op == OPERATOR_NOT)
            regs[i] = emit_compare(self, IF_EQUAL, x, constant(self, 0));
        else if (op == OPERATOR_XOR)
            regs[i] = narrow(self, kind, emit_binary(self, IR_XOR, x, constant(self, -1)));
        else if (kind_is_integer(kind))
            regs[i] = apply_to_integers(self, op, kind, constant(self, 0), x);
        else
            regs[i] = emit_unary(self, IR_FLOAT_NEGATE, x);
    }
    return value_of(self, type_of(self, expr), regs, value.count);
}

Value lower_operator(Lowerer *self, Expr *expr) {
    if (expr->kind == EXPR_UNARY) return lower_unary(self, expr);
    Operator op = expr->binary.op;
    if (op == OPERATOR_LOGICAL_AND || op == OPERATOR_LOGICAL_OR) return lower_logical(self, expr);
    if (kind_of(self, type_of(self, expr)) == TYPE_STRING) return lower_concatenation(self, expr);
    Value left = lower_expression(self, expr->binary.left);
    Value right = lower_expression(self, expr->binary.right);
    lower_at(self, expr->position);
    if (!is_comparison(op)) return apply_operator(self, op, left, right);
    Test test = comparison(self, op, left, right);
    return value_of(self, type_of(self, expr),
                    &(Reg){emit_compare(self, test.condition, test.x, test.y)}, 1);
}
