// Resolving declarations of constants, variables, types and functions.
#include "script/check/checker.h"

static void check_constant(Checker *c, Symbol *symbol, const Spec *spec, uint32_t index) {
    Context *context = &c->context;
    const Constant *outer_iota = context->iota;
    Position outer_repeated = context->repeated_constant;
    context->iota = constant_of_integer(&c->constants, spec->iota);
    if (spec->is_repeated) context->repeated_constant = symbol->position;
    Type *type = spec->type ? check_type(c, spec->type) : NULL;
    Operand x = {MODE_INVALID};
    if (type && !is_kind(c, type, KINDS_CONSTANT)) {
        check_report(c, spec->type->start, "invalid constant type %T", type);
    } else if (index < spec->values.count) {
        check_expression(c, &x, spec->values.items[index]);
        if (x.mode != MODE_CONSTANT && x.mode != MODE_INVALID)
            check_refuse(c, &x, "%O is not constant", &x);
        if (type) check_assignment(c, &x, type, "constant declaration", NULL);
    }
    symbol->type = x.mode == MODE_CONSTANT ? x.type : c->invalid;
    symbol->constant = x.constant;
    context->iota = outer_iota;
    context->repeated_constant = outer_repeated;
}

static void check_variables(Checker *c, Declaration *declaration) {
    const Spec *spec = declaration->spec;
    Type *type = NULL;
    // Names that share a written type check it once.
    if (spec->type) type = spec->type->is_type ? spec->type->type : check_value_type(c, spec->type);
    ARRAY_EACH (variable, declaration->variables) (*variable)->type = type;
    if (declaration->index < spec->values.count) {
        ExprList value = {&spec->values.items[declaration->index], 1};
        check_initialise_all(c, declaration->variables, value, "variable declaration");
    } else if (!type) {
        declaration->symbol->type = c->invalid;
    }
}

static void bind_type_parameters(Checker *c, TypeList parameters) {
    for (uint32_t i = 0; i < parameters.count; i++) scope_declare(c, parameters.items[i]->symbol);
}

static Type *new_type_parameter(Checker *c, Declaration *declaration, const Expr *name) {
    Symbol *symbol = scope_new_symbol(c, SYMBOL_TYPE, name->name.name, name->start);
    symbol->declaration = declaration;
    return types_new_parameter(c, symbol);
}

static void create_type_parameters(Checker *c, Declaration *declaration) {
    FieldSyntaxList fields = declaration->spec->type_parameters;
    if (fields.count == 0) return;
    if (fields.count > LIMIT_TYPE_PARAMETERS)
        check_halt(
            c, check_format(c, "there are more than %d type parameters", LIMIT_TYPE_PARAMETERS));
    declaration->type_parameters = types_new_list(c, fields.count);
    for (uint32_t i = 0; i < fields.count; i++)
        declaration->type_parameters.items[i] =
            new_type_parameter(c, declaration, fields.items[i].name);
}

// Goes to where a declaration's type parameters are in scope. A local one is never left half
// resolved, so the checker is still in its scope.
static Context enter_declaration(Checker *c, Declaration *declaration) {
    Context saved = c->context;
    if (declaration->is_local)
        scope_open(c);
    else
        scope_switch(c, declaration);
    bind_type_parameters(c, declaration->type_parameters);
    return saved;
}

static void inherit_constraints(Checker *c, Declaration *method) {
    TypeList own = method->type_parameters;
    for (uint32_t i = 0; i < own.count; i++) {
        Symbol *symbol = own.items[i]->symbol, *canonical = symbol->parameter.canonical;
        if (canonical)
            symbol->parameter.constraint =
                type_substitute(&c->unit, type_set_constraint(c, canonical->type),
                                canonical->declaration->type_parameters, own);
    }
}

void check_constraints(Checker *c, Declaration *declaration) {
    if (declaration->constraints != PROGRESS_NOT_BEGUN || declaration->type_parameters.count == 0 ||
        !check_enter(c))
        return;
    declaration->constraints = PROGRESS_UNDER_WAY;
    Context saved = enter_declaration(c, declaration);
    FieldSyntaxList fields = declaration->spec->type_parameters;
    Type *constraint = NULL;
    if (declaration->spec->receiver) inherit_constraints(c, declaration);
    for (uint32_t i = 0; i < fields.count; i++) {
        if (i == 0 || fields.items[i].type != fields.items[i - 1].type)
            constraint = check_constraint(c, fields.items[i].type);
        declaration->type_parameters.items[i]->symbol->parameter.constraint = constraint;
    }
    scope_resume(c, &saved);
    declaration->constraints = PROGRESS_DONE;
    check_leave(c);
}

