// The built-in simulation plugins, and the choice among them.
#include "sim/plugins.h"

#include "sim/data/prefabs.h"
#include "sim/groot/groot.h"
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
        Text name = text_of(*path);
        if (!text_ends_with_any_case(name, ".go") && !text_ends_with_any_case(name, ".gos"))
            continue;
        ARRAY_PUSH_IN(&game->arena, recipe->desc.modules, *path);
        plugins_need_world(game, recipe);
    }
    return true;
}

static bool names_physics(const Ron *value) {
    static const char *const types[] = {"Collider", "Body", "Character", "Joint", "PhysicsBundle"};
    RON_EACH (item, value)
        if (names_physics(item)) return true;
    for (size_t i = 0; i < COUNT_OF(types) && value->kind >= RON_NAME; i++)
        if (text_is(value->text, types[i])) return true;
    return value->kind >= RON_NAME && text_starts_with(value->text, "physics.");
}

// A prefab can name only the types of packages that are loaded.
static bool prepare_physics(Game *game, const Plugin *plugin, Recipe *recipe, Error *error) {
    (void)plugin, (void)error;
    bool is_named = game->project.is_staged;
    if (game->prefabs && !game->groot)
        ARRAY_EACH (prefab, game->prefabs->all) is_named |= names_physics(prefab->document);
    if (is_named) ARRAY_PUSH_IN(&game->arena, recipe->desc.imports, "pawl/physics");
    return true;
}

static const Plugin built_in[] = {
    // Globals follow Transforms down the ChildOf tree.
    {"transforms", PLUGIN_SIMULATION},
    // Entities that have a scene node as a component appear in the Scene.
    {"nodes", PLUGIN_SIMULATION, .depends = PLUGIN_NAMES("transforms")},
    // Each file in assets/scripts/ can be an entity's Script.
    {"scripts", PLUGIN_SIMULATION, .data = &(const SimPlugin){prepare_scripts}},
    // world.Load spawns the *.prefab.ron and *.scene.ron files under assets/.
    {"prefabs", PLUGIN_SIMULATION, .depends = PLUGIN_NAMES("transforms"), .data = &prefabs_plugin},
    // The Bodies, Characters and Joints of package pawl/physics move.
    {"physics", PLUGIN_SIMULATION, .depends = PLUGIN_NAMES("transforms"),
     .data = &(const SimPlugin){prepare_physics}},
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
    if (game->groot) ARRAY_PUSH_IN(arena, known, &groot_plugin);
    ARRAY_EACH (plugin, game->project.plugins) ARRAY_PUSH_IN(arena, known, *plugin);
    if (plugins_find(known, "host")) members[COUNT_OF(built_in)] = "host";
    return known;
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

static bool read_settings(FileSystem files, const char *folder, Arena *arena, Settings *settings,
                          Error *error) {
    const char *path = file_system_find(files, "pawl.ron", arena);
    const Ron *document = path ? ron_load(files, folder, path, arena, error) : NULL;
    return (!path || document) && settings_read(document, arena, settings, error);
}

Settings game_settings(Project project, Arena *arena) {
    Settings settings;
    Error error;
    if (!read_settings(groot_settings_files(project.files, arena), "", arena, &settings, &error))
        settings_read(NULL, arena, &settings, &error);
    return settings;
}

static bool prepare(Game *game, GameKind kind, Recipe *recipe, Error *error) {
    if (kind != GAME_SCRIPT && !groot_translate(game, error)) return false;
    if (kind == GAME_SCRIPT ? !settings_read(NULL, &game->arena, &game->settings, error)
                            : !read_settings(game->files, game->project.folder, &game->arena,
                                             &game->settings, error))
        return false;
    NameList wanted = game->settings.plugins;
    bool has_main = false;
    ARRAY_EACH (name, wanted) has_main |= strcmp(*name, "main.c") == 0;
    if (!game->project.file && !has_main && file_system_find(game->files, "main.c", &game->arena))
        ARRAY_PUSH_IN(&game->arena, wanted, "main.c");
    if (!choose(game, wanted, error)) return false;
    if (kind == GAME_SCRIPT) return true;
    if (!actions_load(game->project.files, game->project.folder, &game->arena, &game->actions,
                      error))
        return false;
    if (game->settings.scene && !plugins_find(game->plugins, "prefabs"))
        return ron_fail(game->settings.scene, error, "a scene needs the plugin \"prefabs\"");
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

void plugins_finish(Game *game, ErrorList *errors) {
    ARRAY_EACH (plugin, game->plugins) {
        const SimPlugin *simulation = (*plugin)->kind == PLUGIN_SIMULATION ? (*plugin)->data : NULL;
        if (simulation && simulation->finish) simulation->finish(game, errors);
    }
}
