// Prefabs and scenes, which are one thing: a tree of entities to spawn. Each file is read, expanded
// and checked when its game is compiled.
#pragma once

#include "base/ron_value.h"
#include "base/table.h"
#include "sim/plugins.h"

enum {
    PREFAB_MOST_ENTITIES = 200000,
    PREFAB_MOST_DEPTH = 64
}; // the first is for all files together

enum { PREFAB_MOST_PARTS = 120 }; // of one entity

// One file's word on a component. Later layers are read over earlier ones.
typedef struct Layer {
    const Ron *value;
    uint32_t scope; // the node of that file's root, under which its names are looked for
} Layer;

// A component, or a relation if it has a target.
typedef struct Part {
    const ReflectType *type;
    const Ron *target;
    ARRAY(Layer) layers;
} Part;

typedef struct PrefabNode {
    uint64_t key;      // tells it from the others, and outlasts edits of the file
    uint32_t parent;   // comes earlier; the root is its own
    const Ron *source; // the entry that made it
    Text name;
    ARRAY(Part) parts;
} PrefabNode;

typedef struct Prefab {
    const char *path;           // under assets/
    const char *uuid;           // or NULL
    uint64_t key;               // of its path
    uint64_t text_hash, digest; // of its own file, and of all that it was made from
    const Ron *document;
    ARRAY(PrefabNode) nodes;
    Table descendants; // node and name, to node
} Prefab;

typedef struct Prefabs {
    ARRAY(Prefab) all;
    Table by_name;       // paths in lower case, and UUIDs
    const Prefab *scene; // the one that pawl.ron names, or NULL
    const Program *program;
    Table types; // names, to what they may stand for
    const ReflectType *entity, *name, *tag, *script, *transform, *origin, *color, *rotation;
} Prefabs;

extern const SimPlugin prefabs_plugin;
extern const Native prefab_natives[];

// catalog.c
bool prefabs_is_file(const char *path);
// A path under assets/, or a UUID. The error has no place.
const Prefab *prefabs_find(const Prefabs *prefabs, Text name, Arena *scratch, Error *error);

// `path` is from the project's folder, and must last. Errors put `folder` before it.
bool prefabs_add_file(Prefabs *prefabs, FileSystem files, const char *folder, const char *path,
                      Arena *arena, Error *error);
typedef struct PartReader PartReader;
bool prefabs_check_part(const PartReader *reader, uint32_t node, const Part *part, Error *error);

// expand.c
// `allowance` counts down the entities.
bool prefab_expand(const Prefabs *prefabs, Prefab *prefab, uint32_t *allowance, Arena *arena,
                   Error *error);
// The same on every machine and in every release, since saves hold it.
uint64_t prefab_hash(uint64_t seed, Text text);
// The node that a name or path written in a layer of `node` stands for.
bool prefab_resolve(const Prefab *prefab, uint32_t node, uint32_t scope, const Ron *name,
                    uint32_t *found, Error *error);

// types.c
void prefabs_index_types(Prefabs *prefabs, Arena *arena);
// The type that a value such as Sprite(...) names. `interface` is optional.
const ReflectType *prefabs_find_type(const Prefabs *prefabs, const Ron *value,
                                     const ReflectType *interface, Arena *scratch, Error *error);

// parts.c
struct PartReader {
    const Prefabs *prefabs;
    const Prefab *prefab;
    const int64_t *entities; // by node; NULL while only checking
    const Game *checked;     // if set, the scripts and assets that are named must exist in it
    Heap *heap;
    Arena *scratch;
    bool skips_faults;
};

// Reads a part's layers, as a `type`, into a zero value.
bool part_read(const PartReader *reader, uint32_t node, const Part *part, const ReflectType *type,
               Ref at, Error *error);
