// Between RON and the values of a heap, by their types' descriptions alone. docs/ron.md gives the
// form of each kind of type.
#pragma once

#include "base/map.h"
#include "base/ron.h"

typedef struct RonReader RonReader;

struct RonReader {
    Heap *heap;
    Arena *scratch;
    Error *error;
    // Optional: is given every value first, to read further forms. It calls ron_read_plain for the
    // rest.
    bool (*read)(RonReader *reader, const Ron *ron, const ReflectType *type, Ref at);
    // Optional: the type that a value's name stands for, to be held by `interface`; or NULL, with
    // the error set.
    const ReflectType *(*find_type)(RonReader *reader, const Ron *name,
                                    const ReflectType *interface);
    const MapShape *(*map_shape)(const ReflectType *type); // if there are maps
    void *context;
    bool skips_faults; // a field that cannot be read is left as it is
    uint32_t depth;
};

// Gives a zero value the defaults of its fields. `user` is where their faults are reported.
bool ron_read_defaults(RonReader *reader, const Ron *user, const ReflectType *type, Ref at);
// Reads over the value at `at`, which must be reachable: fields that are left out keep what they
// had.
bool ron_read(RonReader *reader, const Ron *ron, const ReflectType *type, Ref at);
bool ron_read_plain(RonReader *reader, const Ron *ron, const ReflectType *type, Ref at);

// A tree that reads back as the value. Fails for a function, or a value that contains itself.
const Ron *ron_from_value(Space space, const ReflectType *type, const void *value, Arena *arena,
                          Error *error);

// A type's name without its package.
const char *ron_type_name(const ReflectType *type);
// A field as RON spells it: FovY is fov_y.
const char *ron_field_name(const ReflectField *field, Arena *arena);
// The engine's structs whose zero value means "omitted" end with a private bool named `set`. This
// is that field, or NULL.
const ReflectField *ron_set_flag(const ReflectType *type);
