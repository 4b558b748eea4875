// From the spelling of a type to the type, and the checks on it that have to wait.
#include <stdlib.h>

#include "script/check/checker.h"

Symbol *check_generic_type(const Operand *x) {
    Symbol *symbol = x->expr->kind == EXPR_NAME ? x->expr->name.symbol : NULL;
    const Declaration *declaration = symbol ? symbol->declaration : NULL;
    return declaration && declaration->symbol == symbol && declaration->type_parameters.count
               ? symbol
               : NULL;
}

// What an expression names, if that is plainly no type. Asking first keeps `var color color` from
// being taken for a cycle.
static const char *sort_of_non_type(Checker *c, const Expr *expr) {
    Symbol *symbol =
        expr->kind == EXPR_NAME && !expr->is_qualified ? scope_find(c, expr->name.name) : NULL;
    if (!symbol || symbol->kind == SYMBOL_TYPE || symbol->kind > SYMBOL_FUNCTION) return NULL;
    symbol->is_used = true;
    if (symbol->kind == SYMBOL_VARIABLE)
        return symbol->owner ? "local variable" : "package-level variable";
    return symbol->kind == SYMBOL_CONSTANT ? "constant" : "function";
}

static Type *type_denoted_by(Checker *c, Expr *expr) {
    const char *sort = sort_of_non_type(c, expr);
    if (sort) {
        check_report(c, expr->start, "%E (%s) is not a type", expr, sort);
        return c->invalid;
    }
    if (expr->kind == EXPR_DEREFERENCE && check_enter(c)) {
        Type *element = check_value_type(c, expr->unary.operand);
        check_leave(c);
        return element == c->invalid || dialect_is_reference(c, element)
                   ? element
                   : type_pointer(&c->unit, element);
    }
    Operand x;
    check_anything(c, &x, expr, NULL);
    if (x.mode == MODE_TYPE && !check_generic_type(&x)) return x.type;
    if (x.mode == MODE_TYPE)
        check_is_value(c, &x);
    else if (x.mode != MODE_INVALID)
        check_report(c, expr->position, "%E is not a type", expr);
    return c->invalid;
}

Type *check_type(Checker *c, Expr *expr) {
    expr->type = type_denoted_by(c, expr);
    expr->is_type = true;
    return expr->type;
}

void check_later(Checker *c, Delayed delayed) {
    delayed.file = c->context.file;
    ARRAY_PUSH(c->delayed, delayed);
}

Type *check_value_type(Checker *c, Expr *expr) {
    Type *type = check_type(c, expr), *known = type->kind == TYPE_NAMED ? type->underlying : type;
    if (!known || (known->set && (known->set->is_restricted || known->set->needs_comparable)))
        check_later(c, (Delayed){DELAYED_VALUE_TYPE, expr->start, type});
    return type;
}

Type *check_instance(Checker *c, Expr *expr, Symbol *symbol) {
    ExprList written = expr->index.indices;
    TypeList parameters = symbol->declaration->type_parameters,
             arguments = types_new_list(c, written.count);
    for (uint32_t i = 0; i < written.count; i++)
        arguments.items[i] = check_value_type(c, written.items[i]);
    if (written.count != parameters.count) {
        check_report(c, expr->start, "%s type arguments for type %N: have %d, want %d",
                     written.count < parameters.count ? "not enough" : "too many", symbol->name,
                     (int)written.count, (int)parameters.count);
        return c->invalid;
    }
    if (types_index_of(arguments, c->invalid) >= 0) return c->invalid;
    check_later(c, (Delayed){DELAYED_INSTANCE, expr->start, NULL, parameters, arguments, written});
    return type_substitute(&c->unit, symbol->type, parameters, arguments);
}

static Type *check_array_type(Checker *c, Expr *expr) {
    Expr *length = expr->container.key;
    if (!length) return type_slice(&c->unit, check_value_type(c, expr->container.element));
    Operand x = {MODE_INVALID};
    if (length->kind == EXPR_ELLIPSIS)
        check_report(c, length->start, "invalid use of [...] array (outside a composite literal)");
    else
        check_expression(c, &x, length);
    if (x.mode == MODE_CONSTANT) {
        if (!(is_untyped(x.type) || is_kind(c, x.type, KINDS_INTEGER)) ||
            !constant_is_whole(x.constant))
            check_refuse(c, &x, "array length %O must be integer", &x);
        else if (!x.constant->is_small || x.constant->small < 0)
            check_refuse(c, &x, "invalid array length %O", &x);
    } else if (x.mode != MODE_INVALID) {
        check_refuse(
            c, &x,
            "invalid array length: %O must be constant; use make for a slice whose length varies",
            &x);
    }
    Type *element = check_value_type(c, expr->container.element);
    return x.mode == MODE_INVALID ? c->invalid
                                  : types_intern(c, (Type){TYPE_ARRAY, .element = element,
                                                           .length = x.constant->small});
}

