// Compiles a project, and holds its three calls to their signatures.
#include "sim/game.h"

#include "sim/data/prefabs.h"
#include "sim/groot/groot.h"
#include "sim/input_natives.h"
#include "sim/natives.h"
#include "sim/packages.h"
#include "sim/plugins.h"
#include "sim/world/binding.h"
#include "sim/world/physics/plugin.h"

static const char *const hook_names[HOOK_COUNT] = {
    [HOOK_AFTER_INIT] = "pawl/world.afterInit",
    [HOOK_BEFORE_STEP] = "pawl/world.beforeStep",
    [HOOK_AFTER_STEP] = "pawl/world.afterStep",
    [HOOK_AFTER_VIEW] = "pawl/world.afterView",
    [HOOK_AFTER_RELOAD] = "pawl/world.afterReload",
    [HOOK_NOTIFY] = "pawl/world.notify",
    [HOOK_EDIT] = "pawl/world.edit",
};

static const ReflectType *engine_type(Game *game, const char *name) {
    uint32_t type = program_find_type(game->program, text_format(&game->arena, "pawl/%s", name));
    return type ? program_type(game->program, type) : NULL;
}

// C reads and writes the script's values in place, so the two must agree on every offset.
static bool check_layouts(Game *game, Error *error) {
    ReflectTypeList types = packages_types(&game->arena);
    ARRAY_EACH (type, types) {
        const ReflectType *compiled = engine_type(game, (*type)->name);
        if (compiled && !reflect_same_layout(compiled, *type))
            return error_set(
                error, "the engine and the compiler lay out %s differently; this is a bug in Pawl",
                (*type)->name);
    }
    return true;
}

static bool fail_at(const Game *game, uint32_t function, Error *error) {
    program_locate_function(game->program, function, error);
    return false;
}

// Finds Init, and gives the name of the type that it returns a pointer to.
static const char *find_init(Game *game, Error *error) {
    game->init = program_find_function(game->program, "Init");
    if (!game->init) {
        error_set(error, "a game needs a function that makes its state: func Init() *Game%s",
                  game->main ? " (to run func main, use pawl script)" : "");
        fail_at(game, 0, error);
        return NULL;
    }
    Signature signature = program_signature(game->program, game->init);
    if (signature.parameter_count == 0 && signature.result_count == 1 &&
        text_starts_with(text_of(signature.results[0]->name), "*main."))
        return signature.results[0]->name + strlen("*main.");
    error_set(error, "Init must take nothing and return a pointer to a type of package main: "
                     "func Init() *Game");
    fail_at(game, game->init, error);
    return NULL;
}

typedef struct MethodRule {
    const char *name, *parameter, *result; // the types are the engine's, or NULL for none
    const char *spelling;
} MethodRule;

static bool is_only(Game *game, const ReflectType *const *types, uint32_t count, const char *name) {
    return name ? count == 1 && types[0] == engine_type(game, name) : count == 0;
}

static bool find_method(Game *game, const char *owner, MethodRule rule, uint32_t *method,
                        Error *error) {
    *method = program_find_function(game->program,
                                    text_format(&game->arena, "(*%s).%s", owner, rule.name));
    if (!*method) {
        error_set(error, "Init returns a *%s, which needs the method: func (g *%s) %s", owner,
                  owner, rule.spelling);
        return fail_at(game, game->init, error);
    }
    Signature signature = program_signature(game->program, *method);
    if (is_only(game, signature.parameters + 1, signature.parameter_count - 1, rule.parameter) &&
        is_only(game, signature.results, signature.result_count, rule.result))
        return true;
    error_set(error, "%s has the wrong signature; it must be: func (g *%s) %s", rule.name, owner,
              rule.spelling);
    return fail_at(game, *method, error);
}

static void find_calls(Game *game, ErrorList *errors) {
    const MethodRule step = {"Step", "input.State", NULL, "Step(in input.State)"};
    const MethodRule view = {"View", NULL, "scene.Scene", "View() scene.Scene"};
    Error error;
    const char *owner = check_layouts(game, &error) ? find_init(game, &error) : NULL;
    if (!owner || !find_method(game, owner, step, &game->step, &error)) ARRAY_PUSH(*errors, error);
    if (owner && !find_method(game, owner, view, &game->view, &error)) ARRAY_PUSH(*errors, error);
}

