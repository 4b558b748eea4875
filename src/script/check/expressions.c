// Checking an expression: the dispatch on its kind, names, selectors and assertions.
#include "base/suggest.h"
#include "script/check/checker.h"

static void check_literal(Checker *c, Operand *x, const Expr *expr) {
    static const TypeKind kinds[] = {TYPE_UNTYPED_INT, TYPE_UNTYPED_FLOAT, TYPE_UNTYPED_COMPLEX,
                                     TYPE_UNTYPED_RUNE, TYPE_UNTYPED_STRING};
    x->mode = MODE_CONSTANT;
    x->type = c->basics[kinds[expr->literal.kind]];
    x->constant = constant_of_literal(&c->constants, expr);
    if (!x->constant->is_small) check_overflow(c, x, "");
}

// Resolves a declared symbol. Returns false if that needs the symbol itself.
static bool resolve(Checker *c, Symbol *symbol) {
    Declaration *declaration = symbol->declaration;
    if (declaration && !symbol->type) check_declaration(c, declaration);
    if (declaration && (symbol->kind == SYMBOL_VARIABLE || symbol->kind == SYMBOL_FUNCTION))
        check_note_use(c, declaration);
    if (symbol->type) return symbol->type != c->invalid;
    const Symbol *user = c->context.declaration->symbol;
    if (symbol->kind == SYMBOL_TYPE)
        check_report(c, symbol->position, "invalid recursive type alias %N", symbol->name);
    else if (user == symbol)
        check_report(c, symbol->position, "initialization cycle: %N refers to itself",
                     symbol->name);
    else
        check_report(c, symbol->position,
                     "initialization cycle: %N depends on %N, which refers to %N", symbol->name,
                     user->name, symbol->name);
    if (declaration) declaration->first->is_in_cycle = true;
    return false;
}

static void check_symbol(Checker *c, Operand *x, Expr *expr, Symbol *symbol) {
    static const OperandMode modes[] = {
        [SYMBOL_CONSTANT] = MODE_CONSTANT, [SYMBOL_TYPE] = MODE_TYPE,
        [SYMBOL_VARIABLE] = MODE_VARIABLE, [SYMBOL_FUNCTION] = MODE_VALUE,
        [SYMBOL_BUILTIN] = MODE_BUILTIN,   [SYMBOL_NIL] = MODE_VALUE};
    expr->name.symbol = symbol;
    symbol->is_used = true;
    if (symbol->kind == SYMBOL_PACKAGE) {
        check_refuse(c, x, "use of package %N without selector", symbol->name);
        return;
    }
    if (!resolve(c, symbol)) return;
    x->mode = modes[symbol->kind];
    x->type = in_dialect(c) ? dialect_type_named(c, symbol) : symbol->type;
    if (symbol->kind == SYMBOL_VARIABLE) {
        if (symbol->owner && symbol->owner != c->context.function) scope_capture(c, symbol);
    } else if (symbol->kind == SYMBOL_CONSTANT) {
        x->constant = symbol == c->iota ? c->context.iota : symbol->constant;
        if (!x->constant) check_refuse(c, x, "cannot use iota outside constant declaration");
    } else if (symbol->kind == SYMBOL_FUNCTION && symbol->function->type_parameters.count) {
        x->generic = expr;
    }
}

static void check_name(Checker *c, Operand *x, Expr *expr) {
    Symbol *symbol = expr->is_qualified ? expr->name.symbol : scope_find(c, expr->name.name);
    if (symbol)
        check_symbol(c, x, expr, symbol);
    else if (expr->name.name == c->blank)
        check_refuse(c, x, "cannot use _ as value or type");
    else
        scope_report_undefined(c, expr);
}

