// The built-in simulation plugins, and the choice among them.
#include "sim/plugins.h"

#include <strings.h>

#include "sim/native/native.h"

extern const EmbeddedFolder sim_templates;

const char *sim_template(const char *name) { return embedded_find(&sim_templates, name).data; }

void plugins_need_world(Game *game, Recipe *recipe) {
    if (recipe->desc.fallback) return;
    recipe->desc.fallback = sim_template("empty_game.go.txt");
    ARRAY_PUSH_IN(&game->arena, recipe->desc.imports, "pawl/world");
}

static bool prepare_scripts(Game *game, const Plugin *plugin, Recipe *recipe, Error *error) {
    (void)plugin, (void)error;
    NameList paths = {0};
    file_system_walk(game->project.files, "assets/scripts", &game->arena, &paths);
    ARRAY_EACH (path, paths) {
        const char *dot = strrchr(*path, '.');
        if (!dot || (strcasecmp(dot, ".go") != 0 && strcasecmp(dot, ".gos") != 0)) continue;
        ARRAY_PUSH_IN(&game->arena, recipe->desc.modules, *path);
        plugins_need_world(game, recipe);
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

static bool has_file(Game *game, const char *name) {
    NameList names = {0};
    game->project.files.list(game->project.files.context, "", &game->arena, &names);
    ARRAY_EACH (each, names)
        if (strcasecmp(*each, name) == 0) return true;
    return false;
}

// A name with a dot in it is a native plugin's file, and stands for the plugin that it defines.
static bool choose(Game *game, NameList wanted, Error *error) {
    PluginList known = known_plugins(game);
    const char **names = ARENA_ARRAY(&game->arena, const char *, wanted.count + 1);
    for (uint32_t i = 0; i < wanted.count; i++) {
        names[i] = wanted.items[i];
        if (!strchr(names[i], '.')) continue;
        const Plugin *plugin = native_load(game, names[i], error);
        if (!plugin) return false;
        ARRAY_PUSH_IN(&game->arena, known, plugin);
        names[i] = plugin->name;
    }
    return plugins_resolve(known, "pawl.ron", names, &game->arena, &game->plugins, error) ||
           error_in_file(error, text_format(&game->arena, "%spawl.ron", game->project.folder));
}

static bool prepare(Game *game, GameKind kind, Recipe *recipe, Error *error) {
    NameList wanted = {0};
    ARRAY_PUSH_IN(&game->arena, wanted, "defaults");
    if (!game->project.file && has_file(game, "main.c"))
        ARRAY_PUSH_IN(&game->arena, wanted, "main.c");
    if (!choose(game, wanted, error)) return false;
    if (kind == GAME_SCRIPT) return true;
    ARRAY_EACH (plugin, game->plugins) {
        const SimPlugin *simulation = (*plugin)->kind == PLUGIN_SIMULATION ? (*plugin)->data : NULL;
        if (simulation && simulation->prepare && !simulation->prepare(game, *plugin, recipe, error))
            return false;
    }
    return true;
}

bool plugins_prepare(Game *game, GameKind kind, Recipe *recipe, ErrorList *errors) {
    Error error;
    if (prepare(game, kind, recipe, &error)) return true;
    ARRAY_PUSH(*errors, error);
    return false;
}
