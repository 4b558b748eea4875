// A game's code: a project compiled with the pawl/ packages, and its three calls found.
#pragma once

#include "base/plugin.h"
#include "scene/input.h"
#include "scene/scene.h"
#include "script/script.h"
#include "sim/data/actions.h"
#include "sim/data/settings.h"

typedef struct Project {
    FileSystem files;
    const char *file;   // if set, this file alone is package main
    const char *folder; // put before paths in errors: "" or "games/pong/"
    PluginList plugins; // those that the host offers besides the simulation's own
    // Optional: gives the pawl_plugin that a .c file or shared library of the project defines.
    const void *(*load_plugin)(const char *root, const char *path, Error *error);
    const char *root;
    bool is_packed;               // so its files never change
    bool has_tests;               // its _test.go files are compiled too
    Translation *translation;     // optional: as in ProgramDesc
    const CompiledCode *compiled; // optional: its scripts as machine code
    bool is_staged; // for an editor: it has a world and all that a prefab may name, but no prefabs
} Project;

typedef enum GameKind {
    GAME_PLAYABLE, // has Init, Step and View
    GAME_SCRIPT,   // has main
    GAME_EITHER,   // a script if it has main and no Init
} GameKind;

// The functions of an entity script; 0 for those it does not have.
typedef struct ScriptHooks {
    uint32_t start, update, message, destroy;
    uint32_t collision[2]; // as it begins, and as it ends
} ScriptHooks;

// What package pawl/world does around the three calls.
typedef enum WorldHook {
    HOOK_AFTER_INIT,
    HOOK_BEFORE_STEP,
    HOOK_AFTER_STEP,
    HOOK_AFTER_VIEW,
    HOOK_AFTER_RELOAD,
    HOOK_NOTIFY,
    HOOK_EDIT,
    HOOK_COUNT,
} WorldHook;

// Immutable, so any number of Sims may share one.
typedef struct Game {
    Project project;
    FileSystem files; // the project's, as the engine reads them: a Groot project's are translated
    Settings settings;
    InputActions actions;
    struct Prefabs *prefabs; // NULL without that plugin
    struct Groot *groot;     // NULL unless it is a Groot project
    ErrorList warnings;
    Program *program;
    const EmbeddedFolder *packages;  // the source of those under pawl/, its plugins' included
    uint32_t init, step, view, main; // 0 for those that its kind lacks
    PluginList plugins;              // those in use, of both kinds, in order
    uint32_t hooks[HOOK_COUNT];      // 0 if the game has no world
    ARRAY(const struct pawl_plugin *) natives;
    const ScriptHooks *script_hooks; // by module
    bool is_of_save; // stands for the game that wrote a save, and has only its types
    Arena arena;
} Game;

// Returns NULL after adding at least one error. What `project` refers to must outlive the Game.
Game *game_compile(Project project, GameKind kind, ErrorList *errors);
// What pawl.ron says, without compiling; the defaults if it has a fault, which compiling reports.
Settings game_settings(Project project, Arena *arena);
// What its Assets are to read. The project must outlive them.
FileSystem game_asset_files(const Project *project);
// Adds an error for each sound file under assets/ that does not load.
void game_check_sounds(const Game *game, ErrorList *errors);
void game_free(Game *game);
// The functions that the engine calls; some may be 0.
const uint32_t *game_entries(const Game *game, Arena *arena, uint32_t *count);

// The three calls, each with the world's part in it. `state` is what Init returned.
bool game_init(const Game *game, Vm *vm, Ref *state, Error *error);
bool game_step(const Game *game, Vm *vm, Ref state, const InputState *input, Error *error);
// The Scene's references last until the heap next allocates.
bool game_view(const Game *game, Vm *vm, Ref state, Scene *scene, Error *error);
// Call it once `vm` has been given the state of a Vm of `previous`.
bool game_reloaded(const Game *game, const Game *previous, Vm *vm, Error *error);
