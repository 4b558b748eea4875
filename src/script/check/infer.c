// Type inference, by the unification rules of the Go specification.
#include "script/check/checker.h"

typedef enum Strictness {
    MATCH_LOOSELY,    // a named type matches its underlying type, at any depth
    MATCH_ASSIGNABLY, // only at the top
    MATCH_EXACTLY,
} Strictness;

typedef struct Unifier {
    Checker *checker;
    TypeList parameters;
    Type **solved;     // by the index of a group's leader
    uint32_t *leaders; // parameters that must be the same share one
    int depth;
} Unifier;

static bool unify(Unifier *unifier, Type *x, Type *y, Strictness strictness);

// Where the solution of a type parameter goes; NULL for any other type.
static Type **slot_of(const Unifier *unifier, const Type *type) {
    int index = type->kind == TYPE_PARAMETER ? types_index_of(unifier->parameters, type) : -1;
    return index < 0 ? NULL : &unifier->solved[unifier->leaders[index]];
}

static bool unify_parameters(Unifier *unifier, Type **x, Type **y, Strictness strictness) {
    if (x == y) return true;
    if (*x && *y) return unify(unifier, *x, *y, strictness);
    uint32_t kept = (uint32_t)((*x ? x : y) - unifier->solved),
             merged = (uint32_t)((*x ? y : x) - unifier->solved);
    for (uint32_t i = 0; i < unifier->parameters.count; i++)
        if (unifier->leaders[i] == merged) unifier->leaders[i] = kept;
    return true;
}

static bool unify_solution(Unifier *unifier, Type **slot, Type *y, Strictness strictness) {
    Checker *c = unifier->checker;
    Type *x = *slot;
    if (!x) {
        *slot = y;
        return true;
    }
    if (!unify(unifier, x, y, strictness) || is_interface(c, x) != is_interface(c, y)) return false;
    if (is_interface(c, x)) {
        if (x->kind == TYPE_NAMED && y->kind == TYPE_NAMED) return x == y;
        if (type_set_of(c, x)->methods.count != type_set_of(c, y)->methods.count) return false;
    }
    // Preferring the named type makes the result independent of the order of arguments.
    if (strictness != MATCH_EXACTLY && x->kind != TYPE_NAMED && y->kind == TYPE_NAMED) *slot = y;
    return true;
}

static bool unify_methods(Unifier *unifier, Type *interface, Type *type) {
    MemberList methods = type_set_of(unifier->checker, interface)->methods;
    for (uint32_t i = 0; i < methods.count; i++) {
        const Member *wanted = &methods.items[i];
        const Member *found =
            members_find(unifier->checker, type, wanted->package, wanted->name).member;
        if (!is_in_method_set(found) || !unify(unifier, wanted->type, found->type, MATCH_EXACTLY))
            return false;
    }
    return true;
}

static bool have_same_shape(const Type *x, const Type *y) {
    if (x->kind != y->kind || x->kind < TYPE_POINTER || x->symbol != y->symbol ||
        types_part_count(x) != types_part_count(y))
        return false;
    for (uint32_t i = 0; i < x->field_count; i++) {
        const Field *a = &x->fields[i], *b = &y->fields[i];
        if (a->name != b->name || a->package != b->package || a->embedded != b->embedded ||
            !text_equal(a->tag, b->tag))
            return false;
    }
    if (x->set && x->set->methods.count != y->set->methods.count) return false;
    for (uint32_t i = 0; x->set && i < x->set->methods.count; i++)
        if (members_compare(&x->set->methods.items[i], &y->set->methods.items[i]) != 0)
            return false;
    return x->length == y->length && x->is_variadic == y->is_variadic &&
           x->parameters.count == y->parameters.count;
}