static Type *check_map_type(Checker *c, Expr *expr) {
    Type *key = check_value_type(c, expr->container.key);
    Type *element = check_value_type(c, expr->container.element);
    check_later(c, (Delayed){DELAYED_MAP_KEY, expr->container.key->start, key});
    return types_intern(c, (Type){TYPE_MAP, .key = key, .element = element});
}

static const Name *embedded_name(const Expr *type) {
    if (type->kind == EXPR_DEREFERENCE) type = type->unary.operand;
    if (type->kind == EXPR_INDEX) type = type->index.operand;
    return type->kind == EXPR_SELECTOR ? type->selector.name : type->name.name;
}

// Reports names that the lists hold twice.
static void check_distinct(Checker *c, const FieldSyntaxList *lists, int count, bool has_embedded) {
    for (int is_clearing = 0; is_clearing < 2; is_clearing++) {
        for (int i = 0; i < count; i++) {
            ARRAY_EACH (field, lists[i]) {
                Name *name = (Name *)(field->name    ? field->name->name.name
                                      : has_embedded ? embedded_name(field->type)
                                                     : c->blank);
                Position position = (field->name ? field->name : field->type)->start;
                if (!is_clearing && name->mark && name != c->blank)
                    scope_report_redeclared(c, name, position, name->mark);
                else
                    name->mark = is_clearing ? 0 : position;
            }
        }
    }
}

static bool shares_type(FieldSyntaxList list, uint32_t index) {
    return index > 0 && list.items[index].type == list.items[index - 1].type;
}

static Type *check_struct_type(Checker *c, Expr *expr) {
    FieldSyntaxList list = expr->fields;
    Field *fields = ARENA_ARRAY(&c->temporary, Field, list.count);
    check_distinct(c, &list, 1, true);
    for (uint32_t i = 0; i < list.count; i++) {
        const FieldSyntax *field = &list.items[i];
        const Name *name = field->name ? field->name->name.name : embedded_name(field->type);
        Type *type = shares_type(list, i) ? fields[i - 1].type : check_value_type(c, field->type);
        fields[i] = (Field){name, owner_of(c, name), type, !field->name, field->tag};
        if (!field->name) check_later(c, (Delayed){DELAYED_EMBEDDED, field->type->start, type});
    }
    return types_intern(c, (Type){TYPE_STRUCT, .fields = fields, .field_count = list.count});
}

static TypeList check_parameter_types(Checker *c, FieldSyntaxList list, bool *is_variadic) {
    TypeList types = {ARENA_ARRAY(&c->temporary, Type *, list.count), list.count};
    for (uint32_t i = 0; i < list.count; i++) {
        Expr *type = list.items[i].type;
        bool is_rest = type->kind == EXPR_ELLIPSIS;
        if (is_rest && (!is_variadic || i + 1 < list.count))
            check_report(c, type->start, "can only use ... with final parameter in list");
        else if (is_rest)
            *is_variadic = true;
        if (shares_type(list, i))
            types.items[i] = types.items[i - 1];
        else if (is_rest)
            types.items[i] = type_slice(&c->unit, check_value_type(c, type->unary.operand));
        else
            types.items[i] = check_value_type(c, type);
    }
    return types;
}

static Type *check_function_type(Checker *c, Expr *expr) {
    Type shape = {TYPE_FUNCTION};
    FieldSyntaxList lists[] = {expr->signature.parameters, expr->signature.results};
    check_distinct(c, lists, 2, false);
    shape.parameters = check_parameter_types(c, lists[0], &shape.is_variadic);
    shape.results = check_parameter_types(c, lists[1], NULL);
    return types_intern(c, shape);
}

typedef struct Union {
    TypeSet set;
    ARRAY(Term) written; // those that are not interfaces
    bool has_everything, is_broken;
} Union;

