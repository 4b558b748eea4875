// Making a RON tree from a reflected value.
#include "base/ron_value.h"

enum { MOST_IN_ORDER = 4 }; // a struct of so few floats is written as a tuple

typedef struct Describer {
    Space space;
    Arena *arena;
    Error *error;
    uint32_t depth, values;
} Describer;

static Ron *describe(Describer *d, const ReflectType *type, const uint8_t *value);

static Ron *make(Describer *d, Ron ron) {
    if (!ron.text.data) ron.text = TEXT("");
    return arena_copy(d->arena, &ron, sizeof ron);
}

static Ron *make_name(Describer *d, const char *name) {
    return make(d, (Ron){RON_NAME, .text = text_of(name)});
}

static Ron *make_float(Describer *d, const uint8_t *value, uint32_t size) {
    return make(d, (Ron){RON_FLOAT, .is_single = size == 4,
                         .number = size == 4 ? *(const float *)value : *(const double *)value});
}

// `last` is the list's last item so far, or NULL.
static bool append(Ron *list, Ron **last, Ron *key, Ron *item) {
    if (!item) return false;
    item->key = key;
    *(*last ? &(*last)->next : &list->first) = item;
    *last = item;
    list->count++;
    return true;
}

static Ron *describe_integer(Describer *d, const ReflectType *type, const uint8_t *value) {
    int64_t integer = reflect_read_integer(type, value);
    const ReflectConstant *constant = reflect_constant_of(type, integer);
    if (constant) return make_name(d, constant->name);
    bool is_negative = type->kind == REFLECT_INT && integer < 0;
    uint64_t magnitude = is_negative ? 0 - (uint64_t)integer : (uint64_t)integer;
    return make(d, (Ron){RON_INTEGER, .magnitude = magnitude, .is_negative = is_negative,
                         .number = is_negative ? (double)integer : (double)magnitude});
}

static Ron *describe_list(Describer *d, const ReflectType *element, const uint8_t *values,
                          uint32_t count) {
    Ron *list = make(d, (Ron){RON_LIST}), *last = NULL;
    for (size_t i = 0; i < count; i++)
        if (!append(list, &last, NULL, describe(d, element, values + i * element->size)))
            return NULL;
    return list;
}

static Ron *describe_map(Describer *d, const ReflectType *type, Ref map) {
    MapShape shape = map_shape(type);
    MapCursor cursor = {0};
    Ron *ron = make(d, (Ron){RON_MAP}), *last = NULL;
    for (Ref entry; (entry = map_next(d->space, &shape, map, &cursor, UINT32_MAX));) {
        Ron *key = describe(d, type->key, space_at(d->space, entry + sizeof(MapEntry)));
        if (!key ||
            !append(ron, &last, key,
                    describe(d, type->element, space_at(d->space, entry + shape.value_offset))))
            return NULL;
    }
    return ron;
}

static bool has_defaults(const ReflectType *type) {
    for (uint32_t i = 0; i < type->field_count; i++)
        if (type->fields[i].initial || has_defaults(type->fields[i].type)) return true;
    return type->kind == REFLECT_ARRAY && has_defaults(type->element);
}

// Fields that a reader would leave as they are go unwritten, unless `is_full`.
static Ron *describe_struct(Describer *d, const ReflectType *type, const uint8_t *value,
                            bool is_full) {
    const ReflectField *flag = ron_set_flag(type), *end = type->fields + type->field_count;
    if (flag && bytes_are_zero(value, type->size)) return make_name(d, "None");
    bool in_order = !flag && type->field_count <= MOST_IN_ORDER;
    for (const ReflectField *field = type->fields; field < end; field++)
        in_order &= field->type->kind == REFLECT_FLOAT && strlen(field->name) == 1;
    if (flag) is_full = value[flag->offset];
    Ron *ron = make(d, (Ron){in_order ? RON_TUPLE : RON_STRUCT}), *last = NULL;
    for (const ReflectField *field = type->fields; field < end; field++) {
        bool is_needed = is_full || in_order || field->initial || has_defaults(field->type) ||
                         !bytes_are_zero(value + field->offset, field->type->size);
        if (!is_needed || field->is_private || strcmp(field->name, "_") == 0) continue;
        const char *name = ron_field_name(field, d->arena);
        for (const ReflectField *other = type->fields; other < end; other++)
            if (other != field && ron_names_match(text_of(other->name), text_of(name)))
                name = field->name;
        Ron *item = field->initial && field->type->kind == REFLECT_STRUCT
                        ? describe_struct(d, field->type, value + field->offset, true)
                        : describe(d, field->type, value + field->offset);
        if (!append(ron, &last, in_order ? NULL : make_name(d, name), item)) return NULL;
    }
    if (!ron->count) ron->kind = RON_TUPLE;
    return ron;
}

