// The dialect of Groot's scripts (docs/groot.md). It rewrites the tree into plain Go as it is
// checked, so nothing after the checker knows of it. ProgramDesc.dialect names the package that
// holds its helpers, and below which its own fmt, math and the rest lie.
#include "base/suggest.h"
#include "script/check/checker.h"

static Expr *new_expr(Checker *c, const Expr *at, Expr expr) {
    expr.position = at->position;
    expr.start = at->start;
    expr.end = at->end;
    return arena_copy(&c->unit.arena, &expr, sizeof expr);
}

static ExprList list_of(Checker *c, Expr *only) {
    return (ExprList){arena_copy(&c->unit.arena, (void *)&only, sizeof(Expr *)), 1};
}

static Expr *name_of(Checker *c, const Expr *at, Symbol *symbol) {
    return new_expr(c, at, (Expr){EXPR_NAME, .is_qualified = true, .name = {symbol->name, symbol}});
}

// One of the dialect's own functions, as yet unchecked. ProgramDesc.imports has loaded its package.
static Expr *helper(Checker *c, const Expr *at, const char *name) {
    return name_of(c, at,
                   scope_find_global(c, unit_find_package(&c->unit, c->desc.dialect),
                                     unit_name(&c->unit, text_of(name))));
}

// Turns x's expression, in place, into `callee(x)`.
static void wrap(Checker *c, Operand *x, Expr *callee, Type *result) {
    Expr *inner = new_expr(c, x->expr, *x->expr);
    *x->expr = (Expr){EXPR_CALL,  inner->position, inner->start,
                      inner->end, .type = result,  .call = {callee, list_of(c, inner)}};
    *x = (Operand){MODE_VALUE, x->expr, result};
}

// False for one of several results, which has no expression of its own.
static bool stands_alone(const Operand *x) {
    return !x->is_part && x->expr && x->expr->type == x->type;
}

static void widen(Checker *c, Operand *x, Type *target) {
    if (!stands_alone(x) || is_untyped(x->type) || !is_kind(c, x->type, KINDS_INTEGER) ||
        !is_kind(c, target, KINDS_FLOAT))
        return;
    target = types_default(c, target);
    wrap(c, x,
         new_expr(c, x->expr,
                  (Expr){EXPR_NAME, .is_type = true, .type = target,
                         .name.name = unit_name(&c->unit, TEXT("float64"))}),
         target);
}

static void pass_through(Checker *c, Operand *x, const char *name) {
    Operand function;
    check_expression(c, &function, helper(c, x->expr, name));
    if (function.mode != MODE_INVALID && check_assignment(c, x, c->any, "conversion", NULL))
        wrap(c, x, function.expr, function.type->results.items[0]);
}

// A call of a missing function never returns, so its result can have any type.
static void retype_missing(Checker *c, Operand *x, Type *target) {
    Expr *callee = stands_alone(x) && x->expr->kind == EXPR_CALL ? x->expr->call.callee : NULL;
    if (!callee || callee->kind != EXPR_NAME || !callee->name.type_arguments.count ||
        target->kind == TYPE_UNTYPED_NIL ||
        callee->name.symbol != helper(c, callee, "missing")->name.symbol)
        return;
    const Function *function = callee->name.symbol->function;
    x->type = x->expr->type = callee->name.type_arguments.items[0] = types_default(c, target);
    callee->type = type_substitute(&c->unit, function->type, function->type_parameters,
                                   callee->name.type_arguments);
}

void dialect_coerce(Checker *c, Operand *x, Type *target) {
    if (x->mode == MODE_INVALID || !target) return;
    retype_missing(c, x, target);
    widen(c, x, target);
}

void dialect_match(Checker *c, Operand *x, Operand *y, Operator op, bool may_change_x) {
    if (x->mode == MODE_INVALID || y->mode == MODE_INVALID ||
        (op > OPERATOR_DIVIDE && op < OPERATOR_EQUAL))
        return;
    dialect_coerce(c, y, x->type);
    if (may_change_x) dialect_coerce(c, x, y->type);
    if (op != OPERATOR_ADD ||
        is_kind(c, x->type, KINDS_STRING) == is_kind(c, y->type, KINDS_STRING))
        return;
    if (is_kind(c, x->type, KINDS_STRING))
        pass_through(c, y, "text");
    else if (may_change_x)
        pass_through(c, x, "text");
}

void dialect_convert(Checker *c, Operand *x, Type *target) {
    bool is_text = is_kind(c, x->type, KINDS_STRING);
    if (is_kind(c, target, KINDS_STRING) && is_kind(c, x->type, KINDS_NUMERIC | KINDS_BOOL))
        pass_through(c, x, "text");
    else if (is_kind(c, target, KINDS_NUMERIC) &&
             (is_text || is_interface(c, x->type) ||
              (x->constant && is_kind(c, target, KINDS_INTEGER) &&
               is_kind(c, x->type, KINDS_FLOAT))))
        pass_through(c, x, "number");
}

