// `pawl new`: a project from one of the templates, ready to play.
#include <stdio.h>

#include "base/ron.h"
#include "cli/generate.h"
#include "platform/file_chores.h"
#include "platform/files.h"

enum { TEMPLATE };

static bool holds_anything(const char *path, Arena *arena) {
    const char *root = path_resolve(arena, path);
    if (!root || path_kind(root) != PATH_FOLDER) return root;
    NameList names = {0};
    FileSystem files = folder_file_system(root);
    files.list(files.context, "", arena, &names);
    files.list_folders(files.context, "", arena, &names);
    return names.count > 1 || (names.count == 1 && strcmp(names.items[0], ".git") != 0);
}

// A template's dot-NAME becomes .NAME, and its "TITLE" the project's name.
static bool copy_template(const char *template, const char *folder, const char *title, Arena *arena,
                          Error *error) {
    const char *prefix = text_format(arena, "projects/%s/", template);
    for (const EmbeddedFile *file = cli_templates.files;
         file < cli_templates.files + cli_templates.count; file++) {
        if (!text_starts_with(text_of(file->path), prefix)) continue;
        const char *name = file->path + strlen(prefix);
        bool is_hidden = text_starts_with(text_of(name), "dot-");
        const char *path = text_format(arena, "%s/%s%s", folder, is_hidden ? "." : "",
                                       name + (is_hidden ? strlen("dot-") : 0));
        if (!file_write_new(path, generate_fill(file->contents, "\"TITLE\"", title, arena), error))
            return false;
    }
    return true;
}

static bool create(const char *folder, const char *template, Arena *arena, Error *error) {
    if (holds_anything(folder, arena)) {
        error_set(error, "this exists already; choose another name, or an empty folder");
        return error_in_file(error, folder);
    }
    if (!folder_create(folder, error)) return false;
    Buffer quoted = {0};
    ron_write_string(text_of(path_name(path_resolve(arena, folder))), &quoted);
    const char *title = text_copy(arena, buffer_view(&quoted));
    buffer_free(&quoted);
    return copy_template("any", folder, title, arena, error) &&
           copy_template(template, folder, title, arena, error) &&
           generate_stubs(folder, NULL, arena, error);
}

static Status perform(Arguments *arguments) {
    const char *template = arguments->values[TEMPLATE] ? arguments->values[TEMPLATE] : "3d";
    Error error;
    Status status = command_choose(
        arguments, "--template", arguments->command->options[TEMPLATE].value, template, &(int){0});
    if (status != STATUS_DONE) return status;
    if (!create(arguments->operand, template, &arguments->arena, &error))
        return command_failed(&error);
    printf("made %s; play it with: pawl run %s\n", arguments->operand,
           command_quote(arguments->operand, &arguments->arena));
    return STATUS_DONE;
}

const Command command_new = {
    .name = "new",
    .operand = "NAME",
    .summary = "Start a project: a playable game with a test, stubs and a guide for agents.",
    .example = "pawl new quest --template 2d",
    .options = {[TEMPLATE] = {"--template", "3d|2d|movie|c", "what to start from; 3d if omitted"}},
    .perform = perform,
};
