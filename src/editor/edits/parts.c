// Adding and removing components and relations, and writing their values.
#include "editor/edits/entries.h"

// The last item of an entry's "components", "relations" or "remove" that stands for a part.
static const Ron *find_part(Edit *self, Entity entity, const Ron *list, const ReflectType *type,
                            Entity target) {
    const Stage *stage = self->stage;
    const Ron *found = NULL;
    Error error;
    uint32_t node;
    for (const Ron *item = list ? list->first : NULL; item; item = item->next)
        if (prefabs_find_type(&stage->prefabs, item, NULL, arena_of(self), &error) == type &&
            (!target || (item->key &&
                         prefab_resolve(stage->prefab, (uint32_t)(entity - stage->first), 0,
                                        item->key, &node, &error) &&
                         node == target - stage->first)))
            found = item;
    return found;
}

static const char *list_name(Entity target) { return target ? "relations" : "components"; }

static const Ron *need_part(Edit *self, Entity entity, const ReflectType *type, Entity target) {
    const Ron *entry = edit_find_entry(self, entity, true);
    if (!entry) return NULL;
    const Ron *list = edit_need_list(self, entry, list_name(target), target ? "{}" : "[]", false);
    const Ron *part = find_part(self, entity, list, type, target);
    if (part) return part;
    const char *text = spell_type(self->stage, type, arena_of(self));
    if (target) {
        Error error;
        const char *name = spell_entity(self->stage, entity, target, arena_of(self), &error);
        if (name) name = rewrite_quote(arena_of(self), text_of(name));
        RON_EACH (item, list)
            if (name && strcmp(rewrite_copy(&self->text, item->key, false), name) == 0)
                name = NULL, error_set(&error, "an entry can have one relation to each entity");
        if (!name) {
            edit_refuse(self, error.cause);
            return NULL;
        }
        text = text_format(arena_of(self), "%s: %s", name, text);
    }
    bool leads = type == self->stage->prefabs.transform;
    part = leads ? rewrite_insert(&self->text, list, NULL, text, false)
                 : rewrite_append(&self->text, list, text, false);
    return self->text.has_failed ? NULL : part;
}

static const char *spell(Edit *self, Entity entity, Place place) {
    Error error;
    const char *text = spell_value(self->stage, entity, place, arena_of(self), &error);
    if (!text) edit_refuse(self, error.cause);
    return text ? text : "None";
}

// The fields from one turn on, each within the last: `material: (roughness: 1)`.
static const char *spell_fields(Edit *self, Entity entity, const Route *route, uint32_t turn) {
    const char *name = ron_field_name(route->turns[turn].field, arena_of(self));
    if (turn + 1 < route->count && route->turns[turn + 1].field)
        return text_format(arena_of(self), "%s: (%s)", name,
                           spell_fields(self, entity, route, turn + 1));
    return text_format(arena_of(self), "%s: %s", name,
                       spell(self, entity, route->turns[turn].place));
}

static bool takes_fields(const Ron *value) {
    return value->kind == RON_STRUCT || (value->kind == RON_TUPLE && !value->count) ||
           (value->kind == RON_NAME && !ron_is_named(value, "None"));
}

// Follows a route through what is written, as far as it is written. Returns the turns taken.
static uint32_t follow(const Route *route, const Ron **value) {
    uint32_t turn = 1;
    for (; turn < route->count; turn++) {
        const Ron *holder = ron_option(*value), *item = NULL;
        if (route->turns[turn].field) {
            item = rewrite_field(holder, route->turns[turn].field->name);
        } else if (holder && (holder->kind == RON_LIST || holder->kind == RON_MAP)) {
            item = holder->first;
            for (uint32_t i = 0; item && i < route->turns[turn].index; i++) item = item->next;
        }
        if (!item) break;
        *value = item;
    }
    return turn;
}