static void compile(Game *game, GameKind kind, ErrorList *errors) {
    Arena *arena = &game->arena;
    Recipe recipe = {.desc = {.project = game->project.files,
                              .file = game->project.file,
                              .folder = game->project.folder,
                              .has_tests = game->project.has_tests,
                              .needs_main = kind == GAME_SCRIPT,
                              .translation = game->project.translation,
                              .context = game}};
    const Native *const tables[] = {sim_natives,          input_natives,      world_natives,
                                    world_script_natives, world_node_natives, world_editing_natives,
                                    prefab_natives,       physics_natives};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const Native *native = tables[i]; native->name; native++)
            ARRAY_PUSH_IN(arena, recipe.natives, *native);
    for (int hook = 0; hook < HOOK_COUNT; hook++)
        ARRAY_PUSH_IN(arena, recipe.desc.exports, hook_names[hook]);
    if (!plugins_prepare(game, kind, &recipe, errors)) return;
    ARRAY_PUSH_IN(arena, recipe.natives, {0});
    recipe.desc.natives = recipe.natives.items;
    game->packages =
        packages_extend(arena, packages_build(arena), recipe.files.items, recipe.files.count);
    recipe.desc.packages = embedded_file_system(game->packages);
    game->program = program_compile(&recipe.desc, errors);
    if (!game->program) return;
    if (game->project.compiled && !program_use_compiled(game->program, game->project.compiled)) {
        Error warning;
        error_set(&warning, "the native code was made for other scripts, so they are interpreted");
        ARRAY_PUSH(game->warnings, warning);
    }
    for (int hook = 0; hook < HOOK_COUNT; hook++)
        game->hooks[hook] = program_find_function(game->program, hook_names[hook]);
    game->script_hooks = scripts_find_hooks(game->program, arena, errors);
    if (kind != GAME_SCRIPT) plugins_finish(game, errors);
}

Game *game_compile(Project project, GameKind kind, ErrorList *errors) {
    Game *game = memory_allocate(sizeof *game);
    uint32_t earlier_errors = errors->count;
    game->project = project;
    game->files = project.files;
    compile(game, kind, errors);
    if (game->program) {
        game->main = program_find_function(game->program, "main");
        bool is_script = kind == GAME_SCRIPT || (kind == GAME_EITHER && game->main &&
                                                 !program_find_function(game->program, "Init"));
        if (!is_script) find_calls(game, errors);
    }
    if (errors->count == earlier_errors) return game;
    game_free(game);
    return NULL;
}

const uint32_t *game_entries(const Game *game, Arena *arena, uint32_t *count) {
    const Program *program = game->program;
    ARRAY(uint32_t) all = {0};
    const uint32_t calls[] = {game->init, game->step, game->view, game->main};
    for (size_t i = 0; i < COUNT_OF(calls); i++) ARRAY_PUSH_IN(arena, all, calls[i]);
    for (int hook = 0; hook < HOOK_COUNT; hook++) ARRAY_PUSH_IN(arena, all, game->hooks[hook]);
    for (uint32_t i = 0; i < program->module_count; i++) {
        ScriptHooks own = game->script_hooks[i];
        const uint32_t hooks[] = {own.start,   own.update,       own.message,
                                  own.destroy, own.collision[0], own.collision[1]};
        for (size_t hook = 0; hook < COUNT_OF(hooks); hook++)
            ARRAY_PUSH_IN(arena, all, hooks[hook]);
        ARRAY_EACH (function, program->modules[i].initialisers)
            ARRAY_PUSH_IN(arena, all, *function);
    }
    *count = all.count;
    return all.items;
}

FileSystem game_asset_files(const Project *project) { return groot_asset_files(&project->files); }

void game_free(Game *game) {
    if (!game) return;
    ARRAY_FREE(game->warnings);
    if (game->program) program_free(game->program);
    arena_free(&game->arena);
    memory_free(game);
}
