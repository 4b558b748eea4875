// Turns a project into something that a player can run.
#pragma once

#include "ship/targets.h"
#include "sim/game.h"

typedef struct ShipOrder {
    Project project; // a folder
    const Target *target;
    const char *out;  // the folder to write in
    const char *key;  // of the pack; NULL for the built-in one
    const char *id;   // optional: like org.example.game
    uint64_t release; // its number, which Android needs to rise
    bool has_bridge;
    bool is_native; // its scripts are compiled to machine code
    bool is_whole;  // a page has all of the engine, and not only what its game uses
} ShipOrder;

typedef struct Shipped {
    const char *path; // of the program, the page or the package
    const char *id;   // as the system knows it
    size_t size;      // of all that was written
} Shipped;

// Whether Android and Apple would take it as an application's.
bool ship_is_id(const char *id);
// Adds warnings to `errors` as well as errors.
bool ship(const ShipOrder *order, Arena *arena, Shipped *shipped, ErrorList *errors);