// A list that has gained or lost its last item keeps the others as they are written.
static bool resize_list(Edit *self, Entity entity, const Ron *list, Place place) {
    if (list->kind != RON_LIST || place.type->kind != REFLECT_SLICE) return false;
    const Slice *slice = space_at(sim_vm(self->stage->sim)->space, place.at);
    const ReflectType *element = place.type->element;
    const Ron *last = list->first;
    while (last && last->next) last = last->next;
    if (slice->count == list->count + 1)
        rewrite_append(
            &self->text, list,
            spell(self, entity, (Place){element, slice->data + list->count * element->size}),
            false);
    else if (slice->count + 1 == list->count)
        rewrite_remove(&self->text, last, false);
    else
        return false;
    return true;
}

void edit_write_value(Edit *self, Entity entity, const Route *route) {
    const Ron *part = need_part(self, entity, route->part, route->target), *value = part;
    if (!part) return;
    uint32_t turn = follow(route, &value);
    const Ron *holder = ron_option(value);
    if (turn < route->count && route->turns[turn].field && holder && takes_fields(holder)) {
        rewrite_append(&self->text, holder, spell_fields(self, entity, route, turn), false);
        return;
    }
    Place place = route->turns[turn - 1].place;
    if (turn == route->count && holder && resize_list(self, entity, holder, place)) return;
    const char *text = spell(self, entity, place);
    if (value == part)
        text = text_format(arena_of(self),
                           *text == '(' && place.type->kind == REFLECT_STRUCT ? "%s%s" : "%s(%s)",
                           spell_type(self->stage, route->part, arena_of(self)), text);
    rewrite_replace(&self->text, value, text);
}

static bool inherits(const Stage *stage, Entity entity, const ReflectType *type) {
    ARRAY_EACH (part, stage_node(stage, entity)->parts)
        if (part->type == type)
            ARRAY_EACH (layer, part->layers)
                if (layer->value->file != stage->prefab->document->file) return true;
    return false;
}

void edit_revert_value(Edit *self, Entity entity, const Route *route) {
    const Ron *entry = edit_find_entry(self, entity, false);
    const Ron *part = find_part(self, entity, ron_field(entry, list_name(route->target)),
                                route->part, route->target);
    if (!part) return;
    const Ron *value = part;
    follow(route, &value);
    bool is_all = value == part || (part->count == 1 && value == part->first);
    if (is_all && (inherits(self->stage, entity, route->part) ||
                   route->part == self->stage->prefabs.transform))
        edit_remove_and_tidy(self, part, false);
    else if (value == part)
        rewrite_replace(&self->text, part, spell_type(self->stage, route->part, arena_of(self)));
    else if (value->key && value->key->kind == RON_NAME)
        rewrite_remove(&self->text, value, false);
}

bool edit_is_override(const Stage *stage, Entity entity, const Route *route) {
    if (!edit_is_imported(stage, entity)) return false;
    ARRAY_EACH (part, stage_node(stage, entity)->parts) {
        if (part->type != route->part || !part->layers.count) continue;
        const Ron *value = ARRAY_LAST(part->layers).value;
        if (value->file != stage->prefab->document->file) continue;
        if (follow(route, &value) == route->count || !takes_fields(value)) return true;
    }
    return false;
}

void edit_add_part(Edit *self, Entity entity, const ReflectType *type, Entity target) {
    if (target == entity) edit_refuse(self, "an entity cannot be related to itself");
    const Ron *removal =
        find_part(self, entity, ron_field(edit_find_entry(self, entity, false), "remove"), type, 0);
    if (removal && !target)
        edit_remove_and_tidy(self, removal, false);
    else
        need_part(self, entity, type, target);
}

void edit_remove_part(Edit *self, Entity entity, const ReflectType *type, Entity target) {
    for (const Ron *part;
         (part = find_part(self, entity,
                           ron_field(edit_find_entry(self, entity, false), list_name(target)), type,
                           target));)
        edit_remove_and_tidy(self, part, false);
    const Ron *entry = !self->text.has_failed && inherits(self->stage, entity, type)
                           ? edit_find_entry(self, entity, true)
                           : NULL;
    if (entry)
        rewrite_append(&self->text, edit_need_list(self, entry, "remove", "[]", false),
                       spell_type(self->stage, type, arena_of(self)), false);
}
