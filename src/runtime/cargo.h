// Cargo: all that a runtime needs to be one game. It is a pack, its key and the game's name, and
// is read from its end, so it may follow a program in one file. docs/shipping.md has the layout.
#pragma once

#include "assets/pack/pack.h"

#define CARGO_FILE "game.pawl" // where it is not inside the program

enum { CARGO_VERSION = 1 };

typedef struct Cargo {
    Text pack;
    const char *key;  // NULL for the built-in one
    const char *id;   // names the folder of its saves
    const char *name; // the title, if pawl.ron has none
} Cargo;

void cargo_append(const Cargo *cargo, Buffer *out);
bool cargo_is_in(Text file);
// The result refers to `file` and `arena`.
bool cargo_read(Text file, Arena *arena, Cargo *cargo, Error *error);
