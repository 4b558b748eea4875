// Index and slice expressions, and composite literals.
#include "script/check/checker.h"

int64_t check_index_value(Checker *c, Expr *expr, int64_t limit) {
    Operand x;
    check_expression(c, &x, expr);
    if (x.mode == MODE_INVALID || !check_give_type(c, &x, c->basics[TYPE_INT])) return -1;
    if (!type_set_is_all(c, x.type, KINDS_INTEGER))
        check_refuse(c, &x, "invalid argument: index %O must be integer", &x);
    if (x.mode != MODE_CONSTANT) return -1;
    if (constant_is_negative(x.constant))
        check_refuse(c, &x, "invalid argument: index %O must not be negative", &x);
    else if (!x.constant->is_small)
        check_refuse(c, &x, "invalid argument: index %O overflows int", &x);
    else if (limit >= 0 && x.constant->small >= limit)
        check_refuse(c, &x, "invalid argument: index %C out of bounds [0:%D]", x.constant, limit);
    return x.mode == MODE_CONSTANT ? x.constant->small : -1;
}

// What indexing a value of one type gives.
typedef struct Indexing {
    Type *element, *key; // `key` only for a map; `element` is NULL if it cannot be indexed
    int64_t length;      // -1 if it is not constant
    OperandMode mode;
} Indexing;

Type *check_through_array_pointer(Checker *c, Type *type) {
    return type->kind == TYPE_POINTER && is_kind(c, type->element, KIND(TYPE_ARRAY))
               ? under(c, type->element)
               : type;
}

static Indexing indexing_of_one(Checker *c, const Operand *x, Type *type) {
    Type *underlying = under(c, type), *container = check_through_array_pointer(c, underlying);
    if (is_kind(c, container, KINDS_STRING))
        return (Indexing){c->basics[TYPE_UINT8], NULL,
                          x->constant ? (int64_t)x->constant->string.size : -1, MODE_VALUE};
    if (container->kind == TYPE_ARRAY)
        return (Indexing){container->element, NULL, container->length,
                          container != underlying || x->mode == MODE_VARIABLE ? MODE_VARIABLE
                                                                              : MODE_VALUE};
    if (container->kind == TYPE_SLICE)
        return (Indexing){container->element, NULL, -1, MODE_VARIABLE};
    if (container->kind == TYPE_MAP)
        return (Indexing){container->element, container->key, -1, MODE_MAP_INDEX};
    return (Indexing){0};
}

static Indexing indexing_of(Checker *c, const Operand *x) {
    Indexing all = indexing_of_one(c, x, type_set_item(c, x->type, 0));
    for (uint32_t i = 1; i < type_set_size(c, x->type); i++) {
        Indexing one = indexing_of_one(c, x, type_set_item(c, x->type, i));
        if (one.element != all.element || one.key != all.key) return (Indexing){0};
        if (one.length >= 0 && (all.length < 0 || one.length < all.length)) all.length = one.length;
        if (one.mode == MODE_VALUE) all.mode = MODE_VALUE;
    }
    return all;
}

void check_index(Checker *c, Operand *x, Expr *expr) {
    ExprList indices = expr->index.indices;
    check_anything(c, x, expr->index.operand, NULL);
    if (x->generic) {
        check_function_instance(c, x, expr);
        return;
    }
    if (x->mode == MODE_TYPE && check_generic_type(x)) {
        x->type = check_instance(c, expr, check_generic_type(x));
        return;
    }
    if (x->mode == MODE_TYPE)
        check_refuse(c, x, "invalid operation: %E (%T is not a generic type)", expr, x->type);
    Indexing indexing = check_is_value(c, x) ? indexing_of(c, x) : (Indexing){0};
    if (!indexing.element) {
        if (x->mode != MODE_INVALID) check_refuse(c, x, "invalid operation: cannot index %O", x);
        check_loosely(c, indices);
        return;
    }
    check_give_type(c, x, c->basics[TYPE_STRING]);
    if (indices.count > 1)
        check_report(c, indices.items[1]->start, "invalid operation: more than one index");
    if (indexing.key) {
        check_argument(c, x, indices.items[0]);
        check_assignment(c, x, indexing.key, "map index", NULL);
    } else {
        check_index_value(c, indices.items[0], indexing.length);
    }
    *x = (Operand){indexing.mode, expr, indexing.element};
}

