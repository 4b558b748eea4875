// Macros that describe a C type once. A list of fields or constants yields the C declaration in a
// header, and in one C file the ReflectType, which for a type T is always named reflect_T.
//
//   #define POINT_FIELDS(F, S) F(S, double, x, "X", "x", "X is the distance to the right.")
//   DECLARE_STRUCT(Point, POINT_FIELDS);
//   DESCRIBE_STRUCT(Point, POINT_FIELDS, "shape.Point", "A Point is a place.");
//
// A field is (S, C type, C member, script name, JSON key, doc, other ReflectField members...).
// A constant is (C name, value, script name, JSON key, doc). A variant is (C constant, C type, JSON
// key).
#pragma once

#include "base/reflect.h"

extern const ReflectType reflect_Bool, reflect_double, reflect_int64_t, reflect_uint8_t,
    reflect_uint16_t, reflect_uint32_t, reflect_uint64_t, reflect_String;
typedef bool Bool; // `bool` is a macro, so it cannot be pasted into a name

#define DECLARE_MEMBER(S, Type, member, ...) Type member;
#define DECLARE_STRUCT(S, FIELDS) \
    typedef struct S {            \
        FIELDS(DECLARE_MEMBER, S) \
    } S;                          \
    extern const ReflectType reflect_##S

#define DECLARE_CONSTANT(constant, number, ...) constant = (number),
#define DECLARE_ENUM(E, CONSTANTS)        \
    enum { CONSTANTS(DECLARE_CONSTANT) }; \
    DECLARE_TYPE(E, uint8_t)

#define DECLARE_TYPE(T, Underlying) \
    typedef Underlying T;           \
    extern const ReflectType reflect_##T

// The arguments after the name are other ReflectType members.
#define DESCRIBE_TYPE(T, type_kind, script_name, ...)          \
    const ReflectType reflect_##T = {.kind = type_kind,        \
                                     .name = script_name,      \
                                     .size = sizeof(T),        \
                                     .alignment = _Alignof(T), \
                                     __VA_ARGS__}

// Put before a sentence. A page is smaller without them, and its player reads none.
#ifdef PAWL_NO_DOCS
#define DESCRIBE_DOC 1 ? "":
#else
#define DESCRIBE_DOC
#endif

#define DESCRIBE_MEMBER(S, Type, member, script_name, json_key, ...) \
    {.name = script_name,                                            \
     .type = &reflect_##Type,                                        \
     .offset = offsetof(S, member),                                  \
     .key = json_key,                                                \
     .doc = DESCRIBE_DOC __VA_ARGS__},
#define DESCRIBE_STRUCT(S, FIELDS, script_name, ...)                          \
    static const ReflectField fields_of_##S[] = {FIELDS(DESCRIBE_MEMBER, S)}; \
    DESCRIBE_TYPE(S, REFLECT_STRUCT, script_name, .fields = fields_of_##S,    \
                  .field_count = COUNT_OF(fields_of_##S), .doc = __VA_ARGS__)

#define DESCRIBE_CONSTANT(constant, number, script_name, json_key, sentence) \
    {script_name, json_key, DESCRIBE_DOC sentence, constant},
#define DESCRIBE_ENUM(E, CONSTANTS, script_name, sentence)                            \
    static const ReflectConstant constants_of_##E[] = {CONSTANTS(DESCRIBE_CONSTANT)}; \
    DESCRIBE_TYPE(E, REFLECT_UINT, script_name, .constants = constants_of_##E,        \
                  .constant_count = COUNT_OF(constants_of_##E), .doc = sentence)

#define DESCRIBE_VARIANT(constant, S, json_key) {&reflect_##S, json_key},
#define DESCRIBE_INTERFACE(I, VARIANTS, script_name, sentence)                    \
    static const ReflectVariant variants_of_##I[] = {VARIANTS(DESCRIBE_VARIANT)}; \
    DESCRIBE_TYPE(I, REFLECT_INTERFACE, script_name, .variants = variants_of_##I, \
                  .variant_count = COUNT_OF(variants_of_##I), .doc = sentence)
