// Declarations and assignments.
#include "script/lower/lower.h"

bool is_blank(const Expr *expr) {
    while (expr && expr->kind == EXPR_PAREN) expr = expr->unary.operand;
    return !expr ||
           (expr->kind == EXPR_NAME && (!expr->name.symbol || text_is(expr->name.name->text, "_")));
}

static Symbol *declared_by(Expr *expr) {
    bool declares = expr->kind == EXPR_NAME && expr->name.symbol->position == expr->position;
    return declares ? expr->name.symbol : NULL;
}

// Fixes the operands of a place, since an earlier assignment of the same statement may change them.
static Place place_snapshot(Lowerer *self, Place place) {
    if (place.kind == PLACE_REGISTERS) return place;
    place.base = emit_snapshot(self, place.base);
    if (place.index) place.index = emit_snapshot(self, place.index);
    if (place.kind == PLACE_MAP) place.key = value_snapshot(self, place.key);
    return place;
}

// The operand of a `v, ok` form is not evaluated as an expression of its own.
static void lower_calls_in_sources(Lowerer *self, ExprList right, uint32_t wanted) {
    if (right.count == 1 && wanted == 2 && syntax_unparen(right.items[0])->kind != EXPR_CALL)
        lower_calls_below(self, syntax_unparen(right.items[0]));
    else
        for (uint32_t i = 0; i < right.count; i++) lower_calls_in(self, right.items[i]);
}

// The right side, with `v, ok` forms expanded.
static ValueList lower_sources(Lowerer *self, ExprList right, uint32_t wanted) {
    Expr *only = right.count == 1 && wanted == 2 ? syntax_unparen(right.items[0]) : NULL;
    if (!only || only->kind == EXPR_CALL) return lower_list(self, right);
    ValueList values = {ARENA_ARRAY(self->arena, Value, 2), 2, 2};
    if (only->kind == EXPR_ASSERTION) {
        lower_checked_assertion(self, only, values.items);
    } else {
        Reg found;
        values.items[0] = place_load(self, map_lookup(self, lower_map_place(self, only), &found));
        values.items[1] = value_of(self, basic(self, TYPE_BOOL), &found, 1);
    }
    return values;
}

static Place *lower_targets(Lowerer *self, ExprList left) {
    Place *places = ARENA_ARRAY(self->arena, Place, left.count);
    for (uint32_t i = 0; i < left.count; i++) {
        if (is_blank(left.items[i]) || declared_by(left.items[i])) continue;
        places[i] = lower_place(self, left.items[i]);
        if (left.count > 1) places[i] = place_snapshot(self, places[i]);
    }
    return places;
}

static void assign(Lowerer *self, ExprList left, const Place *places, Value *values) {
    for (uint32_t i = 0; i < left.count; i++) {
        if (is_blank(left.items[i])) continue;
        Symbol *declared = declared_by(left.items[i]);
        values[i] = convert_implicitly(
            self, values[i], declared ? lower_type(self, declared->type) : places[i].type);
        if (left.count > 1) values[i] = value_snapshot(self, values[i]);
    }
    for (uint32_t i = 0; i < left.count; i++) {
        if (is_blank(left.items[i])) continue;
        Symbol *declared = declared_by(left.items[i]);
        if (declared)
            variable_declare(self, declared, values[i]);
        else
            place_store(self, places[i], values[i]);
    }
}

static void lower_update(Lowerer *self, Stmt *stmt) {
    Operator op = stmt->assign.op;
    Place place = lower_place(self, stmt->assign.left.items[0]);
    Value right = lower_expression(self, stmt->assign.right.items[0]);
    // One search of a map is enough, unless the operation may panic before the key is added.
    bool may_panic = op == OPERATOR_DIVIDE || op == OPERATOR_REMAINDER ||
                     op == OPERATOR_SHIFT_LEFT || op == OPERATOR_SHIFT_RIGHT;
    if (place.kind == PLACE_MAP && !may_panic) place = map_entry(self, place);
    place = place_checked(self, place);
    Value left = place_load(self, place);
    lower_at(self, stmt->position);
    place_store(self, place, apply_operator(self, op, left, right));
}

void lower_assignment(Lowerer *self, Stmt *stmt) {
    ExprList left = stmt->assign.left, right = stmt->assign.right;
    for (uint32_t i = 0; i < left.count; i++) lower_calls_in(self, left.items[i]);
    lower_calls_in_sources(self, right, left.count);
    if (stmt->kind == STMT_ASSIGN && stmt->assign.op) {
        lower_update(self, stmt);
    } else if (right.count) {
        const Place *places = lower_targets(self, left);
        assign(self, left, places, lower_sources(self, right, left.count).items);
    } else {
        for (uint32_t i = 0; i < left.count; i++) {
            Symbol *symbol = is_blank(left.items[i]) ? NULL : left.items[i]->name.symbol;
            if (symbol)
                variable_declare(self, symbol, value_zero(self, lower_type(self, symbol->type)));
        }
    }
}

void assign_range(Lowerer *self, Stmt *loop, Value key, Value value) {
    Expr *targets[] = {loop->range.key, loop->range.value};
    ExprList left = {targets, is_blank(targets[1]) ? 1 : 2};
    assign(self, left, lower_targets(self, left), (Value[]){key, value});
}

void lower_initialiser(Lowerer *self, const Initialiser *initialiser) {
    SymbolList variables = initialiser->variables;
    Expr *source = initialiser->value;
    self->package = variables.items[0]->package;
    self->name =
        text_format(self->arena, "%s.%s", self->package->path, variables.items[0]->name->text.data);
    lower_at(self, variables.items[0]->position);
    lower_calls_in_sources(self, (ExprList){&source, 1}, variables.count);
    ValueList values = lower_sources(self, (ExprList){&source, 1}, variables.count);
    for (uint32_t i = 0; i < variables.count; i++) {
        if (text_is(variables.items[i]->name->text, "_")) continue;
        Place place = variable_place(self, variables.items[i]);
        place_store(self, place, convert_implicitly(self, values.items[i], place.type));
    }
}