static void check_qualified(Checker *c, Operand *x, Expr *expr, Package *package) {
    const Name *name = expr->selector.name;
    Symbol *symbol = scope_find_global(c, package, name);
    if (!symbol && in_dialect(c)) symbol = dialect_find_standard(c, package, name);
    if (symbol && (name->is_exported || (in_dialect(c) && !package->is_library))) {
        *expr = (Expr){EXPR_NAME, expr->position,       expr->start,
                       expr->end, .is_qualified = true, .name.name = name};
        check_symbol(c, x, expr, symbol);
        return;
    }
    Suggestion suggestion = {name->text};
    ARRAY_EACH (other, package->symbols)
        if ((*other)->name->is_exported) suggestion_consider(&suggestion, (*other)->name->text);
    if (symbol)
        check_report(c, expr->position, "name %N not exported by package %N%s", name, package->name,
                     check_hint(c, suggestion.best));
    else
        check_report(c, expr->position, "undefined: %E%s", expr, check_hint(c, suggestion.best));
}

// Checks `name.X` if name is a package, or is undefined but could be one.
static bool check_as_qualified(Checker *c, Operand *x, Expr *expr) {
    const Expr *operand = expr->selector.operand;
    if (operand->kind != EXPR_NAME || operand->is_qualified) return false;
    Symbol *symbol = scope_find(c, operand->name.name);
    if (!symbol && c->context.file->is_lenient)
        symbol = load_implicit_import(c, operand->name.name, operand->start);
    if (!symbol) {
        const char *path = load_find_package_named(c, operand->name.name);
        if (path)
            check_report(c, operand->start, "undefined: %E (did you mean to import \"%s\"?)",
                         operand, path);
        return path;
    }
    if (symbol->kind != SYMBOL_PACKAGE) return false;
    symbol->is_used = true;
    if (symbol->imported) check_qualified(c, x, expr, symbol->imported);
    return true;
}

static void report_no_member(Checker *c, const Expr *expr, Type *type, bool is_ambiguous) {
    const Name *name = expr->selector.name;
    Type *base = type->kind == TYPE_POINTER ? type->element : type;
    if (members_are_unknown(c, type)) return;
    Package *home = base->kind == TYPE_NAMED ? base->symbol->package : NULL;
    const Member *hidden = home ? members_find(c, type, home, name).member : NULL;
    const char *hint = check_hint(c, members_suggest(c, type, name, false));
    if (is_ambiguous)
        check_report(c, expr->position, "ambiguous selector %E", expr);
    else if (hidden)
        check_report(c, expr->position, "%E undefined (cannot refer to unexported %s %N)%s", expr,
                     hidden->is_method ? "method" : "field", name, hint);
    else if (base != type && is_interface(c, base))
        check_report(c, expr->position,
                     "%E undefined (type %T is pointer to interface, not interface)", expr, type);
    else
        check_report(c, expr->position, "%E undefined (type %T has no field or method %N)%s", expr,
                     type, name, hint);
}

static void check_method_expression(Checker *c, Operand *x, const Expr *expr, Type *receiver) {
    const Member *member = expr->selector.member;
    if (!member->is_method) {
        check_report(c, expr->position, "operand for field selector %N must be value of type %T",
                     member->name, receiver);
    } else if (!is_in_method_set(member)) {
        check_report(c, expr->position,
                     "invalid method expression %E (needs pointer receiver (*%T).%N)", expr,
                     receiver, member->name);
    } else {
        TypeList parameters = types_join(c, (TypeList){&receiver, 1}, member->type->parameters);
        x->mode = MODE_VALUE;
        x->type = types_intern(c, (Type){TYPE_FUNCTION, .parameters = parameters,
                                         .results = member->type->results,
                                         .is_variadic = member->type->is_variadic});
    }
}