void check_underlying(Checker *c, Declaration *declaration) {
    Symbol *symbol = declaration->symbol;
    if (declaration->underlying == PROGRESS_UNDER_WAY) {
        check_report(c, symbol->position, "invalid recursive type %N: %N refers to itself",
                     symbol->name, symbol->name);
        symbol->type->underlying = c->invalid;
    }
    if (declaration->underlying != PROGRESS_NOT_BEGUN || !check_enter(c)) return;
    declaration->underlying = PROGRESS_UNDER_WAY;
    Context saved = enter_declaration(c, declaration);
    Type *type = under(c, check_type(c, declaration->spec->type));
    if (type->kind == TYPE_PARAMETER) {
        check_report(c, declaration->spec->type->start,
                     "cannot use a type parameter as RHS in type declaration");
        type = c->invalid;
    }
    if (!symbol->type->underlying) symbol->type->underlying = type;
    scope_resume(c, &saved);
    declaration->underlying = PROGRESS_DONE;
    check_leave(c);
}

// `outer` holds the type parameters of the function that it is declared in.
static void check_type_name(Checker *c, Declaration *declaration, TypeList outer) {
    Symbol *symbol = declaration->symbol;
    create_type_parameters(c, declaration);
    if (!declaration->spec->is_alias) {
        TypeList arguments = types_join(c, outer, declaration->type_parameters);
        symbol->type =
            types_intern(c, (Type){TYPE_NAMED, .symbol = symbol, .arguments = arguments});
        return;
    }
    Context saved = enter_declaration(c, declaration);
    Type *type = check_type(c, declaration->spec->type);
    if (types_index_of(declaration->type_parameters, type) >= 0) {
        check_report(c, declaration->spec->type->start,
                     "cannot use type parameter declared in alias declaration as RHS");
        type = c->invalid;
    }
    symbol->type = type;
    scope_resume(c, &saved);
}

// A name that no other local type of the package has, and that edits to other functions keep.
static const char *unique_name_of(Checker *c, const Name *name) {
    const Declaration *outer = c->context.declaration;
    Arena *arena = &c->unit.arena;
    const char *unique =
        text_format(arena, "%s%s%s.%s", outer->base ? outer->base->name->text.data : "",
                    outer->base ? "." : "", outer->symbol->name->text.data, name->text.data);
    Text key = text_of(text_format(&c->temporary, "%s.%s", outer->file->package->path, unique));
    check_spend(c, key.size);
    uint32_t count = (uint32_t)++table_add(&c->local_types, arena, key)->number;
    return count == 1 ? unique : text_format(arena, "%s·%u", unique, count);
}

static void check_local_type(Checker *c, const Spec *spec) {
    Declaration *declaration = ARENA_NEW(&c->unit.arena, Declaration);
    Symbol *symbol =
        scope_new_symbol(c, SYMBOL_TYPE, spec->names.items[0]->name.name, spec->position);
    *declaration = (Declaration){symbol,
                                 spec,
                                 0,
                                 c->context.file,
                                 .is_local = true,
                                 PROGRESS_UNDER_WAY,
                                 .first = declaration,
                                 .unique_name = unique_name_of(c, symbol->name)};
    symbol->declaration = declaration;
    scope_declare(c, symbol);
    check_type_name(c, declaration, c->context.declaration->type_parameters);
    declaration->progress = PROGRESS_DONE;
    check_constraints(c, declaration);
    if (spec->is_alias || symbol->type == c->invalid) return;
    under(c, symbol->type);
    check_later(c, (Delayed){DELAYED_FINITE, symbol->position, symbol->type});
}

