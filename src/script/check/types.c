// Making, interning and substituting types.
#include <stdlib.h>

#include "script/check/checker.h"

enum { LONGEST_UNINDEXED_STRUCT = 12 };

uint32_t types_part_count(const Type *type) {
    switch (type->kind) {
    case TYPE_POINTER:
    case TYPE_SLICE:
    case TYPE_ARRAY: return 1;
    case TYPE_MAP: return 2;
    case TYPE_STRUCT: return type->field_count;
    case TYPE_FUNCTION:
    case TYPE_TUPLE: return type->parameters.count + type->results.count;
    case TYPE_INTERFACE: return type->set->methods.count + type->set->terms.count;
    default: return type->arguments.count;
    }
}

Type *types_part(const Type *type, uint32_t index) {
    switch (type->kind) {
    case TYPE_STRUCT: return type->fields[index].type;
    case TYPE_NAMED: return type->arguments.items[index];
    case TYPE_FUNCTION:
    case TYPE_TUPLE:
        if (index < type->parameters.count) return type->parameters.items[index];
        return type->results.items[index - type->parameters.count];
    case TYPE_INTERFACE:
        if (index < type->set->methods.count) return type->set->methods.items[index].type;
        return type->set->terms.items[index - type->set->methods.count].type;
    default: return index == 0 ? type->element : type->key;
    }
}

TypeList types_new_list(Checker *c, uint32_t count) {
    return (TypeList){ARENA_ARRAY(&c->unit.arena, Type *, count), count};
}

TypeList types_join(Checker *c, TypeList first, TypeList second) {
    if (first.count + second.count == 0) return (TypeList){0};
    TypeList list = types_new_list(c, first.count + second.count);
    for (uint32_t i = 0; i < list.count; i++)
        list.items[i] = i < first.count ? first.items[i] : second.items[i - first.count];
    return list;
}

static void key_word(Checker *c, uint64_t word) { buffer_append(&c->key, &word, sizeof word); }

static void key_name(Checker *c, const Name *name, const Package *package) {
    key_word(c, (uintptr_t)name);
    key_word(c, (uintptr_t)package);
}

static Text key_of(Checker *c, const Type *shape) {
    c->key.size = 0;
    uint32_t count = types_part_count(shape);
    key_word(c, (uint64_t)count << 32 | shape->kind << 1 | shape->is_variadic);
    key_word(c,
             shape->symbol ? shape->symbol->id : (uint64_t)shape->length + shape->parameters.count);
    for (uint32_t i = 0; i < count; i++)
        buffer_append(&c->key, &types_part(shape, i)->id, sizeof shape->id);
    for (uint32_t i = 0; i < shape->field_count; i++) {
        const Field *field = &shape->fields[i];
        key_name(c, field->name, field->package);
        key_word(c, field->tag.size << 1 | field->embedded);
        buffer_text(&c->key, field->tag);
    }
    const TypeSet *set = shape->set;
    if (set) {
        key_word(c, (uint64_t)set->methods.count << 2 | set->is_restricted << 1 |
                        set->needs_comparable);
        for (uint32_t i = 0; i < set->methods.count; i++)
            key_name(c, set->methods.items[i].name, set->methods.items[i].package);
        ARRAY_EACH (term, set->terms) buffer_byte(&c->key, term->has_tilde);
    }
    return buffer_view(&c->key);
}

static void copy_fields(Checker *c, Type *type) {
    type->fields = arena_copy(&c->unit.arena, type->fields, type->field_count * sizeof(Field));
    for (uint32_t i = 0; i < type->field_count; i++) {
        Field *field = &type->fields[i];
        if (field->embedded) ARRAY_PUSH_IN(&c->unit.arena, type->embedded, i);
        if (type->field_count > LONGEST_UNINDEXED_STRUCT)
            pair_add(c, &c->fields, type, field->name)->pointer = field;
    }
}

