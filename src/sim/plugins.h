// The simulation's plugins: which ones a game uses, and what they add to its program.
#pragma once

#include "sim/game.h"

// What a game's program is to be compiled from.
typedef struct Recipe {
    ProgramDesc desc;
    ARRAY(Native) natives;
    ARRAY(EmbeddedFile) files; // of further library packages
} Recipe;

// The `data` of a simulation plugin. Package pawl/world also asks at run time which are in use.
typedef struct SimPlugin {
    bool (*prepare)(Game *game, const Plugin *plugin, Recipe *recipe, Error *error); // optional
    void (*finish)(Game *game, ErrorList *errors); // optional; once the program is compiled
} SimPlugin;

// Chooses game->plugins, and lets each add to the recipe.
bool plugins_prepare(Game *game, GameKind kind, Recipe *recipe, ErrorList *errors);
void plugins_finish(Game *game, ErrorList *errors);
// Makes the game one that has a world, and needs no main.go.
void plugins_need_world(Game *game, Recipe *recipe);
// The text of a file in src/sim/templates.
const char *sim_template(const char *name);
