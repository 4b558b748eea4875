// Reading RON into a reflected value. Each allocation is stored in its owner before it is filled,
// so all stays reachable if the heap collects.
#include "base/ron_value.h"

enum { DEEPEST = 4 * RON_MOST_DEPTH };

const char *ron_type_name(const ReflectType *type) {
    size_t package = strcspn(type->name, ".[*{( ");
    return type->name[package] == '.' ? type->name + package + 1 : type->name;
}

const ReflectField *ron_set_flag(const ReflectType *type) {
    const ReflectField *last = type->field_count ? &type->fields[type->field_count - 1] : NULL;
    return last && last->is_private && strcmp(last->name, "set") == 0 ? last : NULL;
}

static void *place(const RonReader *r, Ref at) { return space_at(heap_space(r->heap), at); }

static bool store(RonReader *r, Ref at, const void *value, uint32_t size) {
    memcpy(place(r, at), value, size);
    heap_touch(r->heap, at, size);
    return true;
}

static bool out_of_memory(RonReader *r, const Ron *ron) {
    return ron_fail(ron, r->error, "out of memory");
}

static bool allocate(RonReader *r, const Ron *ron, uint32_t type, uint64_t count, Ref *data) {
    *data = heap_allocate(r->heap, type, count);
    return *data || out_of_memory(r, ron);
}

static bool read_fresh(RonReader *r, const Ron *ron, const ReflectType *type, Ref at) {
    return ron_read_defaults(r, ron, type, at) && ron_read(r, ron, type, at);
}

static bool read_constant(RonReader *r, const Ron *ron, const ReflectType *type, int64_t *value) {
    NameList known = {0};
    for (uint32_t i = 0; i < 2 * type->constant_count; i++) {
        const ReflectConstant *constant = &type->constants[i % type->constant_count];
        bool is_exact = i < type->constant_count;
        *value = constant->value;
        if (is_exact ? text_is(ron->text, constant->name) : ron_is_named(ron, constant->name))
            return true;
        if (!is_exact) ARRAY_PUSH_IN(r->scratch, known, constant->name);
    }
    return ron_unknown(ron, type->name, known, r->error);
}

static bool read_integer(RonReader *r, const Ron *ron, const ReflectType *type, Ref at) {
    int64_t value = 0, most = (int64_t)(UINT64_MAX >> (64 - 8 * type->size + 1));
    bool is_signed = type->kind == REFLECT_INT;
    if (type->constant_count && ron->kind == RON_LIST) { // a mask
        RON_EACH (item, ron) {
            int64_t bits = 0;
            if (item->kind != RON_NAME) return ron_mismatch(item, "a constant's name", r->error);
            if (!read_constant(r, item, type, &bits)) return false;
            value |= bits;
        }
    } else if (type->constant_count && ron->kind == RON_NAME) {
        if (!read_constant(r, ron, type, &value)) return false;
    } else if (!is_signed && type->size == 8 && ron->kind == RON_INTEGER && !ron->is_negative) {
        value = (int64_t)ron->magnitude;
    } else if (!ron_get_integer(ron, is_signed ? -most - 1 : 0,
                                is_signed || type->size == 8 ? most : 2 * most + 1, &value,
                                r->error)) {
        return false;
    }
    memcpy(place(r, at), &value, type->size);
    return true;
}

static bool read_float(RonReader *r, const Ron *ron, uint32_t size, Ref at) {
    double value = 0;
    if (!ron_get_number(ron, &value, r->error)) return false;
    float single = size == 4 ? (float)value : 0;
    memcpy(place(r, at), size == 4 ? (void *)&single : &value, size);
    return true;
}

static bool read_bytes(RonReader *r, const Ron *ron, const ReflectType *type, Ref at) {
    Slice bytes = {0, (uint32_t)ron->text.size, (uint32_t)ron->text.size};
    uint32_t element = type->element ? type->element->number : HEAP_TYPE_BYTE;
    if (bytes.count && !allocate(r, ron, element, bytes.count, &bytes.data)) return false;
    memcpy(place(r, bytes.data), ron->text.data, bytes.count);
    return store(r, at, &bytes, type->size); // a String is the start of a Slice
}

