// The stage: the scene being edited, spawned into a world of its own. It has the game's types, and
// none of the game's Init, Step, View or scripts ever runs in it.
#pragma once

#include "sim/data/prefabs.h"
#include "sim/sim.h"
#include "world/state.h"

enum { STAGE_MOST_PROBLEMS = 50 };

// Start with `assets` set and the rest zero.
typedef struct Stage {
    Assets *assets;
    Game *game; // NULL while the code does not compile
    Sim *sim;
    Capturer *capturer;
    Buffer empty;         // a snapshot of the heap with nothing spawned
    Prefabs typed;        // with the program's types, and no files
    Prefabs prefabs;      // those and every file, less whatever in them is at fault
    const Prefab *prefab; // the one that is spawned, or NULL
    Entity first;         // that of its root; the other nodes' follow in order
    CapturedScene scene;
    ErrorList faults;   // of the code
    ErrorList problems; // of the files
    Arena arena;        // of `prefabs`
} Stage;

void stage_compile(Stage *self, Project project);
// Reads the files afresh, and spawns the one at this path under assets/.
void stage_spawn(Stage *self, Project project, const char *path);
// Brings `scene` up to date with Transforms that have been changed in place.
bool stage_capture(Stage *self, Error *error);
void stage_free(Stage *self);

// The node that an entity was made from, or NULL for one that an observer made.
const PrefabNode *stage_node(const Stage *self, Entity entity);
// Whether the spawned file has the node's own entry, and does not get it from an import.
static inline bool stage_owns(const Stage *self, const PrefabNode *node) {
    return node->source->file == self->prefab->document->file;
}
// Whether one file is another, or imports it by any route.
bool stage_reaches(const Prefabs *prefabs, const Prefab *from, const Prefab *to);