// The core type, except that strings may mix with byte slices, and then count as strings.
static Type *sliced_core(Checker *c, Type *type) {
    Type *core = type_set_core(c, type);
    return core->kind == TYPE_PARAMETER && check_is_bytes_or_string(c, type)
               ? c->basics[TYPE_STRING]
               : core;
}

bool check_is_bytes_or_string(Checker *c, Type *type) {
    for (uint32_t i = 0; i < type_set_size(c, type); i++) {
        Type *item = under(c, type_set_item(c, type, i));
        if (!is_kind(c, item, KINDS_STRING) && item != type_slice(&c->unit, c->basics[TYPE_UINT8]))
            return false;
    }
    return true;
}

// Leaves the type of the result in x, and returns the constant length of the operand, or -1.
static int64_t check_sliced(Checker *c, Operand *x, const Expr *expr) {
    Type *core = sliced_core(c, x->type), *array = check_through_array_pointer(c, core);
    if (is_kind(c, core, KINDS_STRING)) {
        if (expr->slice.max)
            check_report(c, expr->slice.max->start, "invalid operation: 3-index slice of string");
        check_give_type(c, x, c->basics[TYPE_STRING]);
        return x->constant ? (int64_t)x->constant->string.size : -1;
    }
    if (array->kind != TYPE_ARRAY) {
        if (core->kind != TYPE_SLICE) check_refuse(c, x, "cannot slice %O", x);
        return -1;
    }
    if (array == core && x->mode != MODE_VARIABLE) {
        check_refuse(c, x, "cannot slice unaddressable value %O", x);
        return -1;
    }
    if (array == core) check_take_address(c, x->expr);
    x->type = type_slice(&c->unit, array->element);
    return array->length;
}

void check_slice(Checker *c, Operand *x, Expr *expr) {
    check_expression(c, x, expr->slice.operand);
    int64_t length = x->mode == MODE_INVALID ? -1 : check_sliced(c, x, expr), highest = -1;
    Expr *bounds[] = {expr->slice.low, expr->slice.high, expr->slice.max};
    for (size_t i = 0; i < COUNT_OF(bounds); i++) {
        int64_t bound = bounds[i]
                            ? check_index_value(c, bounds[i],
                                                length >= 0 && length < INT64_MAX ? length + 1 : -1)
                            : -1;
        if (bound >= 0 && bound < highest)
            check_report(c, bounds[i]->start, "invalid slice indices: %D < %D", bound, highest);
        highest = MAX(highest, bound);
    }
    if (x->mode != MODE_INVALID) x->mode = MODE_VALUE;
}

// Notes a key under `owner`, and returns where it was noted before, or 0.
static Position note_key(Checker *c, Position position) {
    TableValue *seen = table_add(&c->seen, &c->unit.arena, buffer_view(&c->key));
    if (!seen->number) seen->number = position;
    // A repeated constant expression meets its own keys again.
    return seen->number == position ? 0 : (Position)seen->number;
}

static void start_key(Checker *c, const void *owner, const void *sort) {
    // Longer than a Pair, so that it differs from the table's other keys.
    const void *words[] = {owner, sort, NULL};
    c->key.size = 0;
    buffer_append(&c->key, words, sizeof words);
}

Position check_duplicate(Checker *c, const void *owner, const Operand *x) {
    if (x->constant && x->constant->kind == CONSTANT_STRING &&
        !check_spend(c, x->constant->string.size / 16))
        return 0;
    start_key(c, owner, x->type);
    if (x->constant) constant_write_key(x->constant, &c->key);
    return note_key(c, x->expr->start);
}

