// Turns a file into a flat tree of nodes, following what it inherits, imports and overrides.
#include "sim/data/prefabs.h"

typedef struct Expander {
    const Prefabs *prefabs;
    Prefab *prefab;
    const Prefab *open[PREFAB_MOST_DEPTH]; // the files being read, outermost first
    uint32_t open_count;
    uint32_t *allowance;
    Table keys; // how many nodes have asked for each
    Arena *arena;
    Error *error;
} Expander;

uint64_t prefab_hash(uint64_t seed, Text text) {
    uint64_t hash = (seed ^ 0xcbf29ce484222325u) * 0x100000001b3u; // FNV-1a
    for (size_t i = 0; i < text.size; i++) hash = (hash ^ (uint8_t)text.data[i]) * 0x100000001b3u;
    return hash;
}

static const TableValue *find_below(const Prefab *prefab, uint32_t node, Text name) {
    uint64_t key = prefab_hash(node, name);
    return table_find(&prefab->descendants, TABLE_KEY(key));
}

// Each name of a path such as "arm/hand" is looked for anywhere below the one before it.
static bool follow(const Prefab *prefab, uint32_t from, Text path, uint32_t *found) {
    for (*found = from; path.size;) {
        const char *slash = memchr(path.data, '/', path.size);
        Text name = {path.data, slash ? (size_t)(slash - path.data) : path.size};
        const TableValue *below = find_below(prefab, *found, name);
        if (!below) return false;
        *found = (uint32_t)below->number;
        path = slash ? (Text){slash + 1, path.size - name.size - 1} : (Text){0};
    }
    return true;
}

static bool report_name(const Prefab *prefab, uint32_t scope, const Ron *name, Error *error) {
    Arena scratch = {0};
    NameList known = {0};
    for (uint32_t i = scope + 1; i < prefab->nodes.count; i++)
        if (prefab->nodes.items[i].name.size)
            ARRAY_PUSH_IN(&scratch, known, prefab->nodes.items[i].name.data);
    ron_unknown(name, "entity", known, error);
    arena_free(&scratch);
    return false;
}

bool prefab_resolve(const Prefab *prefab, uint32_t node, uint32_t scope, const Ron *name,
                    uint32_t *found, Error *error) {
    for (; name->text.size; node = prefab->nodes.items[node].parent) {
        if (follow(prefab, node, name->text, found)) return true;
        if (node == scope) break;
    }
    *found = scope;
    return text_is(name->text, "/") || report_name(prefab, scope, name, error);
}

static void index_name(Expander *e, uint32_t node) {
    const PrefabNode *nodes = e->prefab->nodes.items;
    for (uint32_t below = node; below && nodes[node].name.size; below = nodes[below].parent) {
        uint64_t key = prefab_hash(nodes[below].parent, nodes[node].name);
        TableValue *entry = table_add(&e->prefab->descendants, e->arena, TABLE_KEY(key));
        bool hides = below == node && nodes[entry->number].parent != nodes[node].parent;
        if (!entry->number || hides) entry->number = node;
    }
}

static Part *find_part(const PrefabNode *node, const ReflectType *type, const Ron *target) {
    ARRAY_EACH (part, node->parts)
        if (part->type == type &&
            (part->target && target ? text_equal(part->target->text, target->text)
                                    : part->target == target))
            return part;
    return NULL;
}

static void add_layer(Expander *e, uint32_t index, const ReflectType *type, const Ron *target,
                      Layer layer) {
    PrefabNode *node = &e->prefab->nodes.items[index];
    if (!find_part(node, type, target)) ARRAY_PUSH_IN(e->arena, node->parts, {type, target});
    Part *part = find_part(node, type, target);
    if (layer.value) ARRAY_PUSH_IN(e->arena, part->layers, layer);
}

// A node is known by its name, or else by its prefab and how many like it come before.
static bool add_node(Expander *e, uint32_t parent, const Ron *entity) {
    if (!*e->allowance)
        return ron_fail(entity, e->error,
                        "the prefabs and scenes hold more than %d entities in all",
                        PREFAB_MOST_ENTITIES);
    --*e->allowance;
    const Ron *name = ron_field(entity, "name"), *label = name ? name : ron_field(entity, "prefab");
    uint64_t key = e->prefab->nodes.count ? prefab_hash(e->prefab->nodes.items[parent].key + 1,
                                                        label ? label->text : TEXT(""))
                                          : 0;
    uint64_t earlier = table_add(&e->keys, e->arena, TABLE_KEY(key))->number++;
    ARRAY_PUSH_IN(e->arena, e->prefab->nodes,
                  {earlier ? prefab_hash(key + earlier, TEXT("#")) : key, parent, entity});
    add_layer(e, e->prefab->nodes.count - 1, e->prefabs->transform, NULL, (Layer){0});
    return true;
}

static bool apply(Expander *e, const Ron *entity, uint32_t node, uint32_t scope);

static bool report_cycle(Expander *e, const Ron *at, uint32_t first) {
    Buffer chain = {0};
    for (uint32_t i = first; i < e->open_count; i++)
        buffer_format(&chain, "%s -> ", e->open[i]->path);
    ron_fail(at, e->error, "these files import each other in a cycle: %s%s", chain.data,
             e->open[first]->path);
    buffer_free(&chain);
    return false;
}

