// Equality and hashing by reflection.
#include "base/value.h"

typedef struct Walk {
    Space space;
    ValueFault *fault;
    int depth;
} Walk;

static bool is_blank(const ReflectField *field) { return field->name[0] == '_' && !field->name[1]; }

bool value_is_comparable(const ReflectType *type) {
    if (type->kind == REFLECT_ARRAY) return value_is_comparable(type->element);
    for (uint32_t i = 0; i < type->field_count; i++)
        if (!value_is_comparable(type->fields[i].type)) return false;
    return type->kind != REFLECT_SLICE && type->kind != REFLECT_MAP &&
           type->kind != REFLECT_FUNCTION;
}

static double float_at(const uint8_t *value, uint32_t size) {
    float single;
    double real;
    memcpy(size == 4 ? (void *)&single : (void *)&real, value, size == 4 ? 4 : 8);
    return size == 4 ? single : real;
}

// The type of what an interface holds, or NULL if there is no going further.
static const ReflectType *enter(Walk walk, const Interface *value) {
    const ReflectType *type = walk.space.types[value->type];
    if (!value_is_comparable(type))
        walk.fault->incomparable = type;
    else if (walk.depth > VALUE_DEEPEST || ++walk.fault->boxes > VALUE_MOST_BOXES)
        walk.fault->too_deep = true;
    return value_faulted(*walk.fault) ? NULL : type;
}

static bool equal(Walk walk, const ReflectType *type, const uint8_t *a, const uint8_t *b) {
    uint32_t half = type->size / 2;
    walk.depth++;
    switch (type->kind) {
    case REFLECT_FLOAT: return float_at(a, type->size) == float_at(b, type->size);
    case REFLECT_COMPLEX:
        return float_at(a, half) == float_at(b, half) &&
               float_at(a + half, half) == float_at(b + half, half);
    case REFLECT_STRING:
        walk.fault->bytes += MIN(((const String *)a)->size, ((const String *)b)->size);
        return text_equal(space_text(walk.space, *(const String *)a),
                          space_text(walk.space, *(const String *)b));
    case REFLECT_ARRAY:
        for (uint32_t at = 0; at < type->size; at += type->element->size)
            if (!equal(walk, type->element, a + at, b + at)) return false;
        return true;
    case REFLECT_STRUCT:
        for (const ReflectField *field = type->fields;
             (size_t)(field - type->fields) < type->field_count; field++)
            if (!is_blank(field) && !equal(walk, field->type, a + field->offset, b + field->offset))
                return false;
        return true;
    case REFLECT_INTERFACE: {
        const Interface *left = (const Interface *)a, *right = (const Interface *)b;
        if (left->type != right->type || left->type == 0) return left->type == right->type;
        const ReflectType *held = enter(walk, left);
        return held && equal(walk, held, value_in_interface(walk.space, left),
                             value_in_interface(walk.space, right));
    }
    default: return memcmp(a, b, type->size) == 0;
    }
}

static uint64_t hash_float(Walk walk, double real) {
    walk.fault->has_nan |= real != real;
    real += 0.0; // -0 equals 0
    return hash_bytes(&real, sizeof real);
}

static uint64_t hash(Walk walk, const ReflectType *type, const uint8_t *value) {
    uint64_t sum = 0;
    uint32_t half = type->size / 2;
    walk.depth++;
    switch (type->kind) {
    case REFLECT_FLOAT: return hash_float(walk, float_at(value, type->size));
    case REFLECT_COMPLEX:
        return hash_float(walk, float_at(value, half)) * 3 +
               hash_float(walk, float_at(value + half, half));
    case REFLECT_STRING: {
        Text text = space_text(walk.space, *(const String *)value);
        walk.fault->bytes += text.size;
        return hash_bytes(text.data, text.size);
    }
    case REFLECT_ARRAY:
        for (uint32_t at = 0; at < type->size; at += type->element->size)
            sum = hash_mix(sum) + hash(walk, type->element, value + at);
        return sum;
    case REFLECT_STRUCT:
        for (uint32_t i = 0; i < type->field_count; i++) {
            const ReflectField *field = &type->fields[i];
            if (!is_blank(field))
                sum = hash_mix(sum) + hash(walk, field->type, value + field->offset);
        }
        return sum;
    case REFLECT_INTERFACE: {
        const Interface *box = (const Interface *)value;
        const ReflectType *held = box->type ? enter(walk, box) : NULL;
        return held ? box->type + hash(walk, held, value_in_interface(walk.space, box)) : 0;
    }
    default: return hash_bytes(value, type->size);
    }
}

bool value_equal(Space space, const ReflectType *type, const void *a, const void *b,
                 ValueFault *fault) {
    return equal((Walk){space, fault}, type, a, b);
}

uint64_t value_hash(Space space, const ReflectType *type, const void *value, ValueFault *fault) {
    return hash((Walk){space, fault}, type, value);
}

bool value_is_plain(const ReflectType *type) {
    if (type->kind == REFLECT_ARRAY) return value_is_plain(type->element);
    if (type->kind != REFLECT_STRUCT)
        return type->kind <= REFLECT_UINT || type->kind == REFLECT_POINTER;
    uint32_t size = 0;
    for (uint32_t i = 0; i < type->field_count; i++) {
        if (is_blank(&type->fields[i]) || !value_is_plain(type->fields[i].type)) return false;
        size += type->fields[i].type->size;
    }
    return size == type->size; // no padding
}