static bool is_index_repeated(Checker *c, const Expr *literal, const Element *element) {
    start_key(c, literal, NULL);
    buffer_append(&c->key, &element->index, sizeof element->index);
    return note_key(c, element->value->start);
}

static void check_element(Checker *c, Operand *x, Expr *expr, Type *type, const char *context) {
    if (expr->kind == EXPR_COMPOSITE)
        check_anything(c, x, expr, type);
    else
        check_argument(c, x, expr);
    check_assignment(c, x, type, context, NULL);
}

// For a literal whose type is unknown. Keys may be field names, so they only count as uses.
static void check_element_loosely(Checker *c, Element *element) {
    if (element->key && element->key->kind == EXPR_NAME) {
        Symbol *symbol = scope_find(c, element->key->name.name);
        if (symbol) symbol->is_used = true;
    } else if (element->key) {
        check_loosely(c, (ExprList){&element->key, 1});
    }
    check_loosely(c, (ExprList){&element->value, 1});
}

// The field that a keyed element names, or -1 after reporting why there is none.
static int keyed_field(Checker *c, const Element *element, Type *type, Type *structure) {
    const Expr *key = element->key;
    if (key->kind != EXPR_NAME) {
        check_report(c, key->start, "invalid field name %E in struct literal", key);
        return -1;
    }
    const Name *name = key->name.name;
    int index = members_find_field(c, structure, name);
    if (index >= 0 && structure->fields[index].package == owner_of(c, name)) return index;
    const Member *promoted = members_find(c, structure, c->context.file->package, name).member;
    const char *hint = check_hint(c, members_suggest(c, structure, name, true));
    if (index >= 0)
        check_report(c, key->start,
                     "cannot refer to unexported field %N in struct literal of type %T%s", name,
                     type, hint);
    else if (promoted && !promoted->is_method)
        check_report(
            c, key->start,
            "unknown field %N in struct literal of type %T: it is promoted, so set it inside %N",
            name, type, structure->fields[promoted->path[0]].name);
    else
        check_report(c, key->start, "unknown field %N in struct literal of type %T%s", name, type,
                     hint);
    return -1;
}

static int field_of(Checker *c, const Expr *expr, uint32_t i, Type *type, Type *structure) {
    const Element *element = &expr->composite.elements[i];
    Position position = (element->key ? element->key : element->value)->start;
    if (!element->key != !expr->composite.elements[0].key) {
        check_report(c, position, "mixture of field:value and value elements in struct literal");
        return -1;
    }
    if (element->key) return keyed_field(c, element, type, structure);
    if (i == structure->field_count)
        check_report(c, position, "too many values in struct literal of type %T", type);
    if (i >= structure->field_count) return -1;
    const Field *field = &structure->fields[i];
    if (field->package != owner_of(c, field->name))
        check_report(c, position,
                     "implicit assignment to unexported field %N in struct literal of type %T",
                     field->name, type);
    return (int)i;
}

static void check_struct_literal(Checker *c, Expr *expr, Type *type, Type *structure) {
    uint32_t count = expr->composite.count;
    uint64_t given = 0; // the first 64 fields
    for (uint32_t i = 0; i < count; i++) {
        Element *element = &expr->composite.elements[i];
        int index = field_of(c, expr, i, type, structure);
        if (index < 0) {
            check_element_loosely(c, element);
            continue;
        }
        element->index = (uint32_t)index;
        if (element->key && (index < 64 ? given >> index & 1 : is_index_repeated(c, expr, element)))
            check_report(c, element->key->start, "duplicate field name %E in struct literal",
                         element->key);
        if (index < 64) given |= (uint64_t)1 << index;
        Operand x;
        check_argument(c, &x, element->value);
        check_assignment(c, &x, structure->fields[index].type, "struct literal", NULL);
    }
    if (count > 0 && count < structure->field_count && !expr->composite.elements[0].key)
        check_report(c, expr->end - 1, "too few values in struct literal of type %T", type);
}

