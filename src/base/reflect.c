// The descriptions of the basic types, and questions about any description.
#include "base/describe.h"

DESCRIBE_TYPE(Bool, REFLECT_BOOL, "bool");
DESCRIBE_TYPE(double, REFLECT_FLOAT, "float64");
DESCRIBE_TYPE(int64_t, REFLECT_INT, "int");
DESCRIBE_TYPE(uint8_t, REFLECT_UINT, "uint8");
DESCRIBE_TYPE(uint16_t, REFLECT_UINT, "uint16");
DESCRIBE_TYPE(uint32_t, REFLECT_UINT, "uint32");
DESCRIBE_TYPE(uint64_t, REFLECT_UINT, "uint64");
DESCRIBE_TYPE(String, REFLECT_STRING, "string");

const ReflectConstant *reflect_constant_of(const ReflectType *type, int64_t value) {
    for (uint32_t i = 0; i < type->constant_count; i++)
        if (type->constants[i].value == value) return &type->constants[i];
    return NULL;
}

const ReflectConstant *reflect_constant_keyed(const ReflectType *type, Text key) {
    for (uint32_t i = 0; i < type->constant_count; i++)
        if (text_is(key, type->constants[i].key)) return &type->constants[i];
    return NULL;
}

int64_t reflect_read_integer(const ReflectType *type, const void *value) {
    uint64_t bits = 0;
    // Of a fixed size, the copy is one load. A capture reads every enum of a Scene this way.
    if (type->size == 8)
        memcpy(&bits, value, 8);
    else
        memcpy(&bits, value, type->size);
    uint64_t sign = type->kind == REFLECT_INT ? (uint64_t)1 << (type->size * 8 - 1) : 0;
    return (int64_t)((bits ^ sign) - sign);
}

bool reflect_same_layout(const ReflectType *a, const ReflectType *b) {
    if (a->kind != b->kind || a->size != b->size) return false;
    if (a->kind == REFLECT_ARRAY) return reflect_same_layout(a->element, b->element);
    // What a reference leads to may lead back here, so only its outline is compared.
    if (a->kind == REFLECT_POINTER || a->kind == REFLECT_SLICE)
        return a->element->kind == b->element->kind && a->element->size == b->element->size;
    if (a->kind != REFLECT_STRUCT) return true;
    if (a->field_count != b->field_count) return false;
    for (uint32_t i = 0; i < a->field_count; i++) {
        const ReflectField *left = &a->fields[i], *right = &b->fields[i];
        if (left->offset != right->offset || strcmp(left->name, right->name) != 0 ||
            !reflect_same_layout(left->type, right->type))
            return false;
    }
    return true;
}