static bool unify_structure(Unifier *unifier, Type *x, Type *y, Strictness strictness) {
    Checker *c = unifier->checker;
    if (strictness != MATCH_EXACTLY && (is_interface(c, x) || is_interface(c, y))) {
        bool x_is_smaller = !is_interface(c, y) ||
                            (is_interface(c, x) &&
                             type_set_of(c, x)->methods.count <= type_set_of(c, y)->methods.count);
        return x_is_smaller ? unify_methods(unifier, x, y) : unify_methods(unifier, y, x);
    }
    if (x->kind == TYPE_PARAMETER || y->kind == TYPE_PARAMETER) {
        Type *core = type_set_core(c, y->kind == TYPE_PARAMETER ? y : x);
        return core->kind != TYPE_PARAMETER &&
               unify(unifier, core, y->kind == TYPE_PARAMETER ? x : y, MATCH_ASSIGNABLY);
    }
    if (!have_same_shape(x, y)) return false;
    if (strictness == MATCH_ASSIGNABLY && x->kind != TYPE_NAMED) strictness = MATCH_EXACTLY;
    for (uint32_t i = 0, count = types_part_count(x); i < count; i++)
        if (!unify(unifier, types_part(x, i), types_part(y, i), strictness)) return false;
    return true;
}

static bool unify(Unifier *unifier, Type *x, Type *y, Strictness strictness) {
    if (x == y) return true;
    if (unifier->depth > 2 * LIMIT_TYPE_NESTING || !check_spend(unifier->checker, 1)) return false;
    if (x->kind == TYPE_NAMED || slot_of(unifier, y)) {
        Type *first = x;
        x = y;
        y = first;
    }
    if (strictness != MATCH_EXACTLY && y->kind == TYPE_NAMED && x->kind < TYPE_INTERFACE)
        y = under(unifier->checker, y);
    Type **x_slot = slot_of(unifier, x), **y_slot = slot_of(unifier, y);
    unifier->depth++;
    bool matches =
        x == y || (x_slot && y_slot ? unify_parameters(unifier, x_slot, y_slot, strictness)
                   : x_slot         ? unify_solution(unifier, x_slot, y, strictness)
                   : y_slot         ? unify_solution(unifier, y_slot, x, strictness)
                                    : unify_structure(unifier, x, y, strictness));
    unifier->depth--;
    return matches;
}

static void read_solutions(const Unifier *unifier, TypeList arguments) {
    for (uint32_t i = 0; i < arguments.count; i++)
        arguments.items[i] = unifier->solved[unifier->leaders[i]];
}

static const char *subject_of(Checker *c, const Inference *inference) {
    return inference->subject ? inference->subject
                              : check_format(c, "in call to %E, ", inference->callee);
}

static bool use_typed_operands(Unifier *unifier, const Inference *inference) {
    Checker *c = unifier->checker;
    for (uint32_t i = 0; i < inference->given.count; i++) {
        const Operand *x = &inference->given.items[i];
        Type *wanted = inference->wanted.items[i];
        if (x->mode == MODE_INVALID || x->type->is_broken || wanted->is_broken) return false;
        if (is_untyped(x->type) || (!types_mention(wanted, unifier->parameters) &&
                                    !types_mention(x->type, unifier->parameters)))
            continue;
        if (unify(unifier, wanted, x->type, MATCH_ASSIGNABLY)) continue;
        read_solutions(unifier, inference->arguments);
        Type *inferred =
            type_substitute(&c->unit, wanted, unifier->parameters, inference->arguments);
        if (inferred == wanted)
            check_report(c, x->expr->start, "%stype %T of %E does not match %T",
                         subject_of(c, inference), x->type, x->expr, wanted);
        else
            check_report(c, x->expr->start,
                         "%stype %T of %E does not match inferred type %T for %T",
                         subject_of(c, inference), x->type, x->expr, inferred, wanted);
        return false;
    }
    return true;
}

