// One game on its way out: what ship.c gathers, for the file of its target to put in a form.
#pragma once

#include "platform/files.h"
#include "ship/ship.h"

typedef ARRAY(EmbeddedFile) FileList;

typedef struct Shipment {
    const ShipOrder *order;
    Arena *arena;
    Game *game;
    Translation *translation; // of its scripts, if they are to be native
    Settings settings;
    NameList paths; // of the files that are shipped
    const char *name, *title;
    const char *runtime; // its folder
    const char *work;    // an empty folder, which is removed afterwards
    NameList plugins;    // the C files to link
    Text cargo, program;
    Text player;     // the canvas player, if it is a movie for the web
    Text icon;       // the project's icon.png, or empty
    bool is_trimmed; // to what this game uses
    Shipped *shipped;
} Shipment;

// Each writes into `order->out`, and replaces nothing but an earlier build.
bool ship_program(Shipment *shipment, Error *error);
bool ship_bundle(Shipment *shipment, Error *error); // a macOS .app
bool ship_page(Shipment *shipment, Error *error);
bool ship_package(Shipment *shipment, Error *error);

// web.c: whether a file is one of those that ship_page writes.
bool shipment_is_of_page(const char *path);

// link.c: sets `program` to the runtime's, with the game's C and native code if it has any.
bool shipment_link(Shipment *shipment, Error *error);

// trim.c: adds the words that link a page without what its game does not use.
bool shipment_trim(Shipment *shipment, NameList *words, Error *error);
// Adds the one that puts the stand-in of runtime/web/without.c in place of a name.
void shipment_leave_out(Shipment *shipment, NameList *words, const char *name);

// shipment.c
// Writes a file, and any folders above it.
bool shipment_write(const char *path, Text contents, Error *error);
// Runs a tool, whose standard output is dropped.
bool shipment_run(const char *const *words, Error *error);
// Fails, for a file that is there and is not an earlier build.
bool shipment_refuse(const char *path, Error *error);
// Whether a file is a program, a page's data or a package that holds cargo.
bool shipment_is_build(const char *path);
// Fills in each {{name}} of a file in templates/. `pairs` are names and values, ended by NULL.
Text shipment_fill(Arena *arena, const char *template, const char *const *pairs);
// Text as it must be in an element or an attribute of HTML or XML.
const char *shipment_escape(Arena *arena, const char *text);
