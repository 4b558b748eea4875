// A pack as a Project, with the plugins that were linked in.
#include "runtime/shipped.h"

#include "runtime/linked.h"
#include "script/vm/compiled.h"

static const void *find_plugin(const char *root, const char *path, Error *error) {
    (void)root;
    for (const LinkedPlugin *plugin = linked_plugins; plugin->path; plugin++)
        if (strcmp(plugin->path, path) == 0) return plugin->entry;
    error_set(error, "this plugin was not linked into the game; build it again");
    return NULL;
}

bool shipped_open(Text file, Arena *arena, Cargo *cargo, Project *project, Error *error) {
    Pack *pack = ARENA_NEW(arena, Pack);
    if (!cargo_read(file, arena, cargo, error) ||
        !pack_open(cargo->pack, cargo->key, arena, pack, error))
        return false;
    *project = (Project){pack_file_system(pack), .folder = "", .load_plugin = find_plugin,
                         .is_packed = true,
                         .compiled = pawl_compiled_code.functions ? &pawl_compiled_code : NULL};
    return true;
}
