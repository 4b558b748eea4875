// The named parts that a Hasher divides a state into.
#pragma once

#include "sim/state/path.h"

typedef enum Root { ROOT_GAME, ROOT_INSTANCE, ROOT_SHARED } Root;

typedef struct Part {
    const char *name;
    Root root;
    Place place;              // `at` is from the root; `type` is NULL if this game has no such part
    size_t end;               // in the stream
    const struct Plan *plain; // its plan, if that only copies
    bool is_engines;          // a variable of a pawl/ package
} Part;

typedef ARRAY(Part) PartList;

// Fills an empty list, and returns how many at its start are brief.
uint32_t state_choose_parts(Arena *arena, State state, PartList *parts);
Part state_find_part(State state, const char *name);

// In order of name; NULL if it has none.
const ReflectField *state_sorted_fields(Arena *arena, const ReflectType *type);
// The engine's structs gain fields from one release to the next, but for its vectors and colours.
bool state_is_open(const ReflectType *type);
