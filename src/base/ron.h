// RON, the notation of prefabs, scenes and settings: a tree that remembers where each value was
// written, a parser for the whole grammar, and a writer.
#pragma once

#include "base/file_system.h"

enum { RON_MOST_BYTES = 16 << 20, RON_MOST_VALUES = 1 << 20, RON_MOST_DEPTH = 128 };

typedef enum RonKind {
    RON_BOOL,
    RON_INTEGER, // also b'x'
    RON_FLOAT,   // also an integer of more than 64 bits
    RON_CHAR,
    RON_STRING,
    RON_BYTES,
    RON_NAME,   // None, Left
    RON_TUPLE,  // (), (1, 2), Some(1)
    RON_STRUCT, // (x: 1), Point(x: 1)
    RON_LIST,
    RON_MAP,
} RonKind;

typedef struct RonFile {
    const char *name; // as errors print it
    Text text;        // UTF-8, with LF line ends
} RonFile;

typedef struct Ron {
    RonKind kind;
    uint32_t count;      // of its items
    const RonFile *file; // NULL if it was not parsed
    uint32_t start, end; // its first byte in the file's text, and the one after its last
    Text text;           // a string's contents, or the name before a bracket; followed by a NUL
    uint64_t magnitude;  // of an integer, char or bool
    bool is_negative;
    bool is_single;  // a float that is written with the digits of a float32
    double number;   // of an integer or float
    struct Ron *key; // of a struct's item, a RON_NAME, or of a map's
    struct Ron *first, *next;
} Ron;

#define RON_EACH(item, ron) for (const Ron *item = (ron)->first; item; item = item->next)

// Reads a document in any encoding that encoding_decode knows. The tree lives in `arena`, and
// refers to `name` and `contents`.
const Ron *ron_parse(const char *name, Text contents, Arena *arena, Error *error);
// Reads and parses a file. Errors put `folder` before its path.
const Ron *ron_load(FileSystem files, const char *folder, const char *path, Arena *arena,
                    Error *error);
// Appends a value, on one line where that is short, and otherwise with an item on each line.
void ron_write(const Ron *ron, Buffer *out);
void ron_write_string(Text text, Buffer *out);

// Sets an error at a value. Returns false.
bool ron_fail(const Ron *at, Error *error, const char *format, ...) PRINTF_LIKE(3, 4);
// "expected `wanted`, found a list". Returns false.
bool ron_mismatch(const Ron *found, const char *wanted, Error *error);
// Reports a name that is none of `known`, with the nearest, or else the choices. Returns false.
bool ron_unknown(const Ron *name, const char *noun, NameList known, Error *error);

// Names match whatever their letter case and underscores: fov_y is FovY.
bool ron_names_match(Text a, Text b);
bool ron_is_named(const Ron *ron, const char *name);
// The x of Some(x), NULL for None or NULL, and otherwise the value itself.
const Ron *ron_option(const Ron *ron);
// A struct's field, through ron_option; NULL if it has none, or `ron` is NULL.
const Ron *ron_field(const Ron *ron, const char *name);
// Holds a value to being a struct with only these fields, each once. The list ends with NULL.
bool ron_check_fields(const Ron *ron, const char *const *names, Error *error);
// These leave the result alone if `ron` is NULL.
bool ron_get_text(const Ron *ron, const char **text, Error *error);
bool ron_get_number(const Ron *ron, double *number, Error *error);
bool ron_get_integer(const Ron *ron, int64_t least, int64_t most, int64_t *integer, Error *error);
// Refuses a document whose `version` is later than `newest`.
bool ron_check_version(const Ron *document, int newest, Error *error);