int members_find_field(Checker *c, Type *structure, const Name *name) {
    if (name == c->blank) return -1;
    if (structure->field_count > LONGEST_UNINDEXED_STRUCT) {
        Field *field = pair_find(&c->fields, structure, name);
        return field ? (int)(field - structure->fields) : -1;
    }
    for (uint32_t i = 0; i < structure->field_count; i++)
        if (structure->fields[i].name == name) return (int)i;
    return -1;
}

static const TypeSet *copy_set(Checker *c, const TypeSet *set) {
    Arena *arena = &c->unit.arena;
    TypeSet *copy = arena_copy(arena, set, sizeof *set);
    copy->methods.items =
        arena_copy(arena, set->methods.items, set->methods.count * sizeof(Member));
    copy->terms.items = arena_copy(arena, set->terms.items, set->terms.count * sizeof(Term));
    return copy;
}

// Sums up a type's parts. Returns false if it is past a limit.
static bool measure(Checker *c, Type *type) {
    uint64_t weight = 1;
    type->is_broken = type->kind == TYPE_INVALID;
    for (uint32_t i = 0, count = types_part_count(type); i < count; i++) {
        const Type *part = types_part(type, i);
        type->is_generic |= part->is_generic;
        type->is_broken |= part->is_broken;
        type->depth = (uint16_t)MAX(type->depth, MIN(part->depth + 1, UINT16_MAX));
        weight += part->weight;
    }
    type->weight = (uint32_t)MIN(weight, UINT32_MAX);
    if (!c->is_checking || (type->depth <= LIMIT_TYPE_NESTING && weight <= LIMIT_TYPE_WEIGHT))
        return true;
    check_halt(c,
               check_format(
                   c, "this type is too complex: the limits are %d levels of nesting and %d parts",
                   LIMIT_TYPE_NESTING, LIMIT_TYPE_WEIGHT));
    return false;
}

static Type *new_type(Checker *c, const Type *shape) {
    Type *type = arena_copy(&c->unit.arena, shape, sizeof *shape);
    type->id = c->unit.type_count++;
    return type;
}

static int compare_terms(const void *first, const void *second) {
    const Term *a = first, *b = second;
    return a->type != b->type ? (a->type->id < b->type->id ? -1 : 1) : a->has_tilde - b->has_tilde;
}

Type *types_intern(Checker *c, Type shape) {
    if (shape.set && shape.set->terms.count > 1)
        qsort(shape.set->terms.items, shape.set->terms.count, sizeof(Term), compare_terms);
    uint64_t work = 2 * (uint64_t)types_part_count(&shape);
    for (uint32_t i = 0; i < shape.field_count; i++) work += 8 + shape.fields[i].tag.size / 8;
    if (!check_spend(c, work)) return c->invalid;
    TableValue *known = table_find(&c->types, key_of(c, &shape));
    if (known) return known->pointer;
    if (!measure(c, &shape)) return c->invalid;
    Type *type = new_type(c, &shape);
    table_add(&c->types, &c->unit.arena, buffer_view(&c->key))->pointer = type;
    type->parameters = types_join(c, shape.parameters, (TypeList){0});
    type->results = types_join(c, shape.results, (TypeList){0});
    type->arguments = types_join(c, shape.arguments, (TypeList){0});
    if (shape.field_count) copy_fields(c, type);
    if (shape.set) type->set = copy_set(c, shape.set);
    return type;
}

Type *types_new_parameter(Checker *c, Symbol *symbol) {
    return symbol->type = new_type(
               c, &(Type){TYPE_PARAMETER, .is_generic = true, .symbol = symbol, .weight = 1});
}

Type *type_basic(Unit *unit, TypeKind kind) {
    assert(kind <= TYPE_UNTYPED_NIL);
    return checker_of(unit)->basics[kind];
}

Type *type_any(Unit *unit) { return checker_of(unit)->any; }
Type *type_error(Unit *unit) { return checker_of(unit)->error; }

Type *type_pointer(Unit *unit, Type *element) {
    if (!element->pointer)
        element->pointer = types_intern(checker_of(unit), (Type){TYPE_POINTER, .element = element});
    return element->pointer;
}

