// What the operations of edits.h share. Each is a change to the scene file's text.
#pragma once

#include "editor/edits.h"
#include "sim/world/binding.h"

static inline Arena *arena_of(Edit *self) { return &self->text.arena; }

static inline World *world_of(const Stage *stage) { return binding_of(sim_vm(stage->sim))->world; }

static inline Entity parent_of(const Stage *stage, Entity entity) {
    return stage->first + stage_node(stage, entity)->parent;
}

static inline const Ron *own_entry(Edit *self, Entity entity) {
    return rewrite_at(&self->text, self->text.marks.items[entity - self->stage->first]);
}

static inline bool is_within(const Stage *stage, Entity entity, Entity ancestor) {
    while (entity != ancestor && entity != stage->first) entity = parent_of(stage, entity);
    return entity == ancestor;
}

// Fails the Edit. The first cause is the one that is kept.
void edit_refuse(Edit *self, const char *cause);
void edit_require_in_file(Edit *self, Entity entity);
// Where the file speaks of an entity: its own entry, or else an override in the entry that imports
// it. NULL after a failure, or if there is none and it `makes` none.
const Ron *edit_find_entry(Edit *self, Entity entity, bool makes);
// An entry's list or map of this name, which is added as `empty` if it has none.
const Ron *edit_need_list(Edit *self, const Ron *entry, const char *name, const char *empty,
                          bool breaks);
// Removes an item, and then each list or override that this leaves empty.
void edit_remove_and_tidy(Edit *self, const Ron *item, bool has_comments);
// Mentions of these entities and their descendants follow a new name, or else are dropped.
void edit_mend_mentions(Edit *self, EntityList entities, Text name);