static bool apply_file(Expander *e, const Prefab *file, const Ron *at, uint32_t node) {
    for (uint32_t i = 0; i < e->open_count; i++)
        if (e->open[i] == file) return report_cycle(e, at, i);
    if (e->open_count == PREFAB_MOST_DEPTH)
        return ron_fail(at, e->error, "imports are nested more than %d deep", PREFAB_MOST_DEPTH);
    e->prefab->digest = hash_mix(e->prefab->digest) + file->text_hash;
    e->open[e->open_count++] = file;
    bool succeeded = apply(e, file->document, node, node);
    e->open_count--;
    return succeeded;
}

static bool inherit(Expander *e, const Ron *name, uint32_t node) {
    const char *text;
    if (!name || !ron_get_text(name, &text, e->error)) return !name;
    const Prefab *base = prefabs_find(e->prefabs, name->text, e->arena, e->error);
    return base ? apply_file(e, base, name, node) : ron_fail(name, e->error, "%s", e->error->cause);
}

static bool apply_text(Expander *e, const Ron *value, const ReflectType *type, uint32_t node) {
    const char *text;
    if (!value || !ron_get_text(value, &text, e->error)) return !value;
    if (type == e->prefabs->name) e->prefab->nodes.items[node].name = value->text;
    add_layer(e, node, type, NULL, (Layer){value, node});
    return true;
}

typedef bool ItemRule(Expander *e, const Ron *item, uint32_t node, uint32_t scope);

static bool apply_each(Expander *e, const Ron *items, RonKind kind, ItemRule *rule, uint32_t node,
                       uint32_t scope) {
    if (!items) return true;
    if (items->kind != kind)
        return ron_mismatch(items,
                            kind == RON_LIST ? "a list in square brackets"
                                             : "a map, as in {\"name\": value}",
                            e->error);
    const char *key;
    RON_EACH (item, items)
        if (!ron_get_text(item->key, &key, e->error) || !rule(e, item, node, scope)) return false;
    return true;
}

// A relation is the item of a map, whose key is its target.
static bool apply_part(Expander *e, const Ron *value, uint32_t node, uint32_t scope) {
    const ReflectType *type = prefabs_find_type(e->prefabs, value, NULL, e->arena, e->error);
    if (!type) return false;
    if (e->prefab->nodes.items[node].parts.count >= PREFAB_MOST_PARTS)
        return ron_fail(value, e->error, "an entity may have %d components and relations here",
                        PREFAB_MOST_PARTS);
    add_layer(e, node, type, value->key, (Layer){value, scope});
    return true;
}

static bool remove_part(Expander *e, const Ron *value, uint32_t index, uint32_t scope) {
    (void)scope;
    const ReflectType *type = prefabs_find_type(e->prefabs, value, NULL, e->arena, e->error);
    PrefabNode *node = &e->prefab->nodes.items[index];
    uint32_t kept = 0, count = node->parts.count;
    ARRAY_EACH (part, node->parts)
        if (part->type != type) node->parts.items[kept++] = *part;
    node->parts.count = kept;
    return kept < count ||
           (type &&
            ron_fail(value, e->error, "this entity inherits no %s to remove", value->text.data));
}

static bool add_child(Expander *e, const Ron *entity, uint32_t parent, uint32_t scope) {
    uint32_t child = e->prefab->nodes.count, depth = 0;
    for (uint32_t above = parent; above; above = e->prefab->nodes.items[above].parent) depth++;
    if (depth == PREFAB_MOST_DEPTH)
        return ron_fail(entity, e->error, "entities are nested more than %d deep",
                        PREFAB_MOST_DEPTH);
    if (!add_node(e, parent, entity) || !apply(e, entity, child, scope)) return false;
    index_name(e, child);
    return true;
}

static bool override(Expander *e, const Ron *entity, uint32_t node, uint32_t scope) {
    uint32_t target;
    if (!follow(e->prefab, node, entity->key->text, &target))
        return report_name(e->prefab, node, entity->key, e->error);
    if (!apply(e, entity, target, scope)) return false;
    index_name(e, target);
    return true;
}

static bool apply(Expander *e, const Ron *entity, uint32_t node, uint32_t scope) {
    static const char *const fields[] = {
        "version",    "uuid",   "name",      "tag",      "script",   "prefab",    "scene",
        "components", "remove", "relations", "children", "entities", "overrides", NULL};
    const Prefabs *types = e->prefabs;
    bool is_document = entity == e->open[e->open_count - 1]->document;
    return ron_check_fields(entity, fields + (is_document ? 0 : 2), e->error) &&
           inherit(e, ron_field(entity, "prefab"), node) &&
           inherit(e, ron_field(entity, "scene"), node) &&
           apply_each(e, ron_field(entity, "remove"), RON_LIST, remove_part, node, scope) &&
           apply_text(e, ron_field(entity, "name"), types->name, node) &&
           apply_text(e, ron_field(entity, "tag"), types->tag, node) &&
           apply_text(e, ron_field(entity, "script"), types->script, node) &&
           apply_each(e, ron_field(entity, "components"), RON_LIST, apply_part, node, scope) &&
           apply_each(e, ron_field(entity, "relations"), RON_MAP, apply_part, node, scope) &&
           apply_each(e, ron_field(entity, "overrides"), RON_MAP, override, node, scope) &&
           apply_each(e, ron_field(entity, "children"), RON_LIST, add_child, node, scope) &&
           apply_each(e, ron_field(entity, "entities"), RON_LIST, add_child, node, scope);
}

bool prefab_expand(const Prefabs *prefabs, Prefab *prefab, uint32_t *allowance, Arena *arena,
                   Error *error) {
    Expander e = {prefabs, prefab, .allowance = allowance, .arena = arena, .error = error};
    return add_node(&e, 0, prefab->document) && apply_file(&e, prefab, prefab->document, 0);
}