static bool is_own_struct(const Symbol *symbol) {
    const Declaration *declaration = symbol ? symbol->declaration : NULL;
    return declaration && symbol->kind == SYMBOL_TYPE && declaration->symbol == symbol &&
           !symbol->package->is_library && !declaration->spec->is_alias &&
           !declaration->spec->type_parameters.count &&
           declaration->spec->type->kind == EXPR_STRUCT_TYPE;
}

Type *dialect_type_named(Checker *c, const Symbol *symbol) {
    return is_own_struct(symbol) ? type_pointer(&c->unit, symbol->type) : symbol->type;
}

bool dialect_is_reference(const Checker *c, const Type *type) {
    return in_dialect(c) && type->kind == TYPE_POINTER && type->element->kind == TYPE_NAMED &&
           is_own_struct(type->element->symbol);
}

static bool names_own_struct(Checker *c, const Expr *type) {
    return type && type->kind == EXPR_NAME && is_own_struct(scope_find(c, type->name.name));
}

// Whether the file in hand has `name == nil` or `name != nil`.
static bool is_compared_with_nil(Checker *c, const Expr *name) {
    const SourceFile *file = c->unit.files.items;
    while (file->start != c->context.file->start) file++;
    Text wanted = name->name.name->text;
    check_spend(c, file->text.size / 64);
    for (const char *at = file->text.data; (at = strstr(at, wanted.data));) {
        at += wanted.size;
        at += strspn(at, " \t");
        if ((*at == '=' || *at == '!') && at[1] == '=' &&
            strncmp(at + 2 + strspn(at + 2, " \t"), "nil", 3) == 0)
            return true;
    }
    return false;
}

void dialect_give_value(Checker *c, ExprList names, Expr *type, ExprList *values) {
    if (values->count || names.count != 1 || !names_own_struct(c, type) ||
        is_compared_with_nil(c, names.items[0]))
        return;
    *values = list_of(
        c, new_expr(c, type, (Expr){EXPR_COMPOSITE, .composite.type = new_expr(c, type, *type)}));
}

bool dialect_rewrite_new(Checker *c, Expr *call) {
    const Expr *callee = call->call.callee;
    const Symbol *symbol = callee->kind == EXPR_NAME ? scope_find(c, callee->name.name) : NULL;
    if (!symbol || symbol->kind != SYMBOL_BUILTIN || symbol->builtin != BUILTIN_NEW ||
        call->call.arguments.count != 1 || !names_own_struct(c, call->call.arguments.items[0]))
        return false;
    *call =
        *new_expr(c, call, (Expr){EXPR_COMPOSITE, .composite.type = call->call.arguments.items[0]});
    return true;
}

// A panic ends only the call of the hook.
static void guard(Checker *c, const Spec *spec) {
    const Expr *name = spec->names.items[0];
    Stmt *body = spec->function->body;
    Text text = name->name.name->text;
    if (!body || spec->receiver ||
        (!text_is(text, "OnUpdate") && !text_is(text, "OnStart") && !text_is(text, "OnDestroy")))
        return;
    Stmt **items = ARENA_ARRAY(&c->unit.arena, Stmt *, body->block.count + 1);
    Stmt defer = {STMT_DEFER, name->start,
                  .expression = new_expr(
                      c, name, (Expr){EXPR_CALL, .call.callee = helper(c, name, "guard")})};
    items[0] = arena_copy(&c->unit.arena, &defer, sizeof defer);
    for (uint32_t i = 0; i < body->block.count; i++) items[i + 1] = body->block.items[i];
    body->block = (StmtList){items, body->block.count + 1};
}

void dialect_prepare(Checker *c, File *file) {
    c->context.file = file;
    ARRAY_EACH (spec, file->syntax.specs) {
        if ((*spec)->kind == SPEC_VARIABLE)
            dialect_give_value(c, (*spec)->names, (*spec)->type, &(*spec)->values);
        if ((*spec)->kind == SPEC_FUNCTION && file->package->module) guard(c, *spec);
    }
}

Symbol *dialect_find_standard(Checker *c, Package *package, const Name *name) {
    if (!text_starts_with(text_of(package->path), c->desc.dialect) ||
        !package->path[strlen(c->desc.dialect)])
        return NULL;
    const char *own = package->path + strlen(c->desc.dialect) + 1;
    Package *standard =
        strcmp(own, "time") == 0
            ? NULL
            : load_import(c, package, strcmp(own, "rand") == 0 ? "math/rand" : own, 0);
    return standard ? scope_find_global(c, standard, name) : NULL;
}

