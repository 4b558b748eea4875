// Paths into a game's state, such as `Pos.Z`, `Paddles[0].Speed` or `Items["key"]`. The first name
// is a field of the Game or a package variable. Pointers and interfaces on the way are followed.
#pragma once

#include "script/vm/vm.h"

enum { PATH_MOST_BYTES = 1024 };

// A value in the heap.
typedef struct Place {
    const ReflectType *type;
    Ref at;
    bool is_boxed; // inside an interface's value, which never changes
} Place;

// All of a game's state is reachable from these.
typedef struct State {
    const Vm *vm;
    Place game;
} State;

typedef struct Sim Sim;
State state_of(const Sim *sim);

// The records that hold the variables of package main, and of the rest.
Place state_variables(const Vm *vm, bool is_shared);
// Whether a field of the shared record belongs to the project, the engine or the random generator.
// The rest are the library's own tables.
bool state_owns_variable(const Vm *vm, const char *name);

// A field by name, promoted ones included. `type` is NULL if there is none.
Place state_field(Place owner, Text name);
// What a whole name means: a field of the Game, or else a package variable, as in `Best` or
// `input.Rebound`. `type` is NULL if there is none.
Place state_root(State state, Text name);
// Follows pointers and interfaces to a value that is neither, or to a nil one.
Place state_follow(const Vm *vm, Place place);
// The empty path is the Game. With `adds_keys`, a last name that a map lacks is added to it.
bool state_find(State state, Text path, bool adds_keys, Place *place, Error *error);
// The value of a map's key that is spelled as text: a string, an integer or a bool. With `adds`,
// the heap must be paused.
bool state_entry(const Vm *vm, Place map, Text key, bool adds, Place *value, Error *error);

// Reads an integer in decimal into `size` bytes; false if it is not one or does not fit.
bool state_parse_integer(const ReflectType *type, Text text, void *value);
// The heap must be paused.
bool state_new_string(const Vm *vm, Text text, String *string, Error *error);
bool state_out_of_memory(Error *error);
