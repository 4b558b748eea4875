// Turns a path into a Project whose errors name files as the user would from where they stand.
#include "cli/project.h"

#include <stdlib.h>

#include "assets/pack/pack.h"
#include "platform/files.h"
#include "platform/native_plugin.h"
#include "render/render.h"

// Splits a file's path, and returns the folder with its last `/`.
static const char *split(Arena *arena, const char *path, const char **name) {
    *name = path_name(path);
    return text_copy(arena, (Text){path, (size_t)(*name - path)});
}

const char *project_pack_key(void) {
    const char *key = getenv(PACK_KEY_VARIABLE);
    return key && *key ? key : NULL;
}

// If the project's one file is a pack, its contents become the project.
static bool open_pack(const char *path, Arena *arena, Project *project, Error *error) {
    Text name = text_of(project->file), file;
    if (text_ends_with_any_case(name, ".go") || text_ends_with_any_case(name, ".gos")) return true;
    if (!file_read(path, PACK_MOST_BYTES, arena, &file, error)) return false;
    if (!pack_is_one(file)) return true;
    Pack *pack = ARENA_NEW(arena, Pack);
    if (!pack_open(file, project_pack_key(), arena, pack, error)) return error_in_file(error, path);
    project->files = pack_file_system(pack);
    project->folder = text_format(arena, "%s/", path);
    project->file = NULL;
    project->load_plugin = NULL;
    project->is_packed = true;
    return true;
}

bool project_open(const char *path, Arena *arena, Project *project, const char **root,
                  Error *error) {
    *project = (Project){.folder = ""};
    if (!path) path = ".";
    *root = path_resolve(arena, path);
    if (!*root) {
        error_set(error, "no such file or folder");
        return error_in_file(error, path);
    }
    if (path_kind(*root) == PATH_FILE) {
        const char *typed_name, *typed_folder = split(arena, path, &typed_name);
        const char *folder = split(arena, *root, &project->file);
        project->folder = strcmp(typed_name, project->file) == 0 ? typed_folder : folder;
        *root = path_resolve(arena, folder);
    } else if (strcmp(path, ".") != 0) {
        project->folder =
            text_ends_with(text_of(path), "/") ? path : text_format(arena, "%s/", path);
    }
    project->files = folder_file_system(*root);
    project->load_plugin = native_plugin_load;
    project->root = *root;
    renderer_offer_plugins(&project->plugins, arena);
    return !project->file || open_pack(path, arena, project, error);
}

Game *project_compile(const char *path, GameKind kind, Arena *arena, ErrorList *errors) {
    Project project;
    const char *root;
    Error error;
    if (project_open(path, arena, &project, &root, &error))
        return game_compile(project, kind, errors);
    ARRAY_PUSH(*errors, error);
    return NULL;
}

static bool has_size(const Arguments *arguments) {
    const Option *options = arguments->command->options;
    for (int i = 0; options[i].name; i++)
        if (strcmp(options[i].name, "--size") == 0) return arguments->values[i];
    return false;
}

Status project_read_painter(const Arguments *arguments, int option, Painter *painter) {
    const char *name = arguments->values[option];
    if (!name) return STATUS_DONE;
    *painter = strcmp(name, "cpu") == 0 ? PAINTER_CPU : PAINTER_GL;
    return *painter == PAINTER_CPU || strcmp(name, "gl") == 0
               ? STATUS_DONE
               : command_refuse_value(arguments, option, "cpu or gl");
}

bool project_open_for_host(Arguments *arguments, HostOptions *options) {
    Error error;
    if (!project_open(arguments->operand, &arguments->arena, &options->project, &options->root,
                      &error)) {
        error_print(&error);
        return false;
    }
    Settings settings = game_settings(options->project, &arguments->arena);
    options->title = settings.title ? settings.title : path_name(options->root);
    options->rate = (uint64_t)settings.rate;
    options->is_movie = settings.is_movie;
    if (settings.width && !has_size(arguments)) {
        options->width = settings.width;
        options->height = settings.height;
    }
    return true;
}