void check_local_declaration(Checker *c, const Spec *spec) {
    if (spec->kind == SPEC_TYPE) {
        check_local_type(c, spec);
        return;
    }
    check_spec_counts(c, spec);
    Symbol **symbols = ARENA_ARRAY(&c->temporary, Symbol *, spec->names.count);
    for (uint32_t i = 0; i < spec->names.count; i++) {
        const Expr *name = spec->names.items[i];
        symbols[i] = scope_new_symbol(c, SYMBOL_CONSTANT, name->name.name, name->start);
        check_constant(c, symbols[i], spec, i);
    }
    for (uint32_t i = 0; i < spec->names.count; i++) scope_declare(c, symbols[i]);
}

static Symbol *new_parameter(Checker *c, Function *function, const FieldSyntax *field, Type *type) {
    Symbol *symbol =
        scope_new_symbol(c, SYMBOL_VARIABLE, field->name ? field->name->name.name : c->blank,
                         (field->name ? field->name : field->type)->start);
    symbol->type = type;
    symbol->owner = function;
    symbol->is_used = true;
    return symbol;
}

static SymbolList new_parameters(Checker *c, Function *function, FieldSyntaxList fields,
                                 TypeList types) {
    SymbolList list = {ARENA_ARRAY(&c->unit.arena, Symbol *, types.count), types.count,
                       types.count};
    for (uint32_t i = 0; i < types.count; i++)
        list.items[i] = new_parameter(c, function, &fields.items[i], types.items[i]);
    return list;
}

static void check_signature(Checker *c, Function *function) {
    Type *type = function->type = check_type(c, function->signature);
    function->parameters =
        new_parameters(c, function, function->signature->signature.parameters, type->parameters);
    function->results =
        new_parameters(c, function, function->signature->signature.results, type->results);
}

// `Base[A, B]` in a receiver declares A and B.
static Type *check_generic_receiver(Checker *c, Declaration *method, Expr *expr) {
    ExprList names = expr->index.indices;
    Operand x;
    check_anything(c, &x, expr->index.operand, NULL);
    Symbol *base = x.mode == MODE_TYPE ? check_generic_type(&x) : NULL;
    TypeList declared = base ? base->declaration->type_parameters : (TypeList){0};
    TypeList own = types_new_list(c, names.count);
    for (uint32_t i = 0; i < names.count; i++) {
        const Expr *name = names.items[i],
                   blank = {EXPR_NAME, .start = name->start, .name.name = c->blank};
        if (name->kind != EXPR_NAME)
            check_report(c, name->start, "receiver type parameter %E must be an identifier", name);
        own.items[i] = new_type_parameter(c, method, name->kind == EXPR_NAME ? name : &blank);
        if (declared.count == names.count)
            own.items[i]->symbol->parameter.canonical = declared.items[i]->symbol;
    }
    bind_type_parameters(c, method->type_parameters = own);
    if (x.mode == MODE_INVALID) return c->invalid;
    if (!base)
        check_refuse(c, &x, "%E is not a generic type", x.expr);
    else if (base != method->base)
        check_refuse(c, &x,
                     base->declaration->spec->is_alias
                         ? "cannot define new methods on generic alias type %E"
                         : "cannot define new methods on non-local type %E",
                     x.expr);
    else if (declared.count != names.count)
        check_refuse(c, &x,
                     "receiver declares %d type parameters, but receiver base type declares %d",
                     (int)names.count, (int)declared.count);
    return x.mode == MODE_INVALID
               ? c->invalid
               : types_intern(c, (Type){TYPE_NAMED, .symbol = base, .arguments = own});
}

static void check_receiver_base(Checker *c, const Declaration *method, Type *base,
                                Position position) {
    int field = members_find_field(c, under(c, base), method->symbol->name);
    if (is_invalid(c, base)) return;
    if (base->kind > TYPE_STRING && base->kind != TYPE_NAMED)
        check_report(c, position, "invalid receiver type %T", base);
    else if (base->kind != TYPE_NAMED || base->symbol != method->base)
        check_report(c, position, "cannot define new methods on non-local type %T", base);
    else if (base->arguments.count != method->type_parameters.count)
        check_report(c, position, "cannot define new methods on instantiated type %T", base);
    else if (is_kind(c, base, KIND(TYPE_POINTER) | KIND(TYPE_INTERFACE)))
        check_report(c, position, "invalid receiver type %T (pointer or interface type)", base);
    else if (field >= 0 &&
             under(c, base)->fields[field].package == owner_of(c, method->symbol->name))
        check_report(c, method->symbol->position, "field and method with the same name %N",
                     method->symbol->name);
}

