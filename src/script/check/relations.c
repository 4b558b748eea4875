// Which types implement, are assignable to, and convert to which.
#include "script/check/checker.h"

static const char *explain_missing(Checker *c, Type *type, const Member *wanted, Selection found) {
    const Member *member = found.member;
    const Name *name = wanted->name;
    if (type->kind == TYPE_POINTER &&
        is_kind(c, type->element, KIND(TYPE_INTERFACE) | KIND(TYPE_PARAMETER))) {
        const char *sort = is_interface(c, type->element) ? "interface" : "type parameter";
        return check_format(c, "(type %T is pointer to %s, not %s)", type, sort, sort);
    }
    if (found.is_ambiguous) return check_format(c, "(ambiguous selector %T.%N)", type, name);
    if (!member) {
        Text near = c->context.file ? members_suggest(c, type, name, false) : (Text){0};
        return near.data ? check_format(c, "(missing method %N; it has %s)", name, near.data)
                         : check_format(c, "(missing method %N)", name);
    }
    if (!member->is_method) return check_format(c, "(%T.%N is a field, not a method)", type, name);
    if (!is_in_method_set(member)) return check_format(c, "(method %N has pointer receiver)", name);
    size_t keyword = member->type->kind == TYPE_FUNCTION ? strlen("func") : 0;
    return check_format(c, "(wrong type for method %N): have %N%s, want %N%s", name, name,
                        check_format(c, "%T", member->type) + keyword, name,
                        check_format(c, "%T", wanted->type) + keyword);
}

bool relation_has_methods(Checker *c, Type *type, Type *interface, const char **why) {
    MemberList methods = type_set_of(c, interface)->methods;
    if (methods.count == 0 || pair_find(&c->implemented, type, interface)) return true;
    check_spend(c, methods.count);
    for (uint32_t i = 0; i < methods.count; i++) {
        const Member *wanted = &methods.items[i];
        Selection found = members_find(c, type, wanted->package, wanted->name);
        if (is_in_method_set(found.member) &&
            (found.member->type == wanted->type || found.member->type->is_broken ||
             wanted->type->is_broken))
            continue;
        if (!found.member && members_are_unknown(c, type)) continue;
        if (why) *why = explain_missing(c, type, wanted, found);
        return false;
    }
    pair_add(c, &c->implemented, type, interface)->pointer = type;
    return true;
}

static bool is_within_terms(Checker *c, Type *type, const TypeSet *set) {
    if (!set->is_restricted) return true;
    if (type->kind != TYPE_PARAMETER && !is_interface(c, type))
        return type_set_covers(c, set, (Term){type});
    const TypeSet *own = type_set_of(c, type);
    ARRAY_EACH (term, own->terms)
        if (!type_set_covers(c, set, *term)) return false;
    return own->is_restricted;
}

bool relation_implements(Checker *c, Type *type, Type *interface, bool as_constraint,
                         const char **why) {
    if (type->is_broken || is_invalid(c, type) || under(c, interface)->is_broken) return true;
    if (type->kind == TYPE_POINTER && is_invalid(c, type->element)) return true;
    const TypeSet *set = type_set_of(c, interface), *own = type_set_of(c, type);
    if (own->is_restricted && own->terms.count == 0) return true;
    const char *detail = "", *verb = as_constraint ? "satisfy" : "implement";
    if (!relation_has_methods(c, type, interface, why ? &detail : NULL)) {
        if (why) *why = check_format(c, "%T does not %s %T %s", type, verb, interface, detail);
        return false;
    }
    if (!is_within_terms(c, type, set)) {
        if (!why) return false;
        Type *terms =
            types_intern(c, (Type){TYPE_INTERFACE,
                                   .set = &(TypeSet){.terms = set->terms, .is_restricted = true}});
        if (set->terms.count == 0)
            detail = " (empty type set)";
        else if (type_set_covers(c, set, (Term){under(c, type)}))
            detail =
                check_format(c, " (possibly missing ~ for %T in %T)", under(c, type), interface);
        else if (terms != interface)
            detail = check_format(c, " (%T missing in %T)", type, terms);
        *why = check_format(c, "%T does not %s %T%s", type, verb, interface, detail);
        return false;
    }
    if (!set->needs_comparable || types_are_comparable(c, type, !as_constraint)) return true;
    if (why) *why = check_format(c, "%T does not %s comparable", type, verb);
    return false;
}

