// JSON: a writer that follows a type's description, and a strict reader that fills an arena.
#pragma once

#include "base/error.h"
#include "base/reflect.h"

// Start with `JsonWriter writer = {.out = &buffer}`. It puts in the commas, and no whitespace.
struct JsonWriter {
    Buffer *out;
    Space space;           // where the references in reflected values lead
    bool single_precision; // floats get the shortest digits that identify a float32
    bool needs_comma;
};

// `bracket` is '{' or '[', then '}' or ']'.
void json_open(JsonWriter *writer, char bracket);
void json_close(JsonWriter *writer, char bracket);
// Starts a member and returns `writer`, for `json_bool(json_key(writer, "ok"), true)`. The key is
// written as it is.
JsonWriter *json_key(JsonWriter *writer, const char *key);
// The same for a key that may need escapes.
JsonWriter *json_text_key(JsonWriter *writer, Text key);
// Starts a value that the caller appends to the returned Buffer.
Buffer *json_begin_value(JsonWriter *writer);
// Text that is already JSON: a value, or whole members.
void json_raw(JsonWriter *writer, Text json);
// Bytes that are not UTF-8 become U+FFFD.
void json_string(JsonWriter *writer, Text text);
void json_bool(JsonWriter *writer, bool value);
void json_integer(JsonWriter *writer, int64_t value);
// NaN and the infinities become null.
void json_number(JsonWriter *writer, double value);
// Writes a value by the keys, constants, variants and hooks of its type. The value must have no
// cycles. Maps and functions become null.
void json_value(JsonWriter *writer, const ReflectType *type, const void *value);
// Writes a struct's fields as members of the object that is open.
void json_fields(JsonWriter *writer, const ReflectType *type, const void *value);

enum { JSON_MOST_DEPTH = 64 };

typedef enum JsonKind {
    JSON_NULL,
    JSON_BOOL,
    JSON_NUMBER,
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT,
} JsonKind;

typedef struct Json {
    JsonKind kind;
    double number;             // 0 or 1 for a bool
    Text text;                 // a string's contents, followed by a NUL, or a number's spelling
    Text key;                  // of an object's member
    struct Json *first, *next; // an array's or object's children, in order
} Json;

// Reads one value. The result refers to `text` and `arena`. An error's cause gives the byte.
const Json *json_parse(Text text, Arena *arena, Error *error);
// Writes what was read, with its numbers spelled as they were.
void json_copy(JsonWriter *writer, const Json *json);
// The last member with this key; NULL if there is none.
const Json *json_member(const Json *object, const char *key);
// Whether it is a number written as plain digits, which fits.
bool json_whole_number(const Json *json, uint64_t *value);