static bool use_constraint(Unifier *unifier, const Inference *inference, Type *parameter) {
    Checker *c = unifier->checker;
    const TypeSet *set = type_set_of(c, parameter);
    Type **slot = slot_of(unifier, parameter), *solution = *slot,
         *core = type_set_core(c, parameter);
    bool is_single = set->terms.count == 1 && !set->terms.items[0].has_tilde;
    if (is_single) core = set->terms.items[0].type;
    if (!solution) {
        if (is_single) *slot = core;
        return true;
    }
    bool fits_core = core->kind == TYPE_PARAMETER || unify(unifier, solution, core, MATCH_LOOSELY);
    // The methods of a solution are not known while it mentions other type parameters.
    bool is_partial = types_mention(solution, unifier->parameters);
    if (fits_core && (is_partial || unify_methods(unifier, parameter, solution))) return true;
    const char *why = "";
    if (fits_core) relation_has_methods(c, solution, type_set_constraint(c, parameter), &why);
    check_report(c, inference->position, "%s%T (type %T) does not satisfy %T%s%s",
                 subject_of(c, inference), parameter, solution, type_set_constraint(c, parameter),
                 *why ? " " : "", why);
    return false;
}

static uint32_t count_unsolved(const Unifier *unifier) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < unifier->parameters.count; i++)
        count += !unifier->solved[unifier->leaders[i]];
    return count;
}

static bool use_constraints(Unifier *unifier, const Inference *inference) {
    for (uint32_t before = UINT32_MAX; count_unsolved(unifier) != before;) {
        before = count_unsolved(unifier);
        for (uint32_t i = 0; i < unifier->parameters.count; i++)
            if (!use_constraint(unifier, inference, unifier->parameters.items[i])) return false;
    }
    return true;
}

static bool use_untyped_operands(Unifier *unifier, const Inference *inference) {
    Checker *c = unifier->checker;
    for (uint32_t i = 0; i < inference->given.count; i++) {
        const Operand *x = &inference->given.items[i];
        Type **slot = slot_of(unifier, inference->wanted.items[i]);
        if (!slot || !is_untyped(x->type) || is_nil(x) || (*slot && !is_untyped(*slot))) continue;
        if (*slot && *slot != x->type &&
            !(is_kind(c, *slot, KINDS_NUMERIC) && is_kind(c, x->type, KINDS_NUMERIC))) {
            check_report(c, x->expr->start, "%smismatched types %T and %T (cannot infer %T)",
                         subject_of(c, inference), *slot, x->type, inference->wanted.items[i]);
            return false;
        }
        if (!*slot || x->type->kind > (*slot)->kind) *slot = x->type;
    }
    for (uint32_t i = 0; i < unifier->parameters.count; i++)
        if (unifier->solved[i]) unifier->solved[i] = types_default(c, unifier->solved[i]);
    return true;
}

// Solutions may mention other type parameters. Substitutes those that are complete, so that a
// cycle never grows; what is left incomplete has no solution.
static bool simplify(Checker *c, const Inference *inference) {
    TypeList parameters = inference->parameters, arguments = inference->arguments;
    TypeList complete = {ARENA_ARRAY(&c->temporary, Type *, arguments.count), arguments.count};
    for (bool has_progress = true; has_progress;) {
        has_progress = false;
        for (uint32_t i = 0; i < arguments.count; i++) {
            if (!arguments.items[i] || complete.items[i]) continue;
            arguments.items[i] =
                type_substitute(&c->unit, arguments.items[i], parameters, complete);
            if (types_mention(arguments.items[i], parameters)) continue;
            complete.items[i] = arguments.items[i];
            has_progress = true;
        }
    }
    int missing = types_index_of(arguments, NULL) >= 0 ? types_index_of(arguments, NULL)
                                                       : types_index_of(complete, NULL);
    if (missing >= 0)
        check_report(c, inference->position, "%scannot infer %T", subject_of(c, inference),
                     parameters.items[missing]);
    return missing < 0;
}

bool infer_arguments(Checker *c, Inference *inference) {
    uint32_t count = inference->parameters.count;
    if (types_index_of(inference->arguments, NULL) < 0) return true;
    Unifier unifier = {
        c, inference->parameters,
        arena_copy(&c->temporary, inference->arguments.items, count * sizeof(Type *)),
        ARENA_ARRAY(&c->temporary, uint32_t, count)};
    for (uint32_t i = 0; i < count; i++) unifier.leaders[i] = i;
    if (!use_typed_operands(&unifier, inference) || !use_constraints(&unifier, inference) ||
        !use_untyped_operands(&unifier, inference))
        return false;
    read_solutions(&unifier, inference->arguments);
    return simplify(c, inference);
}
