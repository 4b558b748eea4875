// Finds what a Groot project holds and uses, and presents it as a project of our own.
#include <strings.h>

#include "base/encoding.h"
#include "sim/groot/translation.h"
#include "sim/packages.h"

extern const EmbeddedFolder groot_packages, groot_textures;

#define DIALECT "pawl/groot"
#define TEXTURES "assets/textures/"

// Its path, in the letter case that it has; or NULL.
static const char *find_config(FileSystem files, Arena *arena) {
    NameList names = {0};
    files.list(files.context, "assets", arena, &names);
    ARRAY_EACH (name, names)
        if (strcasecmp(*name, "config.ron") == 0) return text_format(arena, "assets/%s", *name);
    return NULL;
}

static GrootKind kind_of(const char *path) {
    static const struct {
        const char *ending;
        GrootKind kind;
    } kinds[] = {{".prefab.ron", GROOT_PREFAB},
                 {".scene.ron", GROOT_SCENE},
                 {".gos", GROOT_SCRIPT},
                 {".go", GROOT_SCRIPT},
                 {".gs", GROOT_SCRIPT}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (text_ends_with_any_case(text_of(path), kinds[i].ending)) return kinds[i].kind;
    return GROOT_OTHER;
}

const GrootFile *groot_find(const Groot *g, const char *path) {
    path = file_system_follow(g->arena, TEXT(""), text_of(path));
    ARRAY_EACH (file, g->all)
        if (path && !file->is_left_out &&
            (strcasecmp(file->path, path) == 0 || strcasecmp(groot_asset_name(file), path) == 0))
            return file;
    return NULL;
}

void groot_warn(Groot *g, const Ron *at, const char *cause) {
    Error warning;
    ron_fail(at, &warning, "warning: %s", cause);
    if (!g->is_quiet) ARRAY_PUSH(*g->warnings, warning);
}

static void list_files(Groot *g) {
    NameList paths = {0};
    for (size_t i = 0; i < groot_textures.count; i++)
        ARRAY_PUSH_IN(g->arena, paths,
                      text_format(g->arena, TEXTURES "%s", groot_textures.files[i].path));
    file_system_walk(g->files, "assets", g->arena, &paths);
    ARRAY_EACH (path, paths) ARRAY_PUSH_IN(g->arena, g->all, {*path, kind_of(*path)});
}

static bool mentions(Text text, const GrootFile *file) {
    const char *name = path_name(file->path);
    size_t size = strlen(name);
    for (size_t at = 1; at + size < text.size; at++)
        if (text.data[at + size] == '"' && strchr("/\\\"", text.data[at - 1]) &&
            strncasecmp(text.data + at, name, size) == 0)
            return true;
    return false;
}

// A file is used if a used one has a string that ends in its name.
static void mark_used(Groot *g, const GrootFile *scene) {
    ARRAY(const GrootFile *) waiting = {0};
    g->all.items[scene - g->all.items].is_used = true;
    ARRAY_PUSH_IN(g->arena, waiting, scene);
    while (waiting.count) {
        Text text;
        Error ignored;
        if (!g->files.read(g->files.context, waiting.items[--waiting.count]->path, RON_MOST_BYTES,
                           g->arena, &text, &ignored))
            continue;
        text = encoding_decode(g->arena, text);
        ARRAY_EACH (file, g->all) {
            if (file->is_used || file->kind == GROOT_OTHER || !mentions(text, file)) continue;
            file->is_used = true;
            ARRAY_PUSH_IN(g->arena, waiting, file);
        }
    }
}

static void leave_out(Groot *g, GrootFile *file, const Error *fault) {
    Error warning = *fault;
    char *cause = text_format(g->arena, "warning: nothing uses %s, and it is left out: %s",
                              file->path, fault->cause);
    size_t size = MIN(strlen(cause), sizeof warning.cause - 1);
    memcpy(warning.cause, cause, size);
    warning.cause[size] = 0;
    ARRAY_PUSH(*g->warnings, warning);
    file->is_left_out = true;
}

static void leave_out_faulty_scripts(Groot *g) {
    const char *imports[] = {DIALECT};
    ProgramDesc desc = {.project = g->files,
                        .folder = g->folder,
                        .fallback = "package main",
                        .imports = {imports, 1},
                        .dialect = DIALECT};
    ErrorList errors = {0};
    ARRAY_EACH (file, g->all) {
        if (file->kind != GROOT_SCRIPT || file->is_used) continue;
        if (!desc.packages.context)
            desc.packages = embedded_file_system(packages_extend(
                g->arena, packages_build(g->arena), groot_packages.files, groot_packages.count));
        desc.modules = (NameList){&file->path, 1};
        errors.count = 0;
        if (!program_check(&desc, &errors)) leave_out(g, file, errors.items);
    }
    ARRAY_FREE(errors);
}

typedef ARRAY(EmbeddedFile) FileList;

static EmbeddedFile take_output(Groot *g, const char *path) {
    EmbeddedFile file = {path, {text_copy(g->arena, buffer_view(&g->out)), g->out.size}};
    g->out.size = 0;
    return file;
}

static bool translate_prefabs(Groot *g, FileList *files) {
    ARRAY_EACH (file, g->all) {
        if (file->kind == GROOT_OTHER)
            ARRAY_PUSH_IN(g->arena, *files, {file->path, TEXT("")}); // so that it is known to exist
        if (file->kind != GROOT_PREFAB) continue;
        const Ron *prefab = ron_load(g->files, g->folder, file->path, g->arena, g->error);
        g->is_quiet = !file->is_used;
        g->out.size = 0;
        if (prefab && groot_write_prefab(g, prefab))
            ARRAY_PUSH_IN(g->arena, *files, take_output(g, file->path));
        else if (file->is_used)
            return false;
        else
            leave_out(g, file, g->error);
    }
    g->is_quiet = false;
    g->out.size = 0;
    return true;
}

static const GrootFile *find_scene(Groot *g) {
    const Ron *named = ron_field(g->config, "initial_scene");
    const char *path = "assets/scenes/main.scene.ron";
    if (!ron_get_text(named, &path, g->error)) return NULL;
    const GrootFile *scene = groot_find(g, path);
    if (scene && scene->kind == GROOT_SCENE) return scene;
    ron_fail(named ? named : g->config, g->error,
             "there is no scene \"%s\"; initial_scene must name a *.scene.ron file", path);
    return NULL;
}

// Groot never loads a scene but the first, so the others are not read.
static bool translate(Groot *g, FileSystem *translated) {
    list_files(g);
    const GrootFile *first = find_scene(g);
    const Ron *scene =
        first ? ron_load(g->files, g->folder, first->path, g->arena, g->error) : NULL;
    if (!scene || !groot_write_settings(g, first)) return false;
    FileList files = {0};
    ARRAY_PUSH_IN(g->arena, files, take_output(g, "pawl.ron"));
    g->is_pixels = groot_scene_is_in_pixels(scene);
    mark_used(g, first);
    leave_out_faulty_scripts(g);
    if (!translate_prefabs(g, &files) || !groot_write_scene(g, scene)) return false;
    ARRAY_PUSH_IN(g->arena, files, take_output(g, first->path));
    *translated = embedded_file_system(packages_extend(g->arena, &(EmbeddedFolder){files.items, 1},
                                                       files.items + 1, files.count - 1));
    return true;
}

bool groot_translate(Game *game, Error *error) {
    const char *config = find_config(game->files, &game->arena);
    if (!config) return true;
    Groot *g = game->groot = ARENA_NEW(&game->arena, Groot);
    *g = (Groot){game->files, game->project.folder, &game->arena, &game->warnings, .error = error};
    g->config = ron_load(g->files, g->folder, config, g->arena, error);
    bool succeeded = g->config && translate(g, &game->files);
    buffer_free(&g->out);
    return succeeded;
}

FileSystem groot_settings_files(FileSystem files, Arena *arena) {
    const char *config = find_config(files, arena);
    Error ignored;
    Groot g = {.arena = arena,
               .config = config ? ron_load(files, "", config, arena, &ignored) : NULL,
               .error = &ignored};
    if (g.config && groot_write_settings(&g, NULL)) {
        EmbeddedFile file = take_output(&g, "pawl.ron");
        files = embedded_file_system(
            arena_copy(arena, &(EmbeddedFolder){arena_copy(arena, &file, sizeof file), 1},
                       sizeof(EmbeddedFolder)));
    }
    buffer_free(&g.out);
    return files;
}

static bool read_asset(const void *context, const char *path, size_t limit, Arena *arena,
                       Text *contents, Error *error) {
    const FileSystem *files = context;
    *contents = text_starts_with(text_of(path), TEXTURES)
                    ? embedded_find(&groot_textures, path + strlen(TEXTURES))
                    : (Text){0};
    return (contents->data && find_config(*files, arena)) ||
           files->read(files->context, path, limit, arena, contents, error);
}

static void list_assets(const void *context, const char *folder, Arena *arena, NameList *names) {
    const FileSystem *files = context;
    files->list(files->context, folder, arena, names);
    if (strcmp(text_format(arena, "%s/", folder), TEXTURES) != 0 || !find_config(*files, arena))
        return;
    for (size_t i = 0; i < groot_textures.count; i++)
        ARRAY_PUSH_IN(arena, *names, groot_textures.files[i].path);
}

FileSystem groot_asset_files(const FileSystem *files) {
    return (FileSystem){files, read_asset, list_assets};
}

static bool prepare(Game *game, const Plugin *plugin, Recipe *recipe, Error *error) {
    (void)plugin, (void)error;
    Arena *arena = &game->arena;
    plugins_need_world(game, recipe);
    recipe->desc.dialect = DIALECT;
    recipe->desc.warnings = &game->warnings;
    recipe->desc.modules.count = 0;
    ARRAY_PUSH_IN(arena, recipe->desc.imports, DIALECT);
    ARRAY_EACH (file, game->groot->all)
        if (file->kind == GROOT_SCRIPT && !file->is_left_out)
            ARRAY_PUSH_IN(arena, recipe->desc.modules, file->path);
    for (size_t i = 0; i < groot_packages.count; i++)
        ARRAY_PUSH_IN(arena, recipe->files, groot_packages.files[i]);
    for (const Native *native = groot_natives; native->name; native++)
        ARRAY_PUSH_IN(arena, recipe->natives, *native);
    return true;
}

const Plugin groot_plugin = {"groot", PLUGIN_SIMULATION,
                             .depends = PLUGIN_NAMES("scripts", "prefabs", "nodes"),
                             .data = &(const SimPlugin){prepare}};
