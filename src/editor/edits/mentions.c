// Keeps references by name right when an entity is renamed or deleted.
#include "editor/edits/entries.h"

typedef ARRAY(uint32_t) Offsets;

// Notes where a value of this type names an entity, or a path through one.
static void find_mentions(const Ron *value, const ReflectType *type, Arena *arena, Offsets *found,
                          int depth) {
    if (!(value = ron_option(value)) || depth > RON_MOST_DEPTH) return;
    if (form_of(type) == FORM_ENTITY && value->kind == RON_STRING)
        ARRAY_PUSH_IN(arena, *found, value->start);
    if (type->kind == REFLECT_POINTER)
        find_mentions(value, type->element, arena, found, depth + 1);
    else if (type->element)
        RON_EACH (item, value) find_mentions(item, type->element, arena, found, depth + 1);
    const Ron *next = value->kind == RON_TUPLE ? value->first : NULL;
    for (const ReflectField *field = type->fields;
         field && field < type->fields + type->field_count; field++) {
        const Ron *item = next ? next : field->embedded ? value : rewrite_field(value, field->name);
        if (item) find_mentions(item, field->type, arena, found, depth + 1);
        if (next) next = next->next;
    }
}

// Each place where the file refers to an entity by name, with the entity whose entry that is.
typedef struct Mention {
    uint32_t start;
    Entity from, to;
    bool is_key; // of a relation, whose value starts there
} Mention;
typedef ARRAY(Mention) Mentions;

static Mentions list_mentions(Edit *self) {
    const Stage *stage = self->stage;
    Mentions mentions = {0};
    Error error;
    for (uint32_t node = 0, target; node < stage->prefab->nodes.count; node++) {
        ARRAY_EACH (part, stage->prefab->nodes.items[node].parts) {
            const Ron *value = part->layers.count ? ARRAY_LAST(part->layers).value : NULL;
            if (!value || value->file != stage->prefab->document->file) continue;
            if (part->target && prefab_resolve(stage->prefab, node, 0, value->key, &target, &error))
                ARRAY_PUSH_IN(arena_of(self), mentions,
                              {value->start, stage->first + node, stage->first + target, true});
            Offsets found = {0};
            find_mentions(value, part->type, arena_of(self), &found, 0);
            ARRAY_EACH (start, found)
                if (prefab_resolve(stage->prefab, node, 0, rewrite_at(&self->text, *start), &target,
                                   &error))
                    ARRAY_PUSH_IN(arena_of(self), mentions,
                                  {*start, stage->first + node, stage->first + target});
        }
    }
    return mentions;
}

// A path with one of its names changed.
static Text renamed(Edit *self, Text path, Text old, Text new) {
    const char *whole = text_format(arena_of(self), "/%s/", path.data);
    const char *at = strstr(whole, text_format(arena_of(self), "/%s/", old.data));
    if (!at) return path;
    const char *result = text_format(arena_of(self), "%.*s/%.*s%s", (int)(at - whole), whole,
                                     TEXT_ARGUMENTS(new), at + 1 + old.size);
    return (Text){result + 1, strlen(result) - 2};
}

void edit_mend_mentions(Edit *self, EntityList entities, Text name) {
    Mentions mentions = list_mentions(self);
    uint32_t first = self->text.marks.count;
    ARRAY_EACH (mention, mentions) ARRAY_PUSH(self->text.marks, mention->start);
    // Backwards, since a relation is listed before the mentions in its value.
    for (uint32_t i = mentions.count; i-- > 0 && !self->text.has_failed;) {
        Mention mention = mentions.items[i];
        const PrefabNode *named = NULL;
        ARRAY_EACH (entity, entities)
            if (is_within(self->stage, mention.to, *entity))
                named = stage_node(self->stage, *entity);
        if (!named) continue;
        const Ron *value = rewrite_at(&self->text, self->text.marks.items[first + i]);
        const Ron *path = mention.is_key ? value->key : value;
        if (name.size)
            rewrite_replace(
                &self->text, path,
                rewrite_quote(arena_of(self), renamed(self, path->text, named->name, name)));
        else if (mention.is_key)
            edit_remove_and_tidy(self, value, false);
        else
            rewrite_replace(&self->text, value, "None");
    }
    self->text.marks.count = first;
}