static void check_selector(Checker *c, Operand *x, Expr *expr) {
    if (check_as_qualified(c, x, expr)) return;
    Operand operand;
    check_anything(c, &operand, expr->selector.operand, NULL);
    if ((operand.mode != MODE_TYPE || check_generic_type(&operand)) && !check_is_value(c, &operand))
        return;
    Selection found = members_find(c, operand.type, c->context.file->package, expr->selector.name);
    const Member *member = expr->selector.member = found.member;
    if (!member) {
        report_no_member(c, expr, operand.type, found.is_ambiguous);
        return;
    }
    if (member->type == c->invalid) {
        if (member->function)
            check_report(c, expr->position, "invalid cycle: %E is used in its own declaration",
                         expr);
        return;
    }
    if (member->function) check_note_use(c, member->function->declaration);
    if (operand.mode == MODE_TYPE) {
        check_later(c, (Delayed){DELAYED_VALUE_TYPE, expr->start, operand.type});
        check_method_expression(c, x, expr, operand.type);
        return;
    }
    if (member->is_method && !is_in_method_set(member)) {
        if (operand.mode != MODE_VARIABLE) {
            check_report(c, expr->position, "cannot call pointer method %N on %T", member->name,
                         operand.type);
            return;
        }
        check_take_address(c, operand.expr);
    }
    x->mode = !member->is_method && (operand.mode == MODE_VARIABLE || member->is_indirect)
                  ? MODE_VARIABLE
                  : MODE_VALUE;
    x->type = member->type;
}

void check_assertable(Checker *c, const Operand *x, Expr *written, const Expr *assertion) {
    Type *type = written->type;
    const char *why = "";
    if (is_kind(c, type, KIND(TYPE_INTERFACE) | KIND(TYPE_PARAMETER) | KIND(TYPE_INVALID)) ||
        relation_has_methods(c, type, x->type, &why))
        return;
    if (assertion)
        check_report(c, assertion->start,
                     "impossible type assertion: %E: %T does not implement %T %s", assertion, type,
                     x->type, why);
    else
        check_report(c, written->start,
                     "impossible type switch case: %O cannot have dynamic type %T %s", x, type,
                     why);
}

static void check_assertion(Checker *c, Operand *x, Expr *expr) {
    Operand operand;
    check_expression(c, &operand, expr->assertion.operand);
    if (!expr->assertion.type) {
        check_report(c, expr->start, "use of .(type) outside type switch");
        return;
    }
    Type *type = check_value_type(c, expr->assertion.type);
    if (operand.mode == MODE_INVALID) return;
    if (operand.type->kind == TYPE_PARAMETER) {
        check_refuse(c, &operand,
                     "invalid operation: cannot use type assertion on type parameter value %O; "
                     "convert it to any first",
                     &operand);
    } else if (!is_interface(c, operand.type)) {
        check_refuse(c, &operand, "invalid operation: %O is not an interface", &operand);
    } else {
        check_assertable(c, &operand, expr->assertion.type, expr);
        x->mode = MODE_COMMA_OK;
        x->type = type;
    }
}

static void check_dereference(Checker *c, Operand *x, Expr *expr) {
    check_anything(c, x, expr->unary.operand, NULL);
    if (x->mode == MODE_TYPE && !check_generic_type(x)) {
        if (!x->type->underlying || x->type->underlying->set)
            check_later(c, (Delayed){DELAYED_VALUE_TYPE, x->expr->start, x->type});
        if (!dialect_is_reference(c, x->type)) x->type = type_pointer(&c->unit, x->type);
    } else if (check_is_value(c, x)) {
        Type *core = type_set_core(c, x->type);
        if (core->kind == TYPE_POINTER)
            *x = (Operand){MODE_VARIABLE, expr, core->element};
        else
            check_refuse(c, x, "invalid operation: cannot indirect %O", x);
    }
}

static void check_by_kind(Checker *c, Operand *x, Expr *expr, Type *hint) {
    switch (expr->kind) {
    case EXPR_LITERAL: check_literal(c, x, expr); break;
    case EXPR_NAME: check_name(c, x, expr); break;
    case EXPR_PAREN:
        check_anything(c, x, expr->unary.operand, NULL);
        // Instantiation and inference do not reach through parentheses.
        if (x->generic || (x->mode == MODE_TYPE && check_generic_type(x))) check_is_value(c, x);
        break;
    case EXPR_UNARY: check_unary(c, x, expr); break;
    case EXPR_DEREFERENCE: check_dereference(c, x, expr); break;
    case EXPR_BINARY:
        check_expression(c, x, expr->binary.left);
        check_binary(c, x, expr, expr->binary.right, expr->binary.op);
        break;
    case EXPR_CALL: check_call(c, x, expr); break;
    case EXPR_SELECTOR: check_selector(c, x, expr); break;
    case EXPR_INDEX: check_index(c, x, expr); break;
    case EXPR_SLICE: check_slice(c, x, expr); break;
    case EXPR_ASSERTION: check_assertion(c, x, expr); break;
    case EXPR_COMPOSITE: check_composite(c, x, expr, hint); break;
    case EXPR_FUNCTION: check_function_literal(c, x, expr); break;
    default: x->mode = MODE_TYPE; x->type = check_type_literal(c, expr);
    }
}

