// A world's entities as the rows of a list: the ChildOf tree, or those that match a search.
#pragma once

#include "base/table.h"
#include "sim/world/binding.h"

typedef struct HierarchyRow {
    Entity entity;
    uint16_t depth;
    bool has_children, is_folded;
} HierarchyRow;

// The zero value is empty.
typedef struct Hierarchy {
    ARRAY(HierarchyRow) rows;
    Buffer search;
    uint64_t stamp; // the owner's, for what the rows were made from; 0 if they are out of date
    Table turned;   // the keys of the rows that are not folded as they began
    Arena arena;
    ARRAY(HierarchyRow) stack;
} Hierarchy;

// What tells an entity from the others over time, and whether it begins folded.
typedef uint64_t HierarchyKey(const void *context, Entity entity, bool *is_folded);

// A search is terms between commas, all of which must hold. One that is a component's name, with
// its capital, asks for that component. Any other is part of the entity's Name, in any letter case.
void hierarchy_build(Hierarchy *self, const Binding *binding, HierarchyKey *key,
                     const void *context);
void hierarchy_turn(Hierarchy *self, uint64_t key);
bool hierarchy_is_turned(const Hierarchy *self, uint64_t key);
void hierarchy_free(Hierarchy *self);

// Empty if it has none.
Text entity_name(const Binding *binding, Entity entity);
// By its name with an import path, as in "pawl/scene.Draw"; 0 if it has none.
Ref entity_component(const Binding *binding, Entity entity, const char *type);

// A node of a captured Scene.
typedef struct NodeRow {
    SceneNode node;
    uint32_t depth;
} NodeRow;
