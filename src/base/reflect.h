// The one description of a type. The engine's C types and a script's types are both described
// this way, and share one layout, which is the same on every target: little-endian, fields in
// order at their natural alignment, and references as 32-bit offsets from a base address.
#pragma once

#include "base/text.h"

// An offset from the base of a Space. It may point inside an object. 0 is nil.
typedef uint32_t Ref;

// Every value that refers to memory starts with its Ref. Pointers, maps and functions are one Ref.
typedef struct String {
    Ref data;
    uint32_t size;
} String;

typedef struct Slice {
    Ref data;
    uint32_t count, capacity;
} Slice;

// `type` indexes Space.types, and is 0 for nil. If that type is a pointer, map or function,
// `data` is the value itself; otherwise it points at the value, which never changes.
typedef struct Interface {
    Ref data;
    uint32_t type;
} Interface;

typedef enum ReflectKind {
    REFLECT_BOOL,
    REFLECT_INT,     // signed; 1, 2, 4 or 8 bytes
    REFLECT_UINT,    // likewise, unsigned
    REFLECT_FLOAT,   // 4 or 8 bytes
    REFLECT_COMPLEX, // two floats
    REFLECT_STRING,
    REFLECT_POINTER,
    REFLECT_SLICE,
    REFLECT_ARRAY,
    REFLECT_MAP,
    REFLECT_STRUCT,
    REFLECT_INTERFACE,
    REFLECT_FUNCTION,
} ReflectKind;

typedef struct ReflectType ReflectType;
typedef struct JsonWriter JsonWriter; // base/json.h

// Writes a value whose JSON does not follow from its type.
typedef void JsonHook(JsonWriter *writer, const void *value);

typedef struct ReflectField {
    const char *name; // as a script spells it
    const ReflectType *type;
    uint32_t offset;
    bool embedded;
    bool is_private;     // unexported by a library package, so no data file may give it
    const char *initial; // a script's `default:"..."` tag, or NULL
    // The rest is optional, and given only by the engine's own types.
    const char *doc;
    const void *fallback;  // the value that an omitted field stands for
    const char *key;       // in JSON; "pose.pos" nests, "" is the struct itself, NULL omits
    const char *json_then; // constant members that follow it, for a protocol that needs them
    JsonHook *write_json;
} ReflectField;

// A named value of an integer type.
typedef struct ReflectConstant {
    const char *name, *key, *doc; // in a script; in JSON
    int64_t value;
} ReflectConstant;

// One of the closed set of types that an interface may hold.
typedef struct ReflectVariant {
    const ReflectType *type;
    const char *key; // in JSON the value is {key: value}; "Light.Point" nests
} ReflectVariant;

struct ReflectType {
    ReflectKind kind;
    const char *name; // as Go's %T prints it: "scene.Draw", "[]int"
    uint32_t size, alignment;
    const ReflectType *element; // of a pointer, slice or array; the values of a map
    const ReflectType *key;     // of a map
    uint32_t length;            // of an array
    const ReflectField *fields; // of a struct
    uint32_t field_count;
    // Only for the types of a heap.
    uint32_t number;          // its index in Space.types
    const ReflectType *slice; // []T, if the heap has that type
    bool has_references;
    // The rest is optional, and given only by the engine's own types.
    const char *doc;
    const ReflectConstant *constants;
    const ReflectVariant *variants;
    uint32_t constant_count, variant_count;
    // Fills in what a value leaves unsaid, once its fields have been. `fallback` may be NULL.
    // Without this hook, a field that is all zero bytes takes its fallback.
    void (*settle)(void *value, const void *fallback);
    JsonHook *write_json;
};

// Where values live: the simulation heap, or a Scene copied out of it.
typedef struct Space {
    uint8_t *base;
    const ReflectType *const *types;
} Space;

static inline void *space_at(Space space, Ref ref) { return space.base + ref; }

static inline Text space_text(Space space, String string) {
    return (Text){space_at(space, string.data), string.size};
}

// Whether a value of this type is one Ref, which an Interface holds directly.
static inline bool reflect_is_reference(const ReflectType *type) {
    return type->kind == REFLECT_POINTER || type->kind == REFLECT_MAP ||
           type->kind == REFLECT_FUNCTION;
}

// The constant with this value, or with this JSON key; NULL if there is none.
const ReflectConstant *reflect_constant_of(const ReflectType *type, int64_t value);
const ReflectConstant *reflect_constant_keyed(const ReflectType *type, Text key);
// Reads a value of an integer type, extended to 64 bits.
int64_t reflect_read_integer(const ReflectType *type, const void *value);
// Whether two types have the same kinds, field names and offsets all the way down.
bool reflect_same_layout(const ReflectType *a, const ReflectType *b);