Type *type_slice(Unit *unit, Type *element) {
    if (!element->slice)
        element->slice = types_intern(checker_of(unit), (Type){TYPE_SLICE, .element = element});
    return element->slice;
}

Type *type_underlying(Unit *unit, Type *type) {
    if (type->kind != TYPE_NAMED) return type;
    if (type->underlying) return type->underlying;
    Checker *c = checker_of(unit);
    Type *origin = type->symbol->type;
    if (!origin->underlying) check_underlying(c, type->symbol->declaration);
    if (!origin->underlying) return c->invalid;
    if (type != origin)
        type->underlying =
            type_substitute(unit, origin->underlying, origin->arguments, type->arguments);
    return type->underlying;
}

int types_index_of(TypeList list, const Type *type) {
    for (uint32_t i = 0; i < list.count; i++)
        if (list.items[i] == type) return (int)i;
    return -1;
}

bool types_mention(const Type *type, TypeList parameters) {
    if (!type->is_generic) return false;
    if (type->kind == TYPE_PARAMETER) return types_index_of(parameters, type) >= 0;
    for (uint32_t i = 0, count = types_part_count(type); i < count; i++)
        if (types_mention(types_part(type, i), parameters)) return true;
    return false;
}

// A type like `type`, made of other parts.
static Type *rebuilt(Checker *c, const Type *type, Type **parts) {
    Type shape = {type->kind, .length = type->length, .is_variadic = type->is_variadic,
                  .symbol = type->symbol};
    TypeSet set = {0};
    Member *methods = NULL;
    if (type->kind == TYPE_STRUCT) {
        shape.field_count = type->field_count;
        shape.fields = memcpy(memory_allocate(type->field_count * sizeof(Field)), type->fields,
                              type->field_count * sizeof(Field));
        for (uint32_t i = 0; i < shape.field_count; i++) shape.fields[i].type = parts[i];
    } else if (type->kind == TYPE_INTERFACE) {
        uint32_t count = type->set->methods.count;
        methods = memory_allocate(count * sizeof *methods);
        for (uint32_t i = 0; i < count; i++) {
            methods[i] = type->set->methods.items[i];
            methods[i].type = parts[i];
        }
        set =
            (TypeSet){{methods, count}, {0}, type->set->is_restricted, type->set->needs_comparable};
        for (uint32_t i = 0; i < type->set->terms.count; i++)
            type_set_add_term(c, &set,
                              (Term){parts[count + i], type->set->terms.items[i].has_tilde});
        shape.set = &set;
    } else if (type->kind == TYPE_NAMED) {
        shape.arguments = (TypeList){parts, type->arguments.count};
    } else if (type->element) {
        shape.element = parts[0];
        shape.key = type->key ? parts[1] : NULL;
    } else {
        shape.parameters = (TypeList){parts, type->parameters.count};
        shape.results = (TypeList){parts + type->parameters.count, type->results.count};
    }
    Type *result = types_intern(c, shape);
    memory_free(shape.fields);
    memory_free(methods);
    return result;
}

Type *type_substitute(Unit *unit, Type *type, TypeList parameters, TypeList arguments) {
    if (!type->is_generic) return type;
    if (type->kind == TYPE_PARAMETER) {
        int index = types_index_of(parameters, type);
        return index >= 0 && (uint32_t)index < arguments.count && arguments.items[index]
                   ? arguments.items[index]
                   : type;
    }
    uint32_t count = types_part_count(type);
    if (!check_spend(checker_of(unit), count)) return checker_of(unit)->invalid;
    Type *few[8], **parts = count <= COUNT_OF(few) ? few : memory_allocate(count * sizeof *parts);
    bool has_changed = false;
    for (uint32_t i = 0; i < count; i++) {
        parts[i] = type_substitute(unit, types_part(type, i), parameters, arguments);
        has_changed |= parts[i] != types_part(type, i);
    }
    if (has_changed) type = rebuilt(checker_of(unit), type, parts);
    if (parts != few) memory_free(parts);
    return type;
}

