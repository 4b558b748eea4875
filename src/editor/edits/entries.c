// Beginning and ending an Edit, and finding or making the entry that speaks of an entity.
#include "editor/edits/entries.h"

void edit_refuse(Edit *self, const char *cause) {
    if (!self->text.has_failed) error_set(&self->text.error, "%s", cause);
    self->text.has_failed = true;
}

void edit_require_in_file(Edit *self, Entity entity) {
    if (!stage_node(self->stage, entity))
        edit_refuse(self, "this entity is not in the file; code made it");
}

void edit_begin(Edit *self, const Stage *stage, Document *document) {
    *self = (Edit){stage, document};
    rewrite_begin(&self->text, document->path, buffer_view(&document->bytes));
    if (!stage->prefab) {
        edit_refuse(self, "the scene cannot be edited until its errors are mended");
        return;
    }
    ARRAY_EACH (node, stage->prefab->nodes)
        ARRAY_PUSH(self->text.marks, stage_owns(stage, node) ? node->source->start : 0);
}

bool edit_end(Edit *self, const char *label, EntityList *made, Error *error) {
    bool succeeded = !self->text.has_failed;
    if (succeeded) {
        document_replace_text(self->document, self->text.text, label);
        for (uint32_t i = self->stage->prefab->nodes.count; made && i < self->text.marks.count; i++)
            ARRAY_PUSH(*made, self->text.marks.items[i]);
    } else {
        *error = self->text.error;
    }
    rewrite_free(&self->text);
    return succeeded;
}

const Ron *edit_need_list(Edit *self, const Ron *entry, const char *name, const char *empty,
                          bool breaks) {
    uint32_t start = entry->start;
    const Ron *field = rewrite_field(entry, name);
    if (field && ron_option(field)) return ron_option(field);
    if (field) {
        rewrite_replace(&self->text, field, empty);
        return rewrite_field(rewrite_at(&self->text, start), name);
    }
    // What an entity is comes before its children.
    const Ron *after = NULL;
    RON_EACH (item, entry) {
        if (ron_names_match(item->key->text, TEXT("children")) ||
            ron_names_match(item->key->text, TEXT("entities")))
            break;
        after = item;
    }
    return rewrite_insert(&self->text, entry, after,
                          text_format(arena_of(self), "%s: %s", name, empty), breaks);
}

const Ron *edit_find_entry(Edit *self, Entity entity, bool makes) {
    const Stage *stage = self->stage;
    edit_require_in_file(self, entity);
    if (self->text.has_failed) return NULL;
    Entity owner = entity;
    while (!stage_owns(stage, stage_node(stage, owner))) owner = parent_of(stage, owner);
    if (owner == entity) return own_entry(self, entity);
    const Ron *overrides = ron_field(own_entry(self, owner), "overrides");
    uint32_t scope = (uint32_t)(owner - stage->first), found;
    Error error;
    for (const Ron *item = overrides ? overrides->first : NULL; item; item = item->next)
        if (prefab_resolve(stage->prefab, scope, scope, item->key, &found, &error) &&
            found == entity - stage->first)
            return item;
    if (!makes) return NULL;
    const char *path = spell_entity(stage, owner, entity, arena_of(self), &error);
    if (!path || !prefab_resolve(stage->prefab, scope, scope,
                                 &(Ron){RON_STRING, .text = text_of(path)}, &found, &error)) {
        edit_refuse(
            self,
            "an imported entity needs a name of its own to be overridden; name it in its file");
        return NULL;
    }
    overrides = edit_need_list(self, own_entry(self, owner), "overrides", "{}", true);
    const char *text =
        text_format(arena_of(self), "%s: ()", rewrite_quote(arena_of(self), text_of(path)));
    return rewrite_append(&self->text, overrides, text, true);
}

static bool holds_comment(const Rewrite *text, const Ron *value) {
    return memchr(text->text.data + value->start, '/', value->end - value->start);
}

void edit_remove_and_tidy(Edit *self, const Ron *item, bool has_comments) {
    uint32_t start = rewrite_holder(&self->text, item)->start;
    rewrite_remove(&self->text, item, has_comments);
    const Ron *holder = rewrite_at(&self->text, start);
    if (!self->text.has_failed && !holder->count && holder->key &&
        !holds_comment(&self->text, holder) &&
        (holder->kind == RON_LIST || holder->kind == RON_MAP || !holder->text.size))
        edit_remove_and_tidy(self, holder, false);
}

bool edit_is_imported(const Stage *stage, Entity entity) {
    const PrefabNode *node = stage_node(stage, entity);
    return node && (!stage_owns(stage, node) || ron_field(node->source, "prefab") ||
                    ron_field(node->source, "scene"));
}
