// Checks a plugin's description, and writes its Go package.
#include "script/foreign.h"
#include "sim/native/native.h"

typedef struct NativePlugin {
    SimPlugin simulation; // first, as Plugin.data
    const pawl_plugin *entry;
    const char *file;
} NativePlugin;

static const char *const field_types[][2] = {
    {"bool", "bool"},        {"_Bool", "bool"},         {"uint8_t", "uint8"},
    {"int32_t", "int32"},    {"uint32_t", "uint32"},    {"int64_t", "int"},
    {"uint64_t", "uint64"},  {"float", "float32"},      {"double", "float64"},
    {"pawl_vec3", "vec.V3"}, {"pawl_quat", "vec.Quat"}, {"pawl_entity", "world.Entity"},
};

#define EACH_TYPE(type, list) for (const pawl_type *const *type = (list); type && *type; type++)

static bool is_word(const char *name, const char *first_letters, const char *also) {
    if (!name || !*name || !strchr(first_letters, *name)) return false;
    for (; *name; name++)
        if (!strchr("abcdefghijklmnopqrstuvwxyz0123456789_", *name) && !strchr(also, *name))
            return false;
    return true;
}

static const char capitals[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
                  small_letters[] = "abcdefghijklmnopqrstuvwxyz";

static const char *go_name(const pawl_type *type) {
    return type->engine_type ? type->engine_type : type->name;
}

static const char *field_type_name(const pawl_plugin *plugin, const pawl_field *field) {
    for (size_t i = 0; i < COUNT_OF(field_types); i++)
        if (strcmp(field_types[i][0], field->type) == 0) return field_types[i][1];
    EACH_TYPE (type, plugin->types)
        if (!(*type)->engine_type && strcmp((*type)->name, field->type) == 0) return field->type;
    return NULL;
}

static bool write_struct(Buffer *out, const pawl_plugin *plugin, const pawl_type *type,
                         Error *error) {
    buffer_format(out, "\ntype %s struct {\n", type->name);
    for (const pawl_field *field = type->fields; field < type->fields + type->field_count;
         field++) {
        const char *name = field_type_name(plugin, field);
        if (!name)
            return error_set(
                error,
                "%s.%s is a %s, which the simulation cannot hold; pawl/plugin.h lists the types of "
                "fields, and a struct of the plugin's own must be among its .types",
                type->name, field->name, field->type);
        buffer_format(out, "\t%s ", field->name);
        if (field->size != field->element_size)
            buffer_format(out, "[%zu]", field->size / field->element_size);
        buffer_format(out, "%s\n", name);
    }
    buffer_string(out, "}\n");
    return true;
}

static void write_string(Buffer *out, const char *text) {
    buffer_byte(out, '"');
    for (; *text; text++)
        buffer_format(out, *text > ' ' && *text < 127 && !strchr("\"\\", *text) ? "%c" : "\\x%02x",
                      (uint8_t)*text);
    buffer_byte(out, '"');
}

static void write_names(Buffer *out, const char *field, const char *const *names) {
    buffer_format(out, ", %s: []string{", field);
    for (; names && *names; names++) write_string(out, *names), buffer_byte(out, ',');
    buffer_byte(out, '}');
}

static bool write_observer(Buffer *out, const pawl_observer *observer, uint32_t number,
                           Error *error) {
    static const char *const declarers[] = {"OnAdd", "OnRemove", "OnRelate", "OnUnrelate",
                                            "OnDestroy"};
    if ((size_t)observer->event >= COUNT_OF(declarers) ||
        !observer->type != (observer->event == PAWL_ON_DESTROY))
        return error_set(error, "an observer needs a type, unless its event is PAWL_ON_DESTROY");
    bool has_target = observer->event == PAWL_ON_RELATE || observer->event == PAWL_ON_UNRELATE;
    buffer_format(out, "\tworld.%s(func(e%s world.Entity%s%s) { observed(%u, e, %s) })\n",
                  declarers[observer->event], has_target ? ", to" : "",
                  observer->type ? ", _ *" : "", observer->type ? go_name(observer->type) : "",
                  number, has_target ? "to" : "0");
    return true;
}

static bool write_init(Buffer *out, const pawl_plugin *plugin, uint32_t first, Error *error) {
    buffer_string(out, "\nfunc init() {\n");
    for (const pawl_system *system = plugin->systems; system && system->name; system++) {
        if (!system->run)
            return error_set(error, "the system \"%s\" has no run function", system->name);
        buffer_string(out, "\tworld.AddSystem(world.System{Name: ");
        write_string(out, system->name);
        write_names(out, "Tags", system->tags);
        write_names(out, "Before", system->before);
        write_names(out, "After", system->after);
        buffer_format(out, ", Run: func(dt float64) { run(%u, dt) }})\n",
                      first + (uint32_t)(system - plugin->systems));
    }
    for (const pawl_observer *observer = plugin->observers; observer && observer->call; observer++)
        if (!write_observer(out, observer, first + (uint32_t)(observer - plugin->observers), error))
            return false;
    buffer_string(out, "}\n");
    return true;
}

static bool write_package(Buffer *out, const pawl_plugin *plugin, uint32_t first, Error *error) {
    buffer_format(out, "// Code generated by pawl. DO NOT EDIT.\n\npackage %s\n%s", plugin->name,
                  sim_template("plugin_imports.go.txt"));
    buffer_string(out, FOREIGN_PRELUDE);
    buffer_string(out, sim_template("plugin.go.txt"));
    EACH_TYPE (type, plugin->types)
        if (!(*type)->engine_type && !write_struct(out, plugin, *type, error)) return false;
    for (const pawl_function *function = plugin->functions; function && function->name;
         function++) {
        if (!is_word(function->name, capitals, capitals) || !function->call)
            return error_set(
                error, "the function \"%s\" needs a name that starts with a capital, and a call",
                function->name);
        foreign_write_function(out, function, first + (size_t)(function - plugin->functions));
    }
    const pawl_game *game = &plugin->game;
    if (game->state && !(game->init && game->step && game->view))
        return error_set(error, "a game needs init, step and view");
    if (game->state)
        buffer_format(out, "\ntype state = %s\n\nconst plugin = %u\n%s", game->state->name, first,
                      sim_template("plugin_game.go.txt"));
    return write_init(out, plugin, first, error);
}

static bool prepare(Game *game, const Plugin *plugin, Recipe *recipe, Error *error) {
    const NativePlugin *native = plugin->data;
    Arena *arena = &game->arena;
    Buffer source = {0};
    bool succeeded =
        write_package(&source, native->entry, game->natives.count * NATIVE_STRIDE, error);
    const char *path = text_format(arena, "pawl/plugins/%s", plugin->name);
    ARRAY_PUSH_IN(arena, recipe->files,
                  {text_format(arena, "%s/plugin.go", path),
                   text_of(text_copy(arena, buffer_view(&source)))});
    buffer_free(&source);
    ARRAY_PUSH_IN(arena, game->natives, native->entry);
    ARRAY_PUSH_IN(arena, recipe->desc.imports, path);
    EACH_TYPE (type, native->entry->types)
        if (text_starts_with(text_of(go_name(*type)), "physics."))
            ARRAY_PUSH_IN(arena, recipe->desc.imports, "pawl/physics");
    for (const Native *callback = native_callbacks; callback->name; callback++)
        ARRAY_PUSH_IN(arena, recipe->natives,
                      {text_format(arena, "%s.%s", path, callback->name), callback->function});
    plugins_need_world(game, recipe);
    if (native->entry->game.state)
        recipe->desc.fallback = text_format(arena, "package main\n\nimport game \"%s\"\n%s", path,
                                            sim_template("plugin_main.go.txt"));
    return succeeded || error_in_file(error, native->file);
}

static bool check_entry(const pawl_plugin *entry, Error *error) {
    if (entry->version < 1 || entry->version > PAWL_PLUGIN_VERSION)
        return error_set(
            error, "the plugin's version is %d; this engine takes PAWL_PLUGIN_VERSION, which is %d",
            entry->version, PAWL_PLUGIN_VERSION);
    return is_word(entry->name, small_letters, "") ||
           error_set(error, "the plugin needs a name of lower-case letters, digits and _");
}

const Plugin *native_load(Game *game, const char *path, Error *error) {
    const Project *project = &game->project;
    const char *file = text_format(&game->arena, "%s%s", project->folder, path);
    Text ignored; // read only so that it is the project's own, and is watched
    bool can_load =
        project->load_plugin || error_set(error, "this build cannot load native plugins");
    can_load = can_load && project->files.read(project->files.context, path, 256 << 20,
                                               &game->arena, &ignored, error);
    const pawl_plugin *entry = can_load ? project->load_plugin(project->root, path, error) : NULL;
    if (!entry || !check_entry(entry, error)) {
        error_in_file(error, file);
        return NULL;
    }
    NativePlugin native = {{prepare}, entry, file};
    Plugin plugin = {entry->name, PLUGIN_SIMULATION, entry->depends, entry->includes,
                     .data = arena_copy(&game->arena, &native, sizeof native)};
    return arena_copy(&game->arena, &plugin, sizeof plugin);
}
