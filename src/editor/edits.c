// Each operation on a scene, as changes to its text.
#include "editor/edits.h"

#include "sim/world/binding.h"

enum { PLACES = 4, MOST_EXTRA_PLACES = 5 };

static Arena *arena_of(Edit *self) { return &self->text.arena; }
static World *world_of(const Stage *stage) { return binding_of(sim_vm(stage->sim))->world; }

static void refuse(Edit *self, const char *cause) {
    if (!self->text.has_failed) error_set(&self->text.error, "%s", cause);
    self->text.has_failed = true;
}

void edit_begin(Edit *self, const Stage *stage, Document *document) {
    *self = (Edit){stage, document};
    rewrite_begin(&self->text, document->path, buffer_view(&document->bytes));
    if (!stage->prefab) {
        refuse(self, "the scene cannot be edited until its errors are mended");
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

static Entity parent_of(const Stage *stage, Entity entity) {
    return stage->first + stage_node(stage, entity)->parent;
}

static const Ron *own_entry(Edit *self, Entity entity) {
    return rewrite_at(&self->text, self->text.marks.items[entity - self->stage->first]);
}

static const Ron *need_list(Edit *self, const Ron *entry, const char *name, const char *empty,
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

// Where the file speaks of an entity: its own entry, or else an override in the entry that imports
// it. NULL after a failure, or if there is none and it `makes` none.
static const Ron *find_entry(Edit *self, Entity entity, bool makes) {
    const Stage *stage = self->stage;
    if (!stage_node(stage, entity)) refuse(self, "this entity is not in the file; code made it");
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
        refuse(self,
               "an imported entity needs a name of its own to be overridden; name it in its file");
        return NULL;
    }
    overrides = need_list(self, own_entry(self, owner), "overrides", "{}", true);
    const char *text =
        text_format(arena_of(self), "%s: ()", rewrite_quote(arena_of(self), text_of(path)));
    return rewrite_append(&self->text, overrides, text, true);
}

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
    const Ron *entry = find_entry(self, entity, true);
    if (!entry) return NULL;
    const Ron *list = need_list(self, entry, list_name(target), target ? "{}" : "[]", false);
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
            refuse(self, error.cause);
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
    if (!text) refuse(self, error.cause);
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

static bool holds_comment(const Rewrite *text, const Ron *value) {
    return memchr(text->text.data + value->start, '/', value->end - value->start);
}

// Removes an item, and then each list or override that this leaves empty.
static void remove_and_tidy(Edit *self, const Ron *item, bool has_comments) {
    uint32_t start = rewrite_holder(&self->text, item)->start;
    rewrite_remove(&self->text, item, has_comments);
    const Ron *holder = rewrite_at(&self->text, start);
    if (!self->text.has_failed && !holder->count && holder->key &&
        !holds_comment(&self->text, holder) &&
        (holder->kind == RON_LIST || holder->kind == RON_MAP || !holder->text.size))
        remove_and_tidy(self, holder, false);
}

void edit_revert_value(Edit *self, Entity entity, const Route *route) {
    const Ron *entry = find_entry(self, entity, false);
    const Ron *part = find_part(self, entity, ron_field(entry, list_name(route->target)),
                                route->part, route->target);
    if (!part) return;
    const Ron *value = part;
    follow(route, &value);
    bool is_all = value == part || (part->count == 1 && value == part->first);
    if (is_all && (inherits(self->stage, entity, route->part) ||
                   route->part == self->stage->prefabs.transform))
        remove_and_tidy(self, part, false);
    else if (value == part)
        rewrite_replace(&self->text, part, spell_type(self->stage, route->part, arena_of(self)));
    else if (value->key && value->key->kind == RON_NAME)
        rewrite_remove(&self->text, value, false);
}

bool edit_is_imported(const Stage *stage, Entity entity) {
    const PrefabNode *node = stage_node(stage, entity);
    return node && (!stage_owns(stage, node) || ron_field(node->source, "prefab") ||
                    ron_field(node->source, "scene"));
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

static double over(double part, double whole) { return whole != 0 ? part / whole : part; }

// Under a parent that is larger than life, the same care in the world takes more places.
static int places_within(WorldGlobal pose, SceneScaling own) {
    double largest = fmax(fmax(fabs(over(pose.scale.x, own.x)), fabs(over(pose.scale.y, own.y))),
                          fabs(over(pose.scale.z, own.z)));
    return PLACES + (int)fmin(fmax(floor(log10(largest)), 0), MOST_EXTRA_PLACES);
}

static Vector3 rounded(Vector3 v, int places) {
    return (Vector3){number_rounded(v.x, places), number_rounded(v.y, places),
                     number_rounded(v.z, places)};
}

// A small scale keeps its first digits.
static double rounded_scale(double scale) {
    return number_rounded(scale,
                          PLACES + (int)fmin(fmax(-log10(fabs(scale)), 0), MOST_EXTRA_PLACES));
}

static Vector3 rounded_scales(SceneScaling scale) {
    return (Vector3){rounded_scale(scale.x), rounded_scale(scale.y), rounded_scale(scale.z)};
}

WorldTransform transform_within(WorldGlobal parent, WorldGlobal pose) {
    Quaternion back = {-parent.rotation.x, -parent.rotation.y, -parent.rotation.z,
                       parent.rotation.w};
    Vector3 offset = quaternion_rotate(back, vector_subtract(pose.position, parent.position)),
            size = parent.scale;
    return (WorldTransform){
        {over(offset.x, size.x), over(offset.y, size.y), over(offset.z, size.z)},
        quaternion_multiply(back, pose.rotation),
        {over(pose.scale.x, size.x), over(pose.scale.y, size.y), over(pose.scale.z, size.z), true}};
}

static bool differ(Vector3 a, Vector3 b) { return vector_length(vector_subtract(a, b)) > 1e-9; }

void edit_set_transform(Edit *self, Entity entity, WorldTransform transform) {
    if (!stage_node(self->stage, entity))
        refuse(self, "this entity is not in the file; code made it");
    if (self->text.has_failed) return;
    const ReflectType *type = self->stage->prefabs.transform;
    Ref at = world_get(world_of(self->stage), entity, type);
    if (!at) return;
    WorldTransform *held = space_at(sim_vm(self->stage->sim)->space, at), old = *held;
    SceneScaling was = old.scale;
    reflect_SceneScaling.settle(&was, NULL);
    Vector3 scale = rounded_scales(transform.scale);
    int places = places_within(world_locate(world_of(self->stage), entity), transform.scale);
    *held = (WorldTransform){
        rounded(transform.position, places), transform.rotation, {scale.x, scale.y, scale.z, true}};
    const bool changes[] = {
        differ(rounded(old.position, places), held->position),
        differ(rotation_degrees(old.rotation), rotation_degrees(held->rotation)),
        differ(rounded_scales(was), scale)};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        const ReflectField *field = &type->fields[i];
        if (changes[i])
            edit_write_value(
                self, entity,
                &(Route){type,
                         0,
                         {{.place = {type, at}}, {field, 0, {field->type, at + field->offset}}},
                         2});
    }
    *held = old;
}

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

static bool is_within(const Stage *stage, Entity entity, Entity ancestor) {
    while (entity != ancestor && entity != stage->first) entity = parent_of(stage, entity);
    return entity == ancestor;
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

// Mentions of these entities and their descendants follow a new name, or else are dropped.
static void mend_mentions(Edit *self, EntityList entities, Text name) {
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
            remove_and_tidy(self, value, false);
        else
            rewrite_replace(&self->text, value, "None");
    }
    self->text.marks.count = first;
}

void edit_set_text(Edit *self, Entity entity, const char *field, Text text) {
    const PrefabNode *node = stage_node(self->stage, entity);
    if (strcmp(field, "name") == 0 && node && !self->text.has_failed) {
        if (memchr(text.data, '/', text.size)) refuse(self, "a name cannot have a slash in it");
        if (node->name.size && entity != self->stage->first)
            mend_mentions(self, (EntityList){&entity, 1}, text);
    }
    const Ron *entry = find_entry(self, entity, text.size > 0);
    if (entry) set_text(self, entry, field, text);
}

void edit_add_part(Edit *self, Entity entity, const ReflectType *type, Entity target) {
    if (target == entity) refuse(self, "an entity cannot be related to itself");
    const Ron *removal =
        find_part(self, entity, ron_field(find_entry(self, entity, false), "remove"), type, 0);
    if (removal && !target)
        remove_and_tidy(self, removal, false);
    else
        need_part(self, entity, type, target);
}

void edit_remove_part(Edit *self, Entity entity, const ReflectType *type, Entity target) {
    for (const Ron *part;
         (part =
              find_part(self, entity, ron_field(find_entry(self, entity, false), list_name(target)),
                        type, target));)
        remove_and_tidy(self, part, false);
    const Ron *entry = !self->text.has_failed && inherits(self->stage, entity, type)
                           ? find_entry(self, entity, true)
                           : NULL;
    if (entry)
        rewrite_append(&self->text, need_list(self, entry, "remove", "[]", false),
                       spell_type(self->stage, type, arena_of(self)), false);
}

void edit_revert_entity(Edit *self, Entity entity) {
    const Ron *entry = find_entry(self, entity, false);
    if (!entry) return;
    if (!stage_owns(self->stage, stage_node(self->stage, entity))) {
        remove_and_tidy(self, entry, false);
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
        remove_and_tidy(self, item, false);
    }
}

static const Ron *need_children(Edit *self, Entity parent) {
    const Ron *entry = find_entry(self, parent, true);
    if (!entry) return NULL;
    bool has_entities = rewrite_field(entry, "entities") ||
                        (entry == self->text.root && !rewrite_field(entry, "children") &&
                         text_ends_with_any_case(text_of(self->document->path), ".scene.ron"));
    return need_list(self, entry, has_entities ? "entities" : "children", "[]", true);
}

// "cube", then "cube 2". `taken` has those that this Edit has already given.
static Text unique_name(Edit *self, const char *name, Table *taken) {
    if (!taken->count)
        ARRAY_EACH (node, self->stage->prefab->nodes)
            if (node->name.size) table_add(taken, arena_of(self), node->name);
    size_t size = strlen(name);
    while (size && name[size - 1] >= '0' && name[size - 1] <= '9') size--;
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
            refuse(self, "that entity belongs to an imported file; open the file to change it");
        ARRAY_PUSH_IN(arena_of(self), tops, stage->first + i);
    }
    if (!tops.count) refuse(self, "choose an entity other than the root");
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
    if (tops.count) mend_mentions(self, tops, TEXT(""));
    for (uint32_t i = tops.count; i-- > 0 && !self->text.has_failed;)
        remove_and_tidy(self, own_entry(self, tops.items[i]), true);
}

void edit_reparent(Edit *self, EntityList entities, Entity parent, Entity before) {
    const Stage *stage = self->stage;
    EntityList tops = find_tops(self, entities);
    if (!stage_node(stage, parent)) refuse(self, "this entity is not in the file; code made it");
    for (uint32_t i = 0; i < tops.count && !self->text.has_failed; i++) {
        if (is_within(stage, parent, tops.items[i]))
            refuse(self, "an entity cannot be put inside itself");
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
        if (!self->text.has_failed) remove_and_tidy(self, own_entry(self, entity), true);
    }
}