static const char *check_term(Checker *c, Union *all, Term term) {
    Type *type = term.type, *underlying = under(c, type);
    if (type->kind == TYPE_PARAMETER) return "term cannot be a type parameter";
    if (term.has_tilde && underlying->kind == TYPE_INTERFACE)
        return check_format(c, "invalid use of ~ (%T is an interface)", type);
    if (term.has_tilde && underlying != type)
        return check_format(c, "invalid use of ~ (underlying type of %T is %T)", type, underlying);
    if (underlying->kind == TYPE_INTERFACE) {
        if (underlying->set->methods.count)
            return check_format(c, "cannot use %T in union (%T contains methods)", type, type);
        if (underlying->set->needs_comparable) return "cannot use comparable in union";
        all->has_everything |= !underlying->set->is_restricted;
        ARRAY_EACH (inner, underlying->set->terms) type_set_add_term(c, &all->set, *inner);
        return NULL;
    }
    ARRAY_EACH (other, all->written)
        if (type_set_terms_overlap(c, term, *other))
            return check_format(c, "overlapping terms %s%T and %s%T", term.has_tilde ? "~" : "",
                                type, other->has_tilde ? "~" : "", other->type);
    ARRAY_PUSH_IN(&c->temporary, all->written, term);
    type_set_add_term(c, &all->set, term);
    return NULL;
}

static bool is_union(const Expr *expr) {
    return expr->kind == EXPR_BINARY && expr->binary.op == OPERATOR_OR;
}

static void check_terms(Checker *c, Union *all, Expr *expr) {
    if (is_union(expr)) {
        check_terms(c, all, expr->binary.left);
        check_terms(c, all, expr->binary.right);
        return;
    }
    bool has_tilde = expr->kind == EXPR_TILDE;
    Type *type = check_type(c, has_tilde ? expr->unary.operand : expr);
    all->is_broken |= is_invalid(c, type);
    if (all->is_broken) return;
    const char *fault = check_term(c, all, (Term){type, has_tilde});
    if (all->set.terms.count > LIMIT_UNION_TERMS)
        fault = check_format(c, "cannot handle more than %d union terms", LIMIT_UNION_TERMS);
    if (fault) check_report(c, expr->start, "%s", fault);
    all->is_broken |= fault != NULL;
}

// An element of an interface that is not a method, or a constraint: as an interface type.
Type *check_constraint(Checker *c, Expr *expr) {
    Union all = {.set.is_restricted = true};
    if (is_union(expr) || expr->kind == EXPR_TILDE) {
        check_terms(c, &all, expr);
    } else {
        Type *type = check_type(c, expr);
        if (type->kind == TYPE_PARAMETER) {
            check_report(c, expr->start, "cannot use a type parameter as constraint");
            return c->invalid;
        }
        if (is_invalid(c, type) || is_interface(c, type)) return type;
        type_set_add_term(c, &all.set, (Term){type});
    }
    if (all.is_broken) return c->invalid;
    return all.has_everything ? c->any : types_intern(c, (Type){TYPE_INTERFACE, .set = &all.set});
}

// A method of an interface that is being put together.
typedef struct Listed {
    Member member;
    Position position;
    bool is_written; // not embedded
} Listed;

static int compare_listed(const void *first, const void *second) {
    const Listed *a = first, *b = second;
    int order = members_compare(&a->member, &b->member);
    return order ? order : (a->position > b->position) - (a->position < b->position);
}

static MemberList merge_methods(Checker *c, Listed *listed, uint32_t count) {
    Member *methods = ARENA_ARRAY(&c->temporary, Member, count);
    uint32_t kept = 0;
    bool is_written = false;
    if (count) qsort(listed, count, sizeof *listed, compare_listed);
    for (Listed *at = listed; at && at < listed + count; at++) {
        bool is_new = kept == 0 || members_compare(&methods[kept - 1], &at->member) != 0;
        if (is_new)
            methods[kept++] = at->member;
        else if ((is_written && at->is_written) || methods[kept - 1].type != at->member.type)
            check_report(c, at->position, "duplicate method %N", at->member.name);
        is_written = at->is_written || (is_written && !is_new);
    }
    return (MemberList){methods, kept};
}