// `home` gets the package in which the name was looked for.
static bool is_missing(Checker *c, const Expr *callee, Package **home) {
    *home = c->context.file->package;
    if (callee->kind == EXPR_NAME)
        return !callee->is_qualified && !scope_find(c, callee->name.name);
    const Expr *owner = callee->kind == EXPR_SELECTOR ? callee->selector.operand : NULL;
    if (!owner || owner->kind != EXPR_NAME) return false;
    Symbol *symbol = scope_find(c, owner->name.name);
    if (!symbol) symbol = load_implicit_import(c, owner->name.name, owner->start);
    *home = symbol && symbol->kind == SYMBOL_PACKAGE ? symbol->imported : NULL;
    return !symbol || (*home && !scope_find_global(c, *home, callee->selector.name) &&
                       !dialect_find_standard(c, *home, callee->selector.name));
}

void dialect_resolve_callee(Checker *c, Expr *call) {
    Expr *callee = call->call.callee;
    Package *home;
    if (!is_missing(c, callee, &home)) return;
    Suggestion suggestion = {callee->kind == EXPR_NAME ? callee->name.name->text
                                                       : callee->selector.name->text};
    if (callee->kind == EXPR_NAME && text_is(suggestion.wanted, "Log")) {
        call->call.callee = helper(c, callee, "Log");
        return;
    }
    for (uint32_t i = 0; home && i < home->symbols.count; i++)
        if (!home->is_library || home->symbols.items[i]->name->is_exported)
            suggestion_consider(&suggestion, home->symbols.items[i]->name->text);
    const char *cause =
        check_format(c, "there is no function %E%s", callee, check_hint(c, suggestion.best));
    check_warn(c, callee->start, cause);
    Expr *text =
        new_expr(c, callee,
                 (Expr){EXPR_LITERAL,
                        .literal = {LITERAL_STRING,
                                    .text = text_of(text_copy(&c->unit.arena, text_of(cause)))}});
    Expr *result = name_of(c, callee, unit_name(&c->unit, TEXT("float64"))->predeclared);
    call->call.callee = new_expr(
        c, callee, (Expr){EXPR_INDEX, .index = {helper(c, callee, "missing"), list_of(c, result)}});
    call->call.arguments = list_of(c, text);
    call->call.spread = false;
    call->position = callee->start;
}

// Of whole numbers only, math.Abs is the intAbs beside it.
void dialect_choose_overload(Checker *c, Operand *callee, Operands given) {
    Expr *name = callee->expr;
    if (name->kind != EXPR_NAME || !name->is_qualified || !name->name.symbol->package ||
        !name->name.symbol->package->is_library)
        return;
    for (uint32_t i = 0; i < given.count; i++)
        if (!is_kind(c, given.items[i].type, KINDS_INTEGER)) return;
    const Name *whole = unit_name(
        &c->unit, text_of(text_format(&c->temporary, "int%s", name->name.name->text.data)));
    Symbol *symbol = scope_find_global(c, name->name.symbol->package, whole);
    if (!symbol || !text_starts_with(text_of(symbol->package->path), c->desc.dialect)) return;
    name->name.symbol = symbol;
    check_expression(c, callee, name);
}

const char *dialect_advice(const char *message) {
    static const char as_float[] =
        "; a variable that holds fractions must start as one (0.0 rather than 0, or float64 as its "
        "type), or else round with int(…)";
    static const char *const advice[][3] = {
        {"mismatched types int and float64", "", as_float},
        {"float64) as int value", "", as_float},
        {"truncated", "int", as_float},
        {"non-boolean condition", "", "; compare it, as in n != 0, s != \"\" or p != nil"},
        {"operator % not defined", "", "; use math.Mod(a, b)"},
        {"use of untyped nil", "", "; give the variable a type, as in var target *Enemy"},
        {"undefined: ", "", "; declare a variable with var before the block that first sets it"},
        {"has no field or method", "", "; a struct has only the fields that its type declares"},
        {"append(", "is not used", "; keep the result, as in list = append(list, item)"},
        {"cannot use ", " value in ",
         "; each variable, field and parameter keeps one type, so declare another or convert the "
         "value"},
        {"mismatched types", "any",
         "; give the values one type, as in []float64, or convert with float64(…)"},
        {"must be integer", "", "; convert it with int(…)"},
        {"missing return", "", "; end the function by returning a value"},
        {"too many return values", "", "; give the function a result type, as in func f() float64"},
    };
    for (size_t i = 0; i < COUNT_OF(advice); i++)
        if (strstr(message, advice[i][0]) && strstr(message, advice[i][1]) &&
            !strstr(message, "did you mean"))
            return advice[i][2];
    return "";
}