static bool has_name(const Type *type) {
    return type->kind <= TYPE_UNTYPED_NIL || type->kind >= TYPE_NAMED;
}

typedef bool Relation(Checker *c, Type *from, Type *to, const char **why);

// Whether a relation holds for every pair from the type sets, at least one of which is a type
// parameter's.
static bool holds_for_all(Checker *c, Relation *relation, Type *from, Type *to) {
    for (uint32_t i = 0; i < type_set_size(c, from); i++) {
        for (uint32_t j = 0; j < type_set_size(c, to); j++) {
            Type *one = type_set_item(c, from, i), *other = type_set_item(c, to, j);
            if (one->kind == TYPE_PARAMETER || other->kind == TYPE_PARAMETER ||
                !check_spend(c, 1) || !relation(c, one, other, NULL))
                return false;
        }
    }
    return true;
}

bool relation_assignable(Checker *c, Type *from, Type *to, const char **why) {
    if (from == to) return true;
    Type *source = under(c, from), *target = under(c, to);
    if (source->kind == TYPE_INVALID || target->kind == TYPE_INVALID) return true;
    if (source == target && (!has_name(from) || !has_name(to))) return true;
    if (target->kind == TYPE_INTERFACE && relation_implements(c, from, to, false, why)) return true;
    if (why && source->kind == TYPE_INTERFACE && target->kind != TYPE_INTERFACE &&
        relation_implements(c, to, from, false, NULL))
        *why = "need type assertion";
    if (why && target->kind == TYPE_POINTER && is_interface(c, target->element))
        *why = check_format(c, "type %T is pointer to interface, not interface", to);
    if ((to->kind == TYPE_PARAMETER && !has_name(from)) ||
        (from->kind == TYPE_PARAMETER && !has_name(to)))
        return holds_for_all(c, relation_assignable, from, to);
    return false;
}

static bool are_alike_but_for_tags(Checker *c, const Type *a, const Type *b) {
    if (a == b) return true;
    uint32_t count = types_part_count(a);
    if (a->kind != b->kind || has_name(a) || count != types_part_count(b) || !check_spend(c, count))
        return false;
    if (a->length != b->length || a->is_variadic != b->is_variadic ||
        a->parameters.count != b->parameters.count)
        return false;
    for (uint32_t i = 0; i < a->field_count; i++) {
        const Field *one = &a->fields[i], *other = &b->fields[i];
        if (one->name != other->name || one->package != other->package ||
            one->embedded != other->embedded)
            return false;
    }
    for (uint32_t i = 0; a->set && i < a->set->methods.count; i++)
        if (i >= b->set->methods.count ||
            members_compare(&a->set->methods.items[i], &b->set->methods.items[i]) != 0)
            return false;
    for (uint32_t i = 0; i < count; i++)
        if (!are_alike_but_for_tags(c, types_part(a, i), types_part(b, i))) return false;
    return true;
}

static bool is_bytes_or_runes(Checker *c, const Type *type) {
    return type->kind == TYPE_SLICE &&
           is_kind(c, type->element, KIND(TYPE_UINT8) | KIND(TYPE_INT32));
}

bool relation_convertible(Checker *c, Type *from, Type *to, const char **why) {
    if (relation_assignable(c, from, to, why)) return true;
    if (from->kind == TYPE_PARAMETER || to->kind == TYPE_PARAMETER)
        return holds_for_all(c, relation_convertible, from, to);
    Type *source = under(c, from), *target = under(c, to);
    if (are_alike_but_for_tags(c, source, target)) return true;
    if (from->kind == TYPE_POINTER && to->kind == TYPE_POINTER)
        return are_alike_but_for_tags(c, under(c, from->element), under(c, to->element));
    uint64_t both = KIND(source->kind) | KIND(target->kind);
    if (!(both & ~(KINDS_INTEGER | KINDS_FLOAT)) || !(both & ~KINDS_COMPLEX)) return true;
    if (target->kind == TYPE_STRING)
        return is_kind(c, source, KINDS_INTEGER) || is_bytes_or_runes(c, source);
    if (source->kind == TYPE_STRING) return is_bytes_or_runes(c, target);
    Type *array = target->kind == TYPE_POINTER ? under(c, target->element) : target;
    return source->kind == TYPE_SLICE && array->kind == TYPE_ARRAY &&
           source->element == array->element;
}
