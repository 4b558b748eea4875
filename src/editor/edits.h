// What can be done to a scene file. An Edit is one step of its history: begin it, make changes, and
// end it. Entities are those of the stage, which must show the file as it is when the Edit begins.
#pragma once

#include "editor/document.h"
#include "editor/rewrite.h"
#include "editor/spelling.h"

enum { ROUTE_MOST_TURNS = 12 };

typedef ARRAY(Entity) EntityList;

// The way from a component or a relation down to one of its values.
typedef struct Route {
    const ReflectType *part;
    Entity target; // of a relation
    struct RouteTurn {
        const ReflectField *field; // NULL for an item of a list or a map, and for the part itself
        uint32_t index;
        Place place;
    } turns[ROUTE_MOST_TURNS]; // the first is the part; an embedded struct takes none
    uint32_t count;
} Route;

typedef struct Edit {
    const Stage *stage;
    Document *document;
    // Its marks are where each node's entry starts, and then each entry that has been made.
    Rewrite text;
} Edit;

void edit_begin(Edit *self, const Stage *stage, Document *document);
// Changes the Document, unless anything failed. `made` gets where the new entries start.
bool edit_end(Edit *self, const char *label, EntityList *made, Error *error);

// Writes the value that the stage's heap now holds at the end of a route.
void edit_write_value(Edit *self, Entity entity, const Route *route);
// Removes what the file says there, so that what is inherited or the default shows.
void edit_revert_value(Edit *self, Entity entity, const Route *route);
// Writes the parts of the Transform that differ from the stage's.
void edit_set_transform(Edit *self, Entity entity, WorldTransform transform);
// "name", "tag" or "script". Empty text removes it.
void edit_set_text(Edit *self, Entity entity, const char *field, Text text);
// A component, or with a target a relation.
void edit_add_part(Edit *self, Entity entity, const ReflectType *type, Entity target);
void edit_remove_part(Edit *self, Entity entity, const ReflectType *type, Entity target);
// Drops all that the file says of an imported entity, but for an instance's name and Transform.
void edit_revert_entity(Edit *self, Entity entity);

// `fields` are those of the new entry besides its name, which is made unique among the scene's.
void edit_create(Edit *self, Entity parent, const char *name, const char *fields);
// These pass over an entity that has an ancestor in the list.
void edit_duplicate(Edit *self, EntityList entities);
void edit_delete(Edit *self, EntityList entities);
// They keep their places in the world. They go before the sibling `before`, or last if that is 0.
void edit_reparent(Edit *self, EntityList entities, Entity parent, Entity before);

// Whether the file itself gives a value on this route, over one that the entity imports.
bool edit_is_override(const Stage *stage, Entity entity, const Route *route);
// Whether an entity comes from another file, wholly or as an instance of it.
bool edit_is_imported(const Stage *stage, Entity entity);
// The Transform that gives a pose in the world, under a parent that has this one.
WorldTransform transform_within(WorldGlobal parent, WorldGlobal pose);