static bool read_sequence(RonReader *r, const Ron *ron, const ReflectType *type, Ref at) {
    const ReflectType *element = type->element;
    if (ron->kind == RON_BYTES && type->kind == REFLECT_SLICE && element->kind == REFLECT_UINT &&
        element->size == 1)
        return read_bytes(r, ron, type, at);
    if (ron->kind != RON_LIST && ron->kind != RON_TUPLE)
        return ron_mismatch(ron, "a list", r->error);
    if (type->kind == REFLECT_ARRAY && ron->count > type->length)
        return ron_fail(ron, r->error, "this has %u values, and %s holds %u", ron->count,
                        type->name, type->length);
    if (type->kind == REFLECT_SLICE) {
        Slice slice = {0, ron->count, ron->count};
        if (!allocate(r, ron, element->number, ron->count, &slice.data)) return false;
        store(r, at, &slice, sizeof slice);
        at = slice.data;
    }
    RON_EACH (item, ron) {
        if (!(type->kind == REFLECT_SLICE ? read_fresh : ron_read)(r, item, element, at))
            return false;
        at += element->size;
    }
    return true;
}

static bool read_map(RonReader *r, const Ron *ron, const ReflectType *type, Ref at) {
    if (ron->kind != RON_MAP) return ron_mismatch(ron, "a map, as in {key: value}", r->error);
    const MapShape *shape = r->map_shape(type);
    Space space = heap_space(r->heap);
    Ref map = map_create(r->heap, shape, ron->count);
    if (!map) return out_of_memory(r, ron);
    store(r, at, &map, sizeof map);
    bool succeeded = true;
    for (const Ron *item = ron->first; item && succeeded; item = item->next) {
        Ref entry = map_add_entry(space, shape, map), key = entry + sizeof(MapEntry);
        succeeded = read_fresh(r, item->key, type->key, key) &&
                    read_fresh(r, item, type->element, entry + shape->value_offset);
        ValueFault fault = {0};
        value_hash(space, type->key, place(r, key), &fault);
        if (!value_faulted(fault)) continue;
        memset(place(r, key), 0, type->key->size);
        succeeded =
            ron_fail(item->key, r->error, "this cannot be a key, since it cannot be compared");
    }
    map_rehash(space, shape, map);
    return succeeded && (((const Map *)place(r, map))->count == ron->count ||
                         ron_fail(ron, r->error, "this map has the same key twice"));
}

static bool read_pointer(RonReader *r, const Ron *ron, const ReflectType *type, Ref at) {
    Ref target = *(const Ref *)place(r, at);
    if (target) return ron_read(r, ron, type->element, target);
    return allocate(r, ron, type->element->number, 1, &target) &&
           store(r, at, &target, sizeof target) && read_fresh(r, ron, type->element, target);
}

static bool read_interface(RonReader *r, const Ron *ron, const ReflectType *type, Ref at) {
    if (!r->find_type) return ron_fail(ron, r->error, "an interface cannot be read here");
    const ReflectType *held = r->find_type(r, ron, type);
    if (!held) return false;
    Interface value = {0, held->number};
    if (reflect_is_reference(held))
        return store(r, at, &value, sizeof value) && read_fresh(r, ron, held, at);
    return allocate(r, ron, held->number, 1, &value.data) && store(r, at, &value, sizeof value) &&
           read_fresh(r, ron, held, value.data);
}

static bool is_open(const ReflectField *field) {
    return !field->is_private && strcmp(field->name, "_") != 0;
}

static bool is_base(const ReflectField *field) {
    return field->embedded && field->type->kind == REFLECT_STRUCT;
}

