// `pawl plugin`: copies a plugin from an index into a project's plugins folder, or takes it out.
#include <stdio.h>

#include "base/suggest.h"
#include "cli/plugin_index.h"
#include "cli/project.h"
#include "cli/settings_edit.h"
#include "cli/sums.h"
#include "platform/file_chores.h"
#include "platform/files.h"

#define RECORD ".added" // in a plugin's folder: the sums of its files as they came

enum { INDEX };
enum { LIST, ADD, REMOVE, MOST_RECORD_BYTES = 16 << 20 };

typedef struct Work {
    Arena *arena;
    Project project;
    PluginIndex index;
    const char *name, *folder;
    const char *native; // the file that pawl.ron names, if the plugin has it
} Work;

static void list(const Work *work) {
    ARRAY_EACH (plugin, work->index.plugins) {
        const char *folder =
            text_format(work->arena, "%splugins/%s", work->project.folder, plugin->name);
        printf("%-12s %s%s\n", plugin->name, plugin->description,
               path_kind(folder) == PATH_FOLDER ? " (added)" : "");
    }
}

static bool is_native(const Work *work) {
    return path_kind(text_format(work->arena, "%s%s", work->project.folder, work->native)) ==
           PATH_FILE;
}

static bool install(const Work *work, EmbeddedFolder files, Error *error) {
    Arena *arena = work->arena;
    for (const EmbeddedFile *file = files.files; file < files.files + files.count; file++)
        if (!file_write_new(path_join(arena, work->folder, file->path), file->contents, error))
            return false;
    Text sums;
    return sums_of_folder(work->folder, RECORD, arena, &sums, error) &&
           file_write_new(path_join(arena, work->folder, RECORD), sums, error) &&
           (!is_native(work) ||
            settings_list_plugin(&work->project, work->native, true, arena, error));
}

static bool add(const Work *work, Error *error) {
    Suggestion suggestion = {text_of(work->name)};
    const IndexedPlugin *found = NULL;
    ARRAY_EACH (plugin, work->index.plugins) {
        suggestion_consider(&suggestion, text_of(plugin->name));
        if (strcmp(plugin->name, work->name) == 0) found = plugin;
    }
    if (!found && suggestion.best.data)
        return error_set(error, "the index has no plugin \"%.100s\"; did you mean %s?", work->name,
                         suggestion.best.data);
    if (!found)
        return error_set(error, "the index has no plugin \"%.100s\"; see pawl plugin list",
                         work->name);
    if (path_kind(work->folder) != PATH_MISSING) {
        error_set(error, "this exists already, and is left as it is");
        return error_in_file(error, work->folder);
    }
    EmbeddedFolder files;
    const char *scratch = path_join(work->arena, work->project.root, HOST_OWN_FOLDER "/clone");
    if (!plugin_index_fetch(&work->index, found, scratch, work->arena, &files, error)) return false;
    if (!install(work, files, error)) {
        path_remove(work->folder, &(Error){0});
        return false;
    }
    printf("added %s\n", work->folder);
    return true;
}

static bool take_out(const Work *work, Error *error) {
    Text then, now;
    if (strpbrk(work->name, "/\\.") || !file_read(path_join(work->arena, work->folder, RECORD),
                                                  MOST_RECORD_BYTES, work->arena, &then, error))
        return error_set(error, "pawl plugin did not add \"%.100s\" to this project", work->name);
    if (!sums_of_folder(work->folder, RECORD, work->arena, &now, error)) return false;
    const char *changed = sums_difference(then, now, work->arena);
    if (changed) {
        error_set(error,
                  "%s has changed since it was added, so nothing is removed; delete the folder "
                  "yourself if you mean to",
                  changed);
        return error_in_file(error, work->folder);
    }
    if ((is_native(work) &&
         !settings_list_plugin(&work->project, work->native, false, work->arena, error)) ||
        !path_remove(work->folder, error))
        return false;
    printf("removed %s\n", work->folder);
    return true;
}

static Status perform(Arguments *arguments) {
    Work work = {&arguments->arena, .name = arguments->operand};
    int verb;
    Status status = command_choose(arguments, "the first word", arguments->command->kind,
                                   arguments->kind, &verb);
    if (status != STATUS_DONE) return status;
    if (verb == LIST ? arguments->extra != NULL : !work.name)
        return command_misused(arguments->command,
                               verb == LIST ? "list takes no NAME" : "%s needs a NAME",
                               arguments->kind);
    const char *root;
    Error error;
    if (!project_open(verb == LIST ? arguments->operand : arguments->extra, work.arena,
                      &work.project, &root, &error) ||
        !plugin_index_load(arguments->values[INDEX], work.arena, &work.index, &error))
        return command_failed(&error);
    if (verb == LIST) {
        list(&work);
        return STATUS_DONE;
    }
    work.folder = text_format(work.arena, "%splugins/%s", work.project.folder, work.name);
    work.native = text_format(work.arena, "plugins/%s/%s.c", work.name, work.name);
    return (verb == ADD ? add : take_out)(&work, &error) ? STATUS_DONE : command_failed(&error);
}

const Command command_plugin = {
    .name = "plugin",
    .kind = "list|add|remove",
    .operand = "[NAME]",
    .extra = "[DIR]",
    .summary = "List the plugins of an index, copy one into a project, or take it out.",
    .example = "pawl plugin add synth",
    .options = {[INDEX] = {"--index", "F.ron", "another index than the built-in one",
                           "PLUGIN_INDEX"}},
    .perform = perform,
};