static void check_receiver(Checker *c, Declaration *method) {
    const FieldSyntax *field = method->spec->receiver;
    Expr *base = syntax_unparen(field->type);
    bool is_pointer = base->kind == EXPR_DEREFERENCE;
    if (is_pointer) base = syntax_unparen(base->unary.operand);
    Type *type =
        base->kind == EXPR_INDEX ? check_generic_receiver(c, method, base) : check_type(c, base);
    if (is_pointer && !dialect_is_reference(c, type)) type = type_pointer(&c->unit, type);
    method->spec->function->receiver = new_parameter(c, method->spec->function, field, type);
    check_receiver_base(c, method, type->kind == TYPE_POINTER ? type->element : type, base->start);
}

static void check_function(Checker *c, Declaration *declaration) {
    Symbol *symbol = declaration->symbol;
    Function *function = symbol->function;
    create_type_parameters(c, declaration);
    bind_type_parameters(c, declaration->type_parameters);
    if (declaration->spec->receiver) check_receiver(c, declaration);
    function->type_parameters = declaration->type_parameters;
    check_signature(c, function);
    symbol->type = function->type;
    check_constraints(c, declaration);
    bool is_entry = !function->receiver &&
                    (text_is(symbol->name->text, "init") ||
                     (symbol->package == c->unit.main && text_is(symbol->name->text, "main")));
    if (is_entry && function->type_parameters.count)
        check_report(c, symbol->position, "func %N must have no type parameters", symbol->name);
    if (is_entry && types_part_count(function->type))
        check_report(c, symbol->position, "func %N must have no arguments and no return values",
                     symbol->name);
    if (!function->body && !symbol->package->is_library)
        check_report(c, symbol->position, "missing function body");
}

void check_declaration(Checker *c, Declaration *declaration) {
    declaration = declaration->first;
    if (declaration->progress != PROGRESS_NOT_BEGUN || !check_enter(c)) return;
    declaration->progress = PROGRESS_UNDER_WAY;
    c->position = declaration->symbol->position;
    Context saved = scope_switch(c, declaration);
    switch (declaration->spec->kind) {
    case SPEC_CONSTANT:
        check_constant(c, declaration->symbol, declaration->spec, declaration->index);
        break;
    case SPEC_VARIABLE: check_variables(c, declaration); break;
    case SPEC_TYPE: check_type_name(c, declaration, (TypeList){0}); break;
    default: check_function(c, declaration);
    }
    scope_resume(c, &saved);
    declaration->progress = PROGRESS_DONE;
    check_leave(c);
}

// In the scope that holds its type parameters, if it has any.
static void check_function_body(Checker *c, Function *function) {
    if (function->receiver) scope_declare(c, function->receiver);
    ARRAY_EACH (parameter, function->parameters) scope_declare(c, *parameter);
    ARRAY_EACH (result, function->results) scope_declare(c, *result);
    c->context.function = function;
    if (function->body && !c->is_halted) check_statements_of(c, function);
}

void check_body(Checker *c, Declaration *declaration) {
    check_declaration(c, declaration);
    if (declaration->body != PROGRESS_NOT_BEGUN || !check_enter(c)) return;
    declaration->body = PROGRESS_DONE;
    Context saved = enter_declaration(c, declaration);
    check_function_body(c, declaration->spec->function);
    scope_resume(c, &saved);
    check_leave(c);
}

void check_adopt_function(Checker *c, Function *function) {
    Function *parent = c->context.function;
    function->package = c->context.file->package;
    function->parent = parent;
    function->ordinal = parent ? ++parent->literal_count : ++c->context.literal_count;
}

void check_function_literal(Checker *c, Operand *x, Expr *expr) {
    Function *function = expr->function;
    // A repeated constant expression comes here again, and can use only the literal's type.
    if (!function->type) {
        check_adopt_function(c, function);
        check_signature(c, function);
        Context saved = c->context;
        scope_open(c);
        check_function_body(c, function);
        scope_resume(c, &saved);
    }
    x->mode = MODE_VALUE;
    x->type = function->type;
}
