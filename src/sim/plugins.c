// The built-in simulation plugins, and the choice among them.
#include "sim/plugins.h"

#include <strings.h>

extern const EmbeddedFolder sim_templates;

void plugins_need_world(Game *game, ProgramDesc *desc) {
    if (desc->fallback) return;
    desc->fallback = embedded_find(&sim_templates, "empty_game.go.txt").data;
    ARRAY_PUSH_IN(&game->arena, desc->imports, "pawl/world");
}

static bool prepare_scripts(Game *game, const Plugin *plugin, ProgramDesc *desc, Error *error) {
    (void)plugin, (void)error;
    NameList paths = {0};
    file_system_walk(game->project.files, "assets/scripts", &game->arena, &paths);
    ARRAY_EACH (path, paths) {
        const char *dot = strrchr(*path, '.');
        if (!dot || (strcasecmp(dot, ".go") != 0 && strcasecmp(dot, ".gos") != 0)) continue;
        ARRAY_PUSH_IN(&game->arena, desc->modules, *path);
        plugins_need_world(game, desc);
    }
    return true;
}

static const Plugin built_in[] = {
    // Globals follow Transforms down the ChildOf tree.
    {"transforms", PLUGIN_SIMULATION},
    // Entities that have a scene node as a component appear in the Scene.
    {"nodes", PLUGIN_SIMULATION, .depends = PLUGIN_NAMES("transforms")},
    // Each file in assets/scripts/ can be an entity's Script.
    {"scripts", PLUGIN_SIMULATION, .data = &(const SimPlugin){prepare_scripts}},
};

// `defaults` is every built-in plugin, and the host's own group "host" if it has one.
static PluginList known_plugins(Game *game) {
    Arena *arena = &game->arena;
    PluginList known = {0};
    const char **members = ARENA_ARRAY(arena, const char *, COUNT_OF(built_in) + 2);
    ARRAY_PUSH_IN(arena, known,
                  arena_copy(arena, &(Plugin){"defaults", PLUGIN_GROUP, .includes = members},
                             sizeof(Plugin)));
    for (size_t i = 0; i < COUNT_OF(built_in); i++) {
        ARRAY_PUSH_IN(arena, known, &built_in[i]);
        members[i] = built_in[i].name;
    }
    ARRAY_EACH (plugin, game->project.plugins) ARRAY_PUSH_IN(arena, known, *plugin);
    if (plugins_find(known, "host")) members[COUNT_OF(built_in)] = "host";
    return known;
}

static bool prepare(Game *game, GameKind kind, ProgramDesc *desc, Error *error) {
    if (!plugins_resolve(known_plugins(game), "pawl.ron", PLUGIN_NAMES("defaults"), &game->arena,
                         &game->plugins, error))
        return error_in_file(error, text_format(&game->arena, "%spawl.ron", game->project.folder));
    if (kind == GAME_SCRIPT) return true;
    ARRAY_EACH (plugin, game->plugins) {
        const SimPlugin *simulation = (*plugin)->kind == PLUGIN_SIMULATION ? (*plugin)->data : NULL;
        if (simulation && simulation->prepare && !simulation->prepare(game, *plugin, desc, error))
            return false;
    }
    return true;
}

bool plugins_prepare(Game *game, GameKind kind, ProgramDesc *desc, ErrorList *errors) {
    Error error;
    if (prepare(game, kind, desc, &error)) return true;
    ARRAY_PUSH(*errors, error);
    return false;
}