// A bool, int, float64 or string needs no name. A pointer is written as what it points at.
static Ron *describe_interface(Describer *d, const Interface *held) {
    const ReflectType *type = d->space.types[held->type];
    Ron *ron = describe(d, type, value_in_interface(d->space, held));
    if (type->kind == REFLECT_POINTER) type = type->element;
    const char *plain[] = {"bool", "int", "float64", "string"};
    for (size_t i = 0; i < COUNT_OF(plain); i++)
        if (strcmp(type->name, plain[i]) == 0) return ron;
    if (ron && strpbrk(type->name, "[*{( ")) {
        error_set(d->error, "a %s in an interface cannot be written; give it a type of its own",
                  type->name);
        return NULL;
    }
    if (ron && (type->kind != REFLECT_STRUCT || ron->kind == RON_NAME))
        ron = make(d, (Ron){RON_TUPLE, 1, .first = ron});
    if (ron) ron->text = text_of(type->name);
    return ron;
}

static Ron *describe_kind(Describer *d, const ReflectType *type, const uint8_t *value) {
    switch (type->kind) {
    case REFLECT_BOOL: return make(d, (Ron){RON_BOOL, .magnitude = *value});
    case REFLECT_INT:
    case REFLECT_UINT: return describe_integer(d, type, value);
    case REFLECT_FLOAT: return make_float(d, value, type->size);
    case REFLECT_COMPLEX: {
        Ron *pair = make(d, (Ron){RON_TUPLE, 2, .first = make_float(d, value, type->size / 2)});
        pair->first->next = make_float(d, value + type->size / 2, type->size / 2);
        return pair;
    }
    case REFLECT_STRING: {
        Text text = space_text(d->space, *(const String *)value);
        return make(d, (Ron){RON_STRING, .text = {text_copy(d->arena, text), text.size}});
    }
    case REFLECT_ARRAY: return describe_list(d, type->element, value, type->length);
    case REFLECT_STRUCT: return describe_struct(d, type, value, false);
    default: break;
    }
    Ref ref = *(const Ref *)value;
    if (type->kind == REFLECT_INTERFACE ? !((const Interface *)value)->type : !ref)
        return make_name(d, "None");
    switch (type->kind) {
    case REFLECT_POINTER: return describe(d, type->element, space_at(d->space, ref));
    case REFLECT_SLICE:
        return describe_list(d, type->element, space_at(d->space, ref),
                             ((const Slice *)value)->count);
    case REFLECT_MAP: return describe_map(d, type, ref);
    case REFLECT_INTERFACE: return describe_interface(d, (const Interface *)value);
    default: error_set(d->error, "a function cannot be written as data"); return NULL;
    }
}

static Ron *describe(Describer *d, const ReflectType *type, const uint8_t *value) {
    if (d->depth == RON_MOST_DEPTH || ++d->values > RON_MOST_VALUES) {
        error_set(d->error, "a %s is too large to write, or holds itself", type->name);
        return NULL;
    }
    d->depth++;
    Ron *ron = describe_kind(d, type, value);
    d->depth--;
    return ron;
}

const Ron *ron_from_value(Space space, const ReflectType *type, const void *value, Arena *arena,
                          Error *error) {
    return describe(&(Describer){space, arena, error}, type, value);
}