// The struct's own fields hide those of the structs that it embeds. Adds its offset to `at`.
static const ReflectField *find_field(const ReflectType *type, Text name, Ref *at) {
    const ReflectField *found = NULL, *end = type->fields + type->field_count;
    for (const ReflectField *field = type->fields; field < end; field++)
        if (is_open(field) &&
            (found ? text_is(name, field->name) : ron_names_match(name, text_of(field->name))))
            found = field;
    if (found) *at += found->offset;
    for (const ReflectField *field = type->fields; field < end && !found; field++)
        if (is_base(field) && (found = find_field(field->type, name, at))) *at += field->offset;
    return found;
}

const char *ron_field_name(const ReflectField *field, Arena *arena) {
    char *name = arena_allocate(arena, 2 * strlen(field->name) + 1), *next = name;
    for (const char *at = field->name; *at; at++) {
        bool is_upper = *at >= 'A' && *at <= 'Z';
        if (is_upper && at > field->name && at[-1] >= 'a' && at[-1] <= 'z') *next++ = '_';
        *next++ = (char)(is_upper ? *at | 32 : *at);
    }
    return name;
}

static void list_fields(const ReflectType *type, Arena *arena, NameList *names) {
    for (const ReflectField *field = type->fields; field < type->fields + type->field_count;
         field++) {
        if (is_base(field))
            list_fields(field->type, arena, names);
        else if (is_open(field))
            ARRAY_PUSH_IN(arena, *names, ron_field_name(field, arena));
    }
}

static bool read_field(RonReader *r, const Ron *ron, const Ron *item, const ReflectType *type,
                       Ref at) {
    Ref start = at;
    const ReflectField *field = find_field(type, item->key->text, &at);
    if (!field) {
        NameList names = {0};
        list_fields(type, r->scratch, &names);
        return ron_unknown(item->key, text_format(r->scratch, "%s field", ron_type_name(type)),
                           names, r->error);
    }
    for (const Ron *earlier = ron->first; earlier != item; earlier = earlier->next)
        if (ron_names_match(earlier->key->text, item->key->text) &&
            find_field(type, earlier->key->text, &(Ref){start}) == field)
            return ron_fail(item->key, r->error, "%s is given twice", item->key->text.data);
    return ron_read(r, item, field->type, at);
}

static bool read_in_order(RonReader *r, const Ron *ron, const Ron **item, const ReflectType *type,
                          Ref at) {
    for (const ReflectField *field = type->fields;
         *item && field < type->fields + type->field_count; field++) {
        if (is_base(field) && field->type->size == 0) continue;
        if (!is_open(field)) continue;
        if (!ron_read(r, *item, field->type, at + field->offset) && !r->skips_faults) return false;
        *item = *item == ron ? NULL : (*item)->next;
    }
    return true;
}

static uint32_t count_open_fields(const ReflectType *type) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < type->field_count; i++)
        count += is_open(&type->fields[i]) && type->fields[i].type->size;
    return count;
}

static bool read_struct(RonReader *r, const Ron *ron, const ReflectType *type, Ref at) {
    const ReflectField *flag = ron_set_flag(type);
    if (flag) *(bool *)place(r, at + flag->offset) = true;
    bool is_own = ron->kind >= RON_NAME && ron->kind <= RON_STRUCT &&
                  (!ron->text.size || ron_is_named(ron, ron_type_name(type)) ||
                   ron_is_named(ron, type->name));
    if (!is_own && count_open_fields(type) != 1)
        return ron_mismatch(ron, text_format(r->scratch, "%s(...)", ron_type_name(type)), r->error);
    if (is_own && ron->kind == RON_STRUCT) {
        RON_EACH (item, ron)
            if (!read_field(r, ron, item, type, at) && !r->skips_faults) return false;
        return true;
    }
    const Ron *item = is_own ? ron->first : ron; // a struct of one field may be just that field
    return read_in_order(r, ron, &item, type, at) &&
           (!item || ron_fail(item, r->error, "too many values: %s has %u fields",
                              ron_type_name(type), count_open_fields(type)));
}