static Type *check_interface_type(Checker *c, Expr *expr) {
    TypeSet set = {0};
    ARRAY(Listed) listed = {0};
    bool is_broken = false;
    ARRAY_EACH (field, expr->fields) {
        if (field->name) {
            const Name *name = field->name->name.name;
            if (name == c->blank)
                check_report(c, field->name->start, "methods must have a unique non-blank name");
            Member method = {name, owner_of(c, name), check_type(c, field->type),
                             .is_method = true};
            ARRAY_PUSH_IN(&c->temporary, listed, (Listed){method, field->name->start, true});
            continue;
        }
        const TypeSet *embedded = under(c, check_constraint(c, field->type))->set;
        is_broken |= !embedded;
        if (!embedded || !check_spend(c, 4 * (uint64_t)embedded->methods.count)) continue;
        for (uint32_t i = 0; i < embedded->methods.count; i++)
            ARRAY_PUSH_IN(&c->temporary, listed,
                          (Listed){embedded->methods.items[i], field->type->start});
        type_set_intersect(c, &set, embedded);
    }
    set.methods = merge_methods(c, listed.items, listed.count);
    return is_broken ? c->invalid : types_intern(c, (Type){TYPE_INTERFACE, .set = &set});
}

Type *check_type_literal(Checker *c, Expr *expr) {
    switch (expr->kind) {
    case EXPR_ARRAY_TYPE: return check_array_type(c, expr);
    case EXPR_MAP_TYPE: return check_map_type(c, expr);
    case EXPR_STRUCT_TYPE: return check_struct_type(c, expr);
    case EXPR_INTERFACE_TYPE: return check_interface_type(c, expr);
    case EXPR_FUNCTION_TYPE: return check_function_type(c, expr);
    case EXPR_ELLIPSIS: check_report(c, expr->start, "invalid use of ..."); return c->invalid;
    default:
        check_report(
            c, expr->start,
            "cannot use ~ outside of interface or type constraint (use ^ for bitwise complement)");
        return c->invalid;
    }
}

static void check_satisfied(Checker *c, const Delayed *instance) {
    for (uint32_t i = 0; i < instance->parameters.count; i++) {
        Type *parameter = instance->parameters.items[i], *argument = instance->arguments.items[i];
        Position position =
            i < instance->written.count ? instance->written.items[i]->start : instance->position;
        Type *constraint = type_substitute(&c->unit, type_set_constraint(c, parameter),
                                           instance->parameters, instance->arguments);
        const char *why = "";
        if (!relation_implements(c, argument, constraint, true, &why)) {
            check_report(c, position, "%s", why);
            return;
        }
        order_note_instance(c, parameter, argument, position);
    }
}

static void check_embedded(Checker *c, Type *type, Position position) {
    Type *base = type->kind == TYPE_POINTER ? type->element : type;
    if (is_kind(c, base, KIND(TYPE_POINTER)))
        check_report(c, position, "embedded field type cannot be a pointer");
    else if (base->kind == TYPE_PARAMETER)
        check_report(c, position, "embedded field type cannot be a (pointer to a) type parameter");
    else if (base != type && is_interface(c, base))
        check_report(c, position, "embedded field type cannot be a pointer to an interface");
}

static void run_delayed(Checker *c, const Delayed *delayed) {
    Type *type = delayed->type;
    switch (delayed->kind) {
    case DELAYED_VALUE_TYPE: {
        const TypeSet *set = under(c, type)->set;
        if (set && (set->is_restricted || set->needs_comparable))
            check_report(c, delayed->position,
                         "cannot use type %T outside a type constraint: interface %s", type,
                         set->is_restricted ? "contains type constraints"
                                            : "is (or embeds) comparable");
        break;
    }
    case DELAYED_MAP_KEY:
        if (!types_are_comparable(c, type, false))
            check_report(c, delayed->position, "invalid map key type %T%s", type,
                         type->kind == TYPE_PARAMETER ? " (missing comparable constraint)" : "");
        break;
    case DELAYED_EMBEDDED: check_embedded(c, type, delayed->position); break;
    case DELAYED_FINITE: types_check_finite(c, type); break;
    case DELAYED_INSTANCE: check_satisfied(c, delayed); break;
    }
}

void check_delayed(Checker *c) {
    File *file = c->context.file;
    for (uint32_t i = 0; i < c->delayed.count && !c->is_halted; i++) {
        Delayed delayed = c->delayed.items[i]; // running it may add more
        c->context.file = delayed.file;
        c->position = delayed.position;
        run_delayed(c, &delayed);
    }
    c->delayed.count = 0;
    c->context.file = file;
}
