// The "prefabs" plugin: finds a project's prefabs and scenes, and checks them against its program.
#include <ctype.h>

#include "base/suggest.h"
#include "script/program.h"
#include "sim/data/prefabs.h"

enum { PREFAB_VERSION = 1, MOST_ERRORS = 20, UUID_SIZE = 36 };

bool prefabs_is_file(const char *path) {
    return text_ends_with_any_case(text_of(path), ".prefab.ron") ||
           text_ends_with_any_case(text_of(path), ".scene.ron");
}

static Text folded(Arena *arena, Text name) {
    char *copy = text_copy(arena, name);
    for (size_t i = 0; i < name.size; i++)
        if (copy[i] == '\\' || (copy[i] >= 'A' && copy[i] <= 'Z'))
            copy[i] = (char)(copy[i] == '\\' ? '/' : copy[i] | 32);
    return (Text){copy, name.size};
}

const Prefab *prefabs_find(const Prefabs *prefabs, Text name, Arena *scratch, Error *error) {
    const TableValue *found = prefabs ? table_find(&prefabs->by_name, folded(scratch, name)) : NULL;
    if (found) return &prefabs->all.items[found->number];
    Suggestion suggestion = {name};
    for (uint32_t i = 0; prefabs && i < prefabs->all.count; i++) {
        const char *path = prefabs->all.items[i].path;
        suggestion_consider(&suggestion, text_of(path));
        bool is_part = strstr(path, text_copy(scratch, name)) || text_ends_with(name, path);
        if (is_part && !suggestion.best.data)
            suggestion.best = text_of(path), suggestion.cost = INT32_MAX;
    }
    if (suggestion.best.data)
        error_set(error, "there is no prefab or scene \"%.*s\" (did you mean \"%s\"?)",
                  TEXT_ARGUMENTS(name), suggestion.best.data);
    else
        error_set(error,
                  "there is no prefab or scene \"%.*s\": give its UUID, or its path under assets/, "
                  "as in \"prefabs/bird.prefab.ron\"",
                  TEXT_ARGUMENTS(name));
    return NULL;
}

static bool is_uuid(const char *text) {
    for (int i = 0; i < UUID_SIZE; i++)
        if (i == 8 || i == 13 || i == 18 || i == 23 ? text[i] != '-' : !isxdigit((uint8_t)text[i]))
            return false;
    return !text[UUID_SIZE];
}

static bool add_name(Prefabs *prefabs, const char *name, const Ron *at, Arena *arena,
                     Error *error) {
    Text key = folded(arena, text_of(name));
    const TableValue *other = table_find(&prefabs->by_name, key);
    if (other)
        return ron_fail(at, error, "%s also stands for assets/%s; change one of the two", name,
                        prefabs->all.items[other->number].path);
    table_add(&prefabs->by_name, arena, key)->number = prefabs->all.count - 1;
    return true;
}

bool prefabs_add_file(Prefabs *prefabs, FileSystem files, const char *folder, const char *path,
                      Arena *arena, Error *error) {
    Prefab prefab = {path + strlen("assets/"),
                     .document = ron_load(files, folder, path, arena, error)};
    const Ron *uuid = ron_field(prefab.document, "uuid");
    if (!prefab.document || !ron_check_version(prefab.document, PREFAB_VERSION, error) ||
        !ron_get_text(uuid, &prefab.uuid, error))
        return false;
    if (uuid && !is_uuid(prefab.uuid))
        return ron_fail(uuid, error,
                        "a UUID is hexadecimal digits in groups of 8-4-4-4-12; uuidgen makes one");
    prefab.text_hash = prefab_hash(0, prefab.document->file->text);
    prefab.key = prefab_hash(0, text_of(prefab.path));
    ARRAY_PUSH_IN(arena, prefabs->all, prefab);
    return add_name(prefabs, prefab.path, prefab.document, arena, error) &&
           (!uuid || add_name(prefabs, prefab.uuid, uuid, arena, error));
}

static bool prepare(Game *game, const Plugin *plugin, Recipe *recipe, Error *error) {
    (void)plugin;
    NameList paths = {0};
    Prefabs *prefabs = game->prefabs = ARENA_NEW(&game->arena, Prefabs);
    if (game->project.is_staged) {
        plugins_need_world(game, recipe);
        return true;
    }
    file_system_walk(game->files, "assets", &game->arena, &paths);
    ARRAY_EACH (path, paths)
        if (prefabs_is_file(*path) && !prefabs_add_file(prefabs, game->files, game->project.folder,
                                                        *path, &game->arena, error))
            return false;
    const Ron *scene = game->settings.scene;
    if (scene && !(prefabs->scene = prefabs_find(prefabs, scene->text, &game->arena, error)))
        return ron_fail(scene, error, "%s", error->cause);
    if (prefabs->all.count) plugins_need_world(game, recipe);
    return true;
}

// A fault in one file is met again in each that imports it.
static void report(ErrorList *errors, const Error *error) {
    ARRAY_EACH (other, *errors)
        if (other->line == error->line && other->column == error->column &&
            strcmp(other->file, error->file) == 0)
            return;
    if (errors->count < MOST_ERRORS) ARRAY_PUSH(*errors, *error);
}

bool prefabs_check_part(const PartReader *reader, uint32_t node, const Part *part, Error *error) {
    uint32_t target = 0;
    if (part->target && !prefab_resolve(reader->prefab, node, part->layers.items[0].scope,
                                        part->target, &target, error))
        return false;
    if (part->target && target == node)
        return ron_fail(part->target, error, "an entity cannot be related to itself");
    Ref value = heap_allocate(reader->heap, part->type->number, 1);
    if (!value) return ron_fail(reader->prefab->document, error, "out of memory");
    Handle held = heap_hold(reader->heap, value);
    bool succeeded = part_read(reader, node, part, part->type, value, error);
    heap_release(reader->heap, held);
    return succeeded;
}

static void check_parts(const PartReader *reader, ErrorList *errors) {
    Error error;
    for (uint32_t node = 0; node < reader->prefab->nodes.count && errors->count < MOST_ERRORS;
         node++) {
        ARRAY_EACH (part, reader->prefab->nodes.items[node].parts)
            if (!prefabs_check_part(reader, node, part, &error)) report(errors, &error);
        arena_reset(reader->scratch);
    }
}

// Every value is read once, into a heap that is then thrown away.
static void finish(Game *game, ErrorList *errors) {
    Prefabs *prefabs = game->prefabs;
    if (!prefabs->all.count) return;
    prefabs->program = game->program;
    prefabs_index_types(prefabs, &game->arena);
    Error error;
    Arena scratch = {0};
    Heap *heap =
        heap_create(&(HeapDesc){game->program->types.items, game->program->types.count}, &error);
    if (!heap) report(errors, &error);
    uint32_t allowance = PREFAB_MOST_ENTITIES;
    for (uint32_t i = 0; heap && i < prefabs->all.count; i++) {
        Prefab *prefab = &prefabs->all.items[i];
        if (prefab_expand(prefabs, prefab, &allowance, &game->arena, &error))
            check_parts(&(PartReader){prefabs, prefab, NULL, game, heap, &scratch}, errors);
        else
            report(errors, &error);
    }
    if (heap) heap_destroy(heap);
    arena_free(&scratch);
}

const SimPlugin prefabs_plugin = {prepare, finish};
