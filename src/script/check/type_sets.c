// The sets of types that constraints describe, and what a type parameter may do by them.
#include "script/check/checker.h"

Type *type_set_constraint(Checker *c, Type *parameter) {
    Symbol *symbol = parameter->symbol;
    if (!symbol->parameter.constraint && symbol->declaration)
        check_constraints(c, symbol->declaration);
    return symbol->parameter.constraint ? symbol->parameter.constraint : c->any;
}

const TypeSet *type_set_of(Checker *c, Type *type) {
    type = under(c, type->kind == TYPE_PARAMETER ? type_set_constraint(c, type) : type);
    return type->set ? type->set : c->any->set;
}

uint32_t type_set_size(Checker *c, Type *type) {
    uint32_t count = type->kind == TYPE_PARAMETER ? type_set_of(c, type)->terms.count : 0;
    return MAX(count, 1);
}

Type *type_set_item(Checker *c, Type *type, uint32_t index) {
    if (type->kind != TYPE_PARAMETER) return type;
    const TypeSet *set = type_set_of(c, type);
    return index < set->terms.count ? set->terms.items[index].type : type;
}

bool type_set_is_all(Checker *c, Type *type, uint64_t kinds) {
    if (type->kind != TYPE_PARAMETER) return is_kind(c, type, kinds);
    for (uint32_t i = 0, count = type_set_size(c, type); i < count; i++)
        if (!is_kind(c, type_set_item(c, type, i), kinds)) return false;
    return true;
}

Type *type_set_core(Checker *c, Type *type) {
    Type *core = under(c, type_set_item(c, type, 0));
    for (uint32_t i = 1, count = type_set_size(c, type); i < count; i++)
        if (under(c, type_set_item(c, type, i)) != core) return type;
    return core;
}

static bool term_covers(Checker *c, Term outer, Term inner) {
    return outer.has_tilde ? under(c, inner.type) == outer.type
                           : !inner.has_tilde && inner.type == outer.type;
}

bool type_set_terms_overlap(Checker *c, Term a, Term b) {
    return term_covers(c, a, b) || term_covers(c, b, a);
}

bool type_set_covers(Checker *c, const TypeSet *set, Term term) {
    ARRAY_EACH (own, set->terms)
        if (term_covers(c, *own, term)) return true;
    return !set->is_restricted;
}

void type_set_add_term(Checker *c, TypeSet *set, Term term) {
    set->is_restricted = true;
    if (!check_spend(c, set->terms.count / 8) || type_set_covers(c, set, term)) return;
    uint32_t kept = 0;
    ARRAY_EACH (own, set->terms)
        if (!term_covers(c, term, *own)) set->terms.items[kept++] = *own;
    set->terms.count = kept;
    ARRAY_PUSH_IN(&c->unit.arena, set->terms, term);
}

void type_set_intersect(Checker *c, TypeSet *set, const TypeSet *other) {
    TypeSet common = {set->methods, {0}, set->is_restricted || other->is_restricted};
    bool needs_comparable = set->needs_comparable || other->needs_comparable;
    const TypeSet *sides[] = {set, other};
    for (int side = 0; side < 2; side++)
        ARRAY_EACH (term, sides[side]->terms)
            if (type_set_covers(c, sides[!side], *term) &&
                (!needs_comparable || types_are_comparable(c, term->type, true)))
                type_set_add_term(c, &common, *term);
    common.needs_comparable = needs_comparable && !common.is_restricted;
    *set = common;
}
