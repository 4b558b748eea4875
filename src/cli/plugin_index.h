// An index of plugins that a project can add, and getting one's files.
#pragma once

#include "base/file_system.h"

typedef struct IndexedPlugin {
    const char *name, *description;
    const char *path, *repository; // either may be NULL
} IndexedPlugin;

typedef struct PluginIndex {
    FileSystem files; // of the folder that it is in
    ARRAY(IndexedPlugin) plugins;
} PluginIndex;

// `path` is an index.ron, or NULL for the one inside the program.
bool plugin_index_load(const char *path, Arena *arena, PluginIndex *index, Error *error);
// Reads all but a plugin's hidden files. One from a repository is cloned into `scratch`, a folder
// that is removed again.
bool plugin_index_fetch(const PluginIndex *index, const IndexedPlugin *plugin, const char *scratch,
                        Arena *arena, EmbeddedFolder *files, Error *error);
