// Controls for any value, made from its type's description alone.
#pragma once

#include "editor/editor.h"

typedef struct Inspection {
    Editor *editor;
    Space space;
    Vm *vm;           // NULL if the value is only to be looked at
    Entity entity;    // whose part it is, if it is one
    const char *tag;  // what the controls' tags start with
    const char *path; // of the value in the running game's state
    Route route;
} Inspection;

// A row for each field, or one row for a value that has none.
void fields_show(Inspection *self, Place place);
// Opens a row, with its name. Add its controls, and close it.
void fields_open_row(Widgets *widgets, const char *label);
// A heading that folds what is under it. Returns whether that is shown, and leaves its row open.
bool fields_open_heading(Editor *editor, const char *tag, const char *title);
// A swatch that opens a picker, and the colour's name.
bool fields_color(Widgets *widgets, const char *tag, Color *color, bool has_intensity);
// A button that lists the files under assets/ with these endings, each followed by a space.
bool fields_file(Editor *editor, const char *tag, const char *endings, Text *name);
// A menu of the world's entities, under a control that has been added.
Entity fields_entity_menu(Editor *editor, const char *tag, bool offers_none);

typedef struct EntityLook {
    const char *label, *icon;
    Color color;
    bool is_named;
} EntityLook;

EntityLook entity_look(Editor *editor, Entity entity);
bool file_has_ending(const char *path, const char *endings);

#define ENDINGS_MESH ".gltf .glb .vox .qb .grd "
#define ENDINGS_IMAGE ".png .jpg .jpeg "
#define ENDINGS_SOUND ".wav .ogg .flac .mp3 "
