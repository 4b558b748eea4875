// Reading an index.ron, and the files of the plugins that it lists.
#include "cli/plugin_index.h"

#include "base/ron.h"
#include "platform/file_chores.h"
#include "platform/files.h"
#include "platform/process.h"

enum { INDEX_VERSION = 1, MOST_FILE_BYTES = 64 << 20 };

extern const EmbeddedFolder cli_plugins;

// The name is a folder's, and a Go package's.
static bool read_plugin(const Ron *entry, IndexedPlugin *plugin, Error *error) {
    static const char *const fields[] = {"name", "description", "author", "path", "repo", NULL};
    *plugin = (IndexedPlugin){"", ""};
    if (!ron_check_fields(entry, fields, error) ||
        !ron_get_text(ron_field(entry, "name"), &plugin->name, error) ||
        !ron_get_text(ron_field(entry, "description"), &plugin->description, error) ||
        !ron_get_text(ron_field(entry, "path"), &plugin->path, error) ||
        !ron_get_text(ron_field(entry, "repo"), &plugin->repository, error))
        return false;
    if (!*plugin->name ||
        plugin->name[strspn(plugin->name, "abcdefghijklmnopqrstuvwxyz0123456789_-")])
        return ron_fail(entry, error, "a plugin needs a name of small letters, digits, - and _");
    return plugin->path || plugin->repository ||
           ron_fail(entry, error, "a plugin needs a path or a repo");
}

bool plugin_index_load(const char *path, Arena *arena, PluginIndex *index, Error *error) {
    static const char *const fields[] = {"version", "plugins", NULL};
    Text text = embedded_find(&cli_plugins, "index.ron");
    *index = (PluginIndex){embedded_file_system(&cli_plugins)};
    if (path && !file_read(path, RON_MOST_BYTES, arena, &text, error)) return false;
    if (path) {
        const char *whole = path_resolve(arena, path);
        index->files = folder_file_system(
            text_copy(arena, (Text){whole, (size_t)MAX(strrchr(whole, '/') - whole, 1)}));
    }
    const Ron *document = ron_parse(path ? path : "index.ron", text, arena, error);
    if (!document || !ron_check_fields(document, fields, error)) return false;
    // Groot's index gives its version as a string.
    const Ron *version = ron_field(document, "version"), *list = ron_field(document, "plugins");
    if (version && version->kind != RON_STRING &&
        !ron_check_version(document, INDEX_VERSION, error))
        return false;
    if (!list || list->kind != RON_LIST)
        return ron_fail(list ? list : document, error, "an index needs a list of plugins");
    RON_EACH (entry, list) {
        IndexedPlugin plugin;
        if (!read_plugin(entry, &plugin, error)) return false;
        ARRAY_PUSH_IN(arena, index->plugins, plugin);
    }
    return true;
}

static bool read_folder(FileSystem source, const char *path, Arena *arena, EmbeddedFolder *folder,
                        Error *error) {
    const char *plain = file_system_follow(arena, TEXT(""), text_of(path));
    NameList paths = {0};
    if (plain) file_system_walk(source, plain, arena, &paths);
    if (!plain || paths.count == 0)
        return error_set(error,
                         "the plugin has no files in \"%.200s\", which must be inside the index's "
                         "folder or the repository",
                         path);
    EmbeddedFile *files = ARENA_ARRAY(arena, EmbeddedFile, paths.count);
    for (uint32_t i = 0; i < paths.count; i++) {
        files[i].path = paths.items[i] + strlen(plain) + (*plain != 0);
        if (!source.read(source.context, paths.items[i], MOST_FILE_BYTES, arena, &files[i].contents,
                         error))
            return false;
    }
    *folder = (EmbeddedFolder){files, paths.count};
    return true;
}

bool plugin_index_fetch(const PluginIndex *index, const IndexedPlugin *plugin, const char *scratch,
                        Arena *arena, EmbeddedFolder *files, Error *error) {
    if (!plugin->repository) return read_folder(index->files, plugin->path, arena, files, error);
    Buffer output = {0};
    Error ignored;
    path_remove(scratch, &ignored);
    bool succeeded = tool_run(TOOL_WORDS("git", "clone", "--quiet", "--depth=1", "--",
                                         plugin->repository, scratch),
                              &output, error) &&
                     read_folder(folder_file_system(path_resolve(arena, scratch)),
                                 plugin->path ? plugin->path : "", arena, files, error);
    path_remove(scratch, &ignored);
    buffer_free(&output);
    return succeeded;
}
