// The Bridge's ops on the Scene. Filters and diffs work on its JSON, so they know of no kind of
// node.
#include "host/bridge_call.h"
#include "sim/world/physics/plugin.h"

typedef struct Sieve {
    const Call *call;
    const Json *only, *ids, *meshes, *fields;
    bool is_diff;
    SceneMemory now; // of a diff
    uint32_t unnamed;
    Buffer scratch;
} Sieve;

static bool lists(const Json *list, Text text) {
    for (const Json *item = list->first; item; item = item->next)
        if (text_equal(item->text, text)) return true;
    return false;
}

static bool read_list(const Call *call, const char *field, JsonKind kind, const Json **list) {
    *list = json_member(call->request, field);
    const Json *item = *list ? (*list)->first : NULL;
    while (item && item->kind == kind) item = item->next;
    return !*list || ((*list)->kind == JSON_ARRAY && !item) ||
           error_set(call->error, "\"%s\" must be a list of %s", field,
                     kind == JSON_STRING ? "strings" : "numbers");
}

// Remembers a member of something, and says whether the reply needs it.
static bool is_news(Sieve *self, const char *owner, const Json *member) {
    if (!self->is_diff) return true;
    self->scratch.size = 0;
    json_copy(&(JsonWriter){.out = &self->scratch}, member);
    uint64_t hash = hash_bytes(self->scratch.data, self->scratch.size);
    Text key = text_of(text_format(self->call->arena, "%s %s", owner, member->key.data));
    table_add(&self->now.hashes, &self->now.arena, key)->number = hash;
    const TableValue *known = table_find(&self->call->run->seen.hashes, key);
    return !known || known->number != hash;
}

static bool is_wanted(const Sieve *self, const Json *body) {
    const Json *id = json_member(body, "id"), *mesh = json_member(body, "mesh_name");
    return (!self->ids || (id && lists(self->ids, id->text))) &&
           (!self->meshes || (mesh && lists(self->meshes, mesh->text)));
}

// A node is known by its id, or if it has none of its own, by its place among those without.
static const char *name_node(Sieve *self, const Json *body) {
    const Json *id = json_member(body, "id");
    Arena *arena = &self->now.arena;
    const char *name =
        id && id->number != 0 ? text_format(arena, "\"id\":%.*s", TEXT_ARGUMENTS(id->text)) : NULL;
    if (!name || table_find(&self->now.hashes, text_of(name)))
        name = text_format(arena, "\"index\":%u", self->unnamed++);
    table_add(&self->now.hashes, arena, text_of(name));
    ARRAY_PUSH_IN(arena, self->now.nodes, name);
    return name;
}

static void write_node(Sieve *self, const Json *body, const Json *parent) {
    JsonWriter *reply = self->call->reply, before = *reply;
    size_t size = reply->out->size;
    const char *name = name_node(self, body);
    bool has_news = !self->is_diff || !table_find(&self->call->run->seen.hashes, text_of(name));
    json_open(reply, '{');
    json_open(json_key(reply, body->key.data), '{');
    json_raw(reply, text_of(name));
    if (parent) json_copy(json_key(reply, "parent"), parent);
    for (const Json *member = body->first; member; member = member->next) {
        if (text_is(member->key, "id") || text_is(member->key, "children") ||
            (self->fields && !lists(self->fields, member->key)) || !is_news(self, name, member))
            continue;
        json_copy(json_key(reply, member->key.data), member);
        has_news = true;
    }
    json_close(reply, '}');
    json_close(reply, '}');
    if (has_news) return;
    *reply = before;
    reply->out->size = size;
}

static void write_nodes(Sieve *self, const Json *nodes, const Json *parent) {
    for (const Json *node = nodes->first; node; node = node->next) {
        const Json *body = node->first, *children = json_member(body, "children");
        if (is_wanted(self, body)) write_node(self, body, parent);
        if (children) write_nodes(self, children, json_member(body, "id"));
    }
}

static void write_removed(Sieve *self) {
    JsonWriter *reply = self->call->reply;
    json_open(json_key(reply, "removed"), '[');
    ARRAY_EACH (name, self->call->run->seen.nodes)
        if (!table_find(&self->now.hashes, text_of(*name)))
            json_raw(reply, text_of(text_format(self->call->arena, "{%s}", *name)));
    json_close(reply, ']');
}

static void write_sifted(Sieve *self, const Json *scene) {
    JsonWriter *reply = self->call->reply;
    bool picks_nodes = self->ids || self->meshes || self->fields;
    json_open(json_key(reply, "scene"), '{');
    for (const Json *part = scene->first; part; part = part->next) {
        bool is_nodes = text_is(part->key, "nodes");
        if (self->only ? !lists(self->only, part->key) : picks_nodes && !is_nodes) continue;
        if (is_nodes && (picks_nodes || self->is_diff)) {
            json_open(json_key(reply, "nodes"), '[');
            write_nodes(self, part, NULL);
            json_close(reply, ']');
        } else if (is_news(self, "", part)) {
            json_copy(json_key(reply, part->key.data), part);
        }
    }
    json_close(reply, '}');
    if (self->is_diff) write_removed(self);
}

static bool sift(Sieve *self, const CapturedScene *captured) {
    const Call *call = self->call;
    Buffer whole = {0};
    json_value(&(JsonWriter){&whole, captured_space(captured), true}, &reflect_Scene,
               captured_scene(captured));
    const Json *scene = json_parse(buffer_view(&whole), call->arena, call->error);
    if (!scene) error_set(call->error, "the Scene nests too deeply to filter; ask for all of it");
    for (const Json *key = scene && self->only ? self->only->first : NULL; key && scene;
         key = key->next) {
        if (json_member(scene, key->text.data)) continue;
        error_set(call->error, "a Scene has no \"%.200s\"; try camera, nodes or ui",
                  key->text.data);
        scene = NULL;
    }
    if (scene) write_sifted(self, scene);
    SceneMemory spare = self->now;
    if (scene && self->is_diff) {
        spare = call->run->seen;
        call->run->seen = self->now;
    }
    arena_free(&spare.arena);
    buffer_free(&self->scratch);
    buffer_free(&whole);
    return scene;
}

bool op_scene(const Call *call) {
    const CapturedScene *scene = run_scene(call->run);
    const Json *diff = json_member(call->request, "diff");
    Sieve sieve = {call, .is_diff = diff && diff->number != 0};
    if (diff && diff->kind != JSON_BOOL)
        return error_set(call->error, "\"diff\" must be true or false");
    if (!read_list(call, "only", JSON_STRING, &sieve.only) ||
        !read_list(call, "ids", JSON_NUMBER, &sieve.ids) ||
        !read_list(call, "meshes", JSON_STRING, &sieve.meshes) ||
        !read_list(call, "fields", JSON_STRING, &sieve.fields))
        return false;
    call_write_steps(call);
    if (sieve.is_diff || sieve.only || sieve.ids || sieve.meshes || sieve.fields)
        return sift(&sieve, scene);
    call->reply->space = captured_space(scene);
    json_value(json_key(call->reply, "scene"), &reflect_Scene, captured_scene(scene));
    const Timeline *timeline = call->run->timeline;
    physics_plugin_write_results(json_key(call->reply, "results"),
                                 timeline ? sim_vm(timeline->sim) : NULL);
    return true;
}
