// `pawl generate`: adds a prefab, an entity script, a scene or stubs to a project.
#include "cli/generate.h"

#include <stdio.h>

#include "cli/project.h"
#include "platform/file_chores.h"

enum { PREFAB, SCRIPT, SCENE, STUBS, MOST_NAME_BYTES = 64 };

Text generate_fill(Text template, const char *blank, const char *value, Arena *arena) {
    const char *done = "", *rest = template.data;
    for (const char *at; (at = strstr(rest, blank)); rest = at + strlen(blank))
        done = text_format(arena, "%s%.*s%s", done, (int)(at - rest), rest, value);
    return *done ? text_of(text_format(arena, "%s%s", done, rest)) : template;
}

// It goes into a file's name on every system, and into its text as it is.
static bool is_plain(const char *name) {
    for (const char *at = name; *at; at++)
        if ((uint8_t)*at < 0x80 && !strchr("abcdefghijklmnopqrstuvwxyz", *at | 32) &&
            !strchr("0123456789-_", *at))
            return false;
    return *name && strlen(name) <= MOST_NAME_BYTES;
}

static bool add_asset(int kind, const char *name, const char *folder, Buffer *report, Arena *arena,
                      Error *error) {
    static const char *const templates[] = {[PREFAB] = "prefabs/NAME.prefab.ron",
                                            [SCRIPT] = "scripts/NAME.gos",
                                            [SCENE] = "scenes/NAME.scene.ron"};
    Project project;
    const char *root;
    if (!project_open(folder, arena, &project, &root, error)) return false;
    if (project.is_packed)
        return error_set(error, "a pack cannot be added to; name a project's folder");
    const char *template = text_format(arena, "assets/%s", templates[kind]);
    const char *path = generate_fill(text_of(template), "NAME", name, arena).data;
    const char *twin = file_system_find(project.files, path, arena); // in any letter case
    path = text_format(arena, "%s%s", project.folder, twin ? twin : path);
    buffer_format(report, "wrote %s\n", path);
    return file_write_new(
        path, generate_fill(embedded_find(&cli_templates, template), "NAME", name, arena), error);
}

static Status generate(Arguments *arguments) {
    const Command *command = arguments->command;
    int kind;
    Status status = command_choose(arguments, "the kind", command->kind, arguments->kind, &kind);
    if (status != STATUS_DONE) return status;
    if (kind == STUBS && arguments->extra) return command_misused(command, "stubs take no NAME");
    if (kind != STUBS && !(arguments->operand && is_plain(arguments->operand)))
        return command_misused(command, "a %s needs a NAME of up to %d letters, digits, - and _",
                               arguments->kind, MOST_NAME_BYTES);
    Buffer report = {0};
    Error error;
    bool succeeded = kind == STUBS
                         ? generate_stubs(arguments->operand, &report, &arguments->arena, &error)
                         : add_asset(kind, arguments->operand, arguments->extra, &report,
                                     &arguments->arena, &error);
    if (succeeded) fputs(buffer_view(&report).data, stdout);
    buffer_free(&report);
    return succeeded ? STATUS_DONE : command_failed(&error);
}

const Command command_generate = {
    .name = "generate",
    .alias = "g",
    .kind = "prefab|script|scene|stubs",
    .operand = "[NAME]",
    .extra = "[DIR]",
    .summary = "Add a named file to a project, or stubs for go vet and gopls.",
    .example = "pawl generate prefab crate",
    .perform = generate,
};