bool ron_read_plain(RonReader *r, const Ron *ron, const ReflectType *type, Ref at) {
    switch (type->kind) {
    case REFLECT_BOOL:
        *(bool *)place(r, at) = ron->magnitude != 0;
        return ron->kind == RON_BOOL || ron_mismatch(ron, "true or false", r->error);
    case REFLECT_INT:
    case REFLECT_UINT: return read_integer(r, ron, type, at);
    case REFLECT_FLOAT: return read_float(r, ron, type->size, at);
    case REFLECT_COMPLEX:
        if (ron->kind != RON_TUPLE || ron->count != 2)
            return ron_mismatch(ron, "(real, imaginary)", r->error);
        return read_float(r, ron->first, type->size / 2, at) &&
               read_float(r, ron->first->next, type->size / 2, at + type->size / 2);
    case REFLECT_STRING:
        if (ron->kind != RON_STRING && ron->kind != RON_BYTES)
            return ron_mismatch(ron, "a string in double quotes", r->error);
        return read_bytes(r, ron, type, at);
    case REFLECT_POINTER: return read_pointer(r, ron, type, at);
    case REFLECT_SLICE:
    case REFLECT_ARRAY: return read_sequence(r, ron, type, at);
    case REFLECT_MAP: return read_map(r, ron, type, at);
    case REFLECT_STRUCT: return read_struct(r, ron, type, at);
    case REFLECT_INTERFACE: return read_interface(r, ron, type, at);
    default: return ron_fail(ron, r->error, "a function cannot be given as data");
    }
}

// Speed(3) is the 3 of `type Speed float64`, and Path(1, 2) the (1, 2) of an array.
static const Ron *without_type_name(const Ron *ron, const ReflectType *type) {
    bool wraps = ron->kind == RON_TUPLE && ron->count == 1 && type->kind != REFLECT_STRUCT &&
                 type->kind != REFLECT_INTERFACE &&
                 (ron_is_named(ron, ron_type_name(type)) || ron_is_named(ron, type->name));
    return wraps ? ron->first : ron;
}

static bool is_constant_named_none(const ReflectType *type) {
    return reflect_constant_keyed(type, TEXT("None")) != NULL;
}

bool ron_read(RonReader *r, const Ron *ron, const ReflectType *type, Ref at) {
    if (r->depth == DEEPEST)
        return ron_fail(ron, r->error, "a %s never ends: it holds itself", type->name);
    const Ron *bare = without_type_name(ron, type),
              *value = is_constant_named_none(type) ? bare : ron_option(bare);
    if (!value) {
        memset(place(r, at), 0, type->size);
        return true;
    }
    r->depth++;
    bool succeeded = (r->read ? r->read : ron_read_plain)(r, value, type, at);
    r->depth--;
    return succeeded;
}

// A string's default needs no quotes, and nor does a colour's.
static bool read_default(RonReader *r, const ReflectField *field, Ref at) {
    Ron text = {RON_STRING, .text = text_of(field->initial)};
    bool is_text = field->type->kind == REFLECT_STRING || field->initial[0] == '#';
    const Ron *ron = is_text ? &text : ron_parse("", text.text, r->scratch, r->error);
    return ron && ron_read(r, ron, field->type, at);
}

bool ron_read_defaults(RonReader *r, const Ron *user, const ReflectType *type, Ref at) {
    if (type->kind == REFLECT_ARRAY && type->element->size &&
        (type->element->kind == REFLECT_STRUCT || type->element->kind == REFLECT_ARRAY))
        for (uint32_t i = 0; i < type->length; i++)
            if (!ron_read_defaults(r, user, type->element, at + i * type->element->size))
                return false;
    for (uint32_t i = 0; i < type->field_count; i++) {
        const ReflectField *field = &type->fields[i];
        if (field->type->size && !ron_read_defaults(r, user, field->type, at + field->offset))
            return false;
        if (!field->initial || read_default(r, field, at + field->offset)) continue;
        if (text_starts_with(text_of(r->error->cause), "the default of"))
            return ron_fail(user, r->error, "%s", r->error->cause);
        return ron_fail(user, r->error, "the default of %s.%s is wrong: %s", type->name,
                        field->name, r->error->cause);
    }
    return true;
}
