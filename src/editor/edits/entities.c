// Making, naming, copying, moving and deleting entities.
#include "editor/edits/entries.h"

static void set_text(Edit *self, const Ron *entry, const char *field, Text text) {
    const char *quoted = text.size ? rewrite_quote(arena_of(self), text) : NULL;
    if (rewrite_field(entry, field) || !quoted) {
        rewrite_set_field(&self->text, entry, field, quoted);
        return;
    }
    const Ron *after = strcmp(field, "name") != 0 ? rewrite_field(entry, "name") : NULL;
    rewrite_insert(&self->text, entry, after ? after : rewrite_field(entry, "version"),
                   text_format(arena_of(self), "%s: %s", field, quoted), false);
}

void edit_set_text(Edit *self, Entity entity, const char *field, Text text) {
    const PrefabNode *node = stage_node(self->stage, entity);
    if (strcmp(field, "name") == 0 && node && !self->text.has_failed) {
        if (memchr(text.data, '/', text.size))
            edit_refuse(self, "a name cannot have a slash in it");
        if (node->name.size && entity != self->stage->first)
            edit_mend_mentions(self, (EntityList){&entity, 1}, text);
    }
    const Ron *entry = edit_find_entry(self, entity, text.size > 0);
    if (entry) set_text(self, entry, field, text);
}

void edit_revert_entity(Edit *self, Entity entity) {
    const Ron *entry = edit_find_entry(self, entity, false);
    if (!entry) return;
    if (!stage_owns(self->stage, stage_node(self->stage, entity))) {
        edit_remove_and_tidy(self, entry, false);
        return;
    }
    static const char *const fields[] = {"tag", "script", "remove", "relations", "overrides"};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        rewrite_set_field(&self->text, own_entry(self, entity), fields[i], NULL);
    while (!self->text.has_failed) {
        const Ron *list = ron_field(own_entry(self, entity), "components"),
                  *item = list ? list->first : NULL;
        while (item && ron_is_named(item, "Transform")) item = item->next;
        if (!item) break;
        edit_remove_and_tidy(self, item, false);
    }
}

static const Ron *need_children(Edit *self, Entity parent) {
    const Ron *entry = edit_find_entry(self, parent, true);
    if (!entry) return NULL;
    bool has_entities = rewrite_field(entry, "entities") ||
                        (entry == self->text.root && !rewrite_field(entry, "children") &&
                         text_ends_with_any_case(text_of(self->document->path), ".scene.ron"));
    return edit_need_list(self, entry, has_entities ? "entities" : "children", "[]", true);
}

// "cube", then "cube 2". `taken` has those that this Edit has already given.
static Text unique_name(Edit *self, const char *name, Table *taken) {
    if (!taken->count)
        ARRAY_EACH (node, self->stage->prefab->nodes)
            if (node->name.size) table_add(taken, arena_of(self), node->name);
    size_t size = strlen(name);
    while (size && byte_is_digit(name[size - 1])) size--;
    size = size && name[size - 1] == ' ' ? size - 1 : strlen(name);
    Text unique = text_of(name);
    for (int number = 2; table_find(taken, unique); number++)
        unique = text_of(text_format(arena_of(self), "%.*s %d", (int)size, name, number));
    table_add(taken, arena_of(self), unique);
    return unique;
}

void edit_create(Edit *self, Entity parent, const char *name, const char *fields) {
    const Ron *list = need_children(self, parent);
    if (!list) return;
    const char *text =
        text_format(arena_of(self), "(name: %s%s%s)",
                    rewrite_quote(arena_of(self), unique_name(self, name, &(Table){0})),
                    *fields ? ", " : "", fields);
    uint32_t start = rewrite_append(&self->text, list, text, true)->start;
    ARRAY_PUSH(self->text.marks, start);
}

// Those that have no ancestor in the list, in the file's order. Each must be the file's own.
static EntityList find_tops(Edit *self, EntityList entities) {
    const Stage *stage = self->stage;
    EntityList tops = {0};
    if (self->text.has_failed) return tops;
    uint8_t *states = ARENA_ARRAY(arena_of(self), uint8_t, stage->prefab->nodes.count);
    enum { APART, LISTED, UNDER };
    ARRAY_EACH (entity, entities)
        if (stage_node(stage, *entity) && *entity != stage->first)
            states[*entity - stage->first] = LISTED;
    for (uint32_t i = 1; i < stage->prefab->nodes.count; i++) {
        const PrefabNode *node = &stage->prefab->nodes.items[i];
        if (states[node->parent]) states[i] = UNDER;
        if (states[i] != LISTED) continue;
        if (!stage_owns(stage, node))
            edit_refuse(self,
                        "that entity belongs to an imported file; open the file to change it");
        ARRAY_PUSH_IN(arena_of(self), tops, stage->first + i);
    }
    if (!tops.count) edit_refuse(self, "choose an entity other than the root");
    return self->text.has_failed ? (EntityList){0} : tops;
}

void edit_duplicate(Edit *self, EntityList entities) {
    EntityList tops = find_tops(self, entities);
    Table taken = {0};
    for (uint32_t i = 0; i < tops.count && !self->text.has_failed; i++) {
        const Ron *entry = own_entry(self, tops.items[i]);
        const Ron *copy = rewrite_insert(&self->text, rewrite_holder(&self->text, entry), entry,
                                         rewrite_copy(&self->text, entry, false), true);
        ARRAY_PUSH(self->text.marks, copy->start);
        const Ron *name = ron_field(copy, "name");
        if (name) set_text(self, copy, "name", unique_name(self, name->text.data, &taken));
    }
}

void edit_delete(Edit *self, EntityList entities) {
    EntityList tops = find_tops(self, entities);
    if (tops.count) edit_mend_mentions(self, tops, TEXT(""));
    for (uint32_t i = tops.count; i-- > 0 && !self->text.has_failed;)
        edit_remove_and_tidy(self, own_entry(self, tops.items[i]), true);
}

void edit_reparent(Edit *self, EntityList entities, Entity parent, Entity before) {
    const Stage *stage = self->stage;
    EntityList tops = find_tops(self, entities);
    edit_require_in_file(self, parent);
    for (uint32_t i = 0; i < tops.count && !self->text.has_failed; i++) {
        if (is_within(stage, parent, tops.items[i]))
            edit_refuse(self, "an entity cannot be put inside itself");
        if (before == tops.items[i]) return;
    }
    if (before && (!stage_node(stage, before) || !stage_owns(stage, stage_node(stage, before))))
        before = 0;
    for (uint32_t i = 0; i < tops.count && !self->text.has_failed; i++) {
        Entity entity = tops.items[i];
        if (parent_of(stage, entity) != parent)
            edit_set_transform(self, entity,
                               transform_within(world_locate(world_of(stage), parent),
                                                world_locate(world_of(stage), entity)));
        const char *text = rewrite_copy(&self->text, own_entry(self, entity), true);
        const Ron *next = before ? own_entry(self, before) : NULL, *after = NULL;
        const Ron *list = next ? rewrite_holder(&self->text, next) : need_children(self, parent);
        if (!list || self->text.has_failed) return;
        for (const Ron *item = list->first; item != next; item = item->next) after = item;
        uint32_t start = rewrite_insert(&self->text, list, after, text, true)->start;
        ARRAY_PUSH(self->text.marks, start);
        if (!self->text.has_failed) edit_remove_and_tidy(self, own_entry(self, entity), true);
    }
}