Type *types_default(Checker *c, Type *type) {
    static const TypeKind defaults[] = {TYPE_BOOL,       TYPE_INT,    TYPE_INT32,      TYPE_FLOAT64,
                                        TYPE_COMPLEX128, TYPE_STRING, TYPE_UNTYPED_NIL};
    return is_untyped(type) ? c->basics[defaults[type->kind - TYPE_UNTYPED_BOOL]] : type;
}

// Returns how deeply values nest in a value of this type.
static int nesting_of(Checker *c, Type *type, int depth) {
    if (type->kind != TYPE_NAMED && type->kind != TYPE_STRUCT && type->kind != TYPE_ARRAY) return 0;
    if (type->validity == PROGRESS_DONE || !check_spend(c, 1)) return type->nesting;
    int nesting = 0;
    if (type->kind == TYPE_NAMED) {
        // A generic type that holds any instance of itself holds endlessly many.
        Type *origin = type->symbol->type;
        if (origin->validity == PROGRESS_UNDER_WAY || type->validity == PROGRESS_UNDER_WAY) {
            if (origin->underlying != c->invalid)
                check_report(c, type->symbol->position,
                             "invalid recursive type %N: it contains itself; hold it by pointer or "
                             "in a slice",
                             type->symbol->name);
            origin->underlying = type->underlying = c->invalid;
            return 0;
        }
        if (type != origin) nesting_of(c, origin, depth);
        c->position = type->symbol->position;
        type->validity = PROGRESS_UNDER_WAY;
        Type *inner = under(c, type);
        // In `type A B`, B is part of any cycle that A is.
        const Declaration *declaration = type->symbol->declaration;
        if (type == origin && declaration && inner != c->invalid)
            inner = declaration->spec->type->type;
        if (check_enter(c)) {
            nesting = nesting_of(c, inner, depth);
            check_leave(c);
        }
    } else if (depth <= LIMIT_TYPE_NESTING) {
        for (uint32_t i = 0, count = types_part_count(type); i < count; i++) {
            int inner = nesting_of(c, types_part(type, i), depth + 1);
            nesting = MAX(nesting, inner + 1);
        }
    }
    if (MAX(depth, nesting) > LIMIT_TYPE_NESTING)
        check_halt(c, check_format(
                          c, "structs and arrays are nested more than %d levels deep in this type",
                          LIMIT_TYPE_NESTING));
    type->validity = PROGRESS_DONE;
    return type->nesting = (uint16_t)nesting;
}

void types_check_finite(Checker *c, Type *type) { nesting_of(c, type, 0); }

static bool parts_are_comparable(Checker *c, Type *type, bool strictly) {
    if (type->kind != TYPE_PARAMETER) {
        for (uint32_t i = 0, count = types_part_count(type); i < count; i++)
            if (!types_are_comparable(c, types_part(type, i), strictly)) return false;
        return true;
    }
    const TypeSet *set = type_set_of(c, type);
    ARRAY_EACH (term, set->terms)
        if (!types_are_comparable(c, term->type, true)) return false;
    return set->terms.count > 0 || set->needs_comparable;
}

bool types_are_comparable(Checker *c, Type *type, bool strictly) {
    type = under(c, type);
    if (type->kind == TYPE_INTERFACE) return !strictly;
    if (type->kind != TYPE_STRUCT && type->kind != TYPE_ARRAY && type->kind != TYPE_PARAMETER)
        return type->kind < TYPE_UNTYPED_NIL || type->kind == TYPE_POINTER;
    uint8_t is_known = strictly ? 4 : 1, is_not = (uint8_t)(is_known << 1);
    if (!(type->comparable & is_known) && check_enter(c)) {
        type->comparable |= is_known; // first, so that a cycle ends
        if (!parts_are_comparable(c, type, strictly)) type->comparable |= is_not;
        check_leave(c);
    }
    return !(type->comparable & is_not);
}
