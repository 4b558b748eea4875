// `pawl pack`: seals a folder's files into one archive.
#include <stdio.h>

#include "cli/project.h"
#include "platform/files.h"
#include "sim/packing.h"

static bool make(Arguments *arguments, Buffer *pack, ErrorList *warnings, Error *error) {
    const char *source = arguments->kind, *out = arguments->operand, *root;
    Project project;
    if (!project_open(source, &arguments->arena, &project, &root, error)) return false;
    NameList paths = packing_choose(project.files, &arguments->arena);
    const char *old = path_resolve(&arguments->arena, out);
    uint32_t count = 0;
    ARRAY_EACH (path, paths)
        if (!old || strcmp(path_join(&arguments->arena, root, *path), old) != 0)
            paths.items[count++] = *path;
    paths.count = count;
    if (project.file || paths.count == 0) {
        error_set(error, "this is not a folder with files in it");
        return error_in_file(error, source);
    }
    if (!packing_write(project.files, project.folder, paths, project_pack_key(), pack, warnings,
                       error) ||
        !file_write_as(out, ".pack", buffer_view(pack), error))
        return false;
    printf("packed %u files into %s (%zu bytes)\n", paths.count, out, pack->size);
    return true;
}

static Status perform(Arguments *arguments) {
    Buffer pack = {0};
    ErrorList warnings = {0};
    Error error;
    bool succeeded = make(arguments, &pack, &warnings, &error);
    ARRAY_EACH (warning, warnings) error_print(warning);
    if (!succeeded) error_print(&error);
    ARRAY_FREE(warnings);
    buffer_free(&pack);
    return succeeded ? STATUS_DONE : STATUS_FAULT;
}

const Command command_pack = {
    .name = "pack",
    .kind = "ASSETS",
    .operand = "OUT",
    .summary = "Compress and encrypt a folder into one file, under " PACK_KEY_VARIABLE ".",
    .example = "pawl pack examples/flappy flappy.pack",
    .perform = perform,
};