void check_anything(Checker *c, Operand *x, Expr *expr, Type *hint) {
    *x = (Operand){MODE_INVALID, expr, c->invalid};
    c->position = expr->start;
    if (check_enter(c)) {
        check_by_kind(c, x, expr, hint);
        check_leave(c);
    }
    if (x->mode == MODE_INVALID || x->type == c->invalid || x->type->underlying == c->invalid) {
        // Whatever the cause, lowering must never meet an invalid expression.
        if (c->error_count == 0) check_report(c, expr->start, "invalid expression %E", expr);
        *x = (Operand){MODE_INVALID, expr, c->invalid};
    }
    if (x->mode != MODE_CONSTANT) x->constant = NULL;
    x->expr = expr;
    expr->type = x->type;
    expr->constant = x->constant;
    expr->is_type = x->mode == MODE_TYPE;
}

static bool is_values(Checker *c, Operand *x) {
    if (LIKELY(x->mode >= MODE_CONSTANT)) return true;
    if (x->mode == MODE_NO_VALUE) return check_refuse(c, x, "%O used as value", x);
    if (x->mode == MODE_BUILTIN) return check_refuse(c, x, "%O must be called", x);
    if (x->mode != MODE_TYPE) return false;
    if (check_generic_type(x))
        return check_refuse(c, x, "cannot use generic type %T without instantiation", x->type);
    return check_refuse(c, x, "%O is not an expression", x);
}

static bool is_single(Checker *c, Operand *x) {
    if (!is_values(c, x)) return false;
    return x->type->kind != TYPE_TUPLE ||
           check_refuse(c, x, "multiple-value %O in single-value context", x);
}

bool check_is_value(Checker *c, Operand *x) {
    return is_single(c, x) && (!x->generic || check_instantiate(c, x, NULL));
}

void check_values(Checker *c, Operand *x, Expr *expr) {
    check_anything(c, x, expr, NULL);
    is_values(c, x);
}

void check_argument(Checker *c, Operand *x, Expr *expr) {
    check_anything(c, x, expr, NULL);
    is_single(c, x);
}

void check_expression(Checker *c, Operand *x, Expr *expr) {
    check_anything(c, x, expr, NULL);
    check_is_value(c, x);
}

void check_loosely(Checker *c, ExprList list) {
    Operand x;
    for (uint32_t i = 0; i < list.count; i++)
        if (list.items[i]->kind != EXPR_NAME || list.items[i]->name.name != c->blank)
            check_anything(c, &x, list.items[i], c->invalid);
}

static bool may_be_array(Checker *c, Type *type) {
    for (uint32_t i = 0; i < type_set_size(c, type); i++)
        if (is_kind(c, type_set_item(c, type, i), KIND(TYPE_ARRAY))) return true;
    return false;
}

Symbol *check_root_variable(Checker *c, const Expr *expr) {
    for (;;) {
        if (expr->kind == EXPR_NAME) return expr->name.symbol;
        if (expr->kind == EXPR_PAREN)
            expr = expr->unary.operand;
        else if (expr->kind == EXPR_SELECTOR && !expr->selector.member->is_indirect)
            expr = expr->selector.operand;
        else if (expr->kind == EXPR_INDEX && may_be_array(c, expr->index.operand->type))
            expr = expr->index.operand;
        else
            return NULL;
    }
}

void check_take_address(Checker *c, const Expr *expr) {
    Symbol *variable = check_root_variable(c, expr);
    if (variable) variable->is_addressed = true;
}