// Returns the length that the elements need. `limit` is an array's length, or -1.
static int64_t check_indexed_literal(Checker *c, Expr *expr, Type *type, int64_t limit) {
    int64_t index = 0, length = 0;
    bool has_keys = false;
    for (uint32_t i = 0; i < expr->composite.count; i++)
        has_keys |= expr->composite.elements[i].key != NULL;
    for (uint32_t i = 0; i < expr->composite.count; i++) {
        Element *element = &expr->composite.elements[i];
        Expr *key = element->key;
        int64_t at = key ? check_index_value(c, key, limit) : index;
        Position position = (key ? key : element->value)->start;
        if (key && !key->constant && key->type != c->invalid)
            check_report(c, position, "index %E must be integer constant", key);
        else if (!key && at == limit)
            check_report(c, position, "index %D is out of bounds (>= %D)", at, limit);
        else if (at > INT32_MAX)
            check_report(c, position, "index %D is too large for a literal", at);
        element->index = (uint32_t)at;
        if (at >= 0 && has_keys && is_index_repeated(c, expr, element))
            check_report(c, position, "duplicate index %D in array or slice literal", at);
        index = (at >= 0 && at <= INT32_MAX ? at : index) + 1;
        length = MAX(length, index);
        Operand x;
        check_element(c, &x, element->value, type, "array or slice literal");
    }
    return length;
}

static void check_map_literal(Checker *c, Expr *expr, Type *map) {
    for (uint32_t i = 0; i < expr->composite.count; i++) {
        Element *element = &expr->composite.elements[i];
        Operand x = {MODE_INVALID};
        if (element->key)
            check_element(c, &x, element->key, map->key, "map literal");
        else
            check_report(c, element->value->start, "missing key in map literal");
        if (x.mode == MODE_CONSTANT && check_duplicate(c, expr, &x))
            check_refuse(c, &x, "duplicate key %C in map literal", x.constant);
        check_element(c, &x, element->value, map->element, "map literal");
    }
}

void check_composite(Checker *c, Operand *x, Expr *expr, Type *hint) {
    Expr *written = expr->composite.type;
    x->mode = MODE_VALUE;
    if (written && written->kind == EXPR_ARRAY_TYPE && written->container.key &&
        written->container.key->kind == EXPR_ELLIPSIS) {
        Type *element = check_value_type(c, written->container.element);
        x->type = written->type =
            types_intern(c, (Type){TYPE_ARRAY, .element = element,
                                   .length = check_indexed_literal(c, expr, element, -1)});
        written->is_type = true;
        return;
    }
    if (!written && !hint) check_report(c, expr->start, "missing type in composite literal");
    Type *type = x->type = written ? check_type(c, written) : hint ? hint : c->invalid;
    Type *core = type_set_core(c, type);
    if ((!written || dialect_is_reference(c, type)) && core->kind == TYPE_POINTER)
        core = type_set_core(c, type = core->element);
    switch (core->kind) {
    case TYPE_STRUCT: check_struct_literal(c, expr, type, core); break;
    case TYPE_ARRAY: check_indexed_literal(c, expr, core->element, core->length); break;
    case TYPE_SLICE: check_indexed_literal(c, expr, core->element, -1); break;
    case TYPE_MAP: check_map_literal(c, expr, core); break;
    default:
        if (core != c->invalid)
            check_report(c, expr->start, "invalid composite literal%s type %T",
                         written ? "" : " element", type);
        for (uint32_t i = 0; i < expr->composite.count; i++)
            check_element_loosely(c, &expr->composite.elements[i]);
        x->mode = MODE_INVALID;
    }
}
