// The simulation's plugins: which ones a game uses, and what they add to its program.
#pragma once

#include "sim/game.h"

// The `data` of a simulation plugin. Package pawl/world also asks at run time which are in use.
typedef struct SimPlugin {
    bool (*prepare)(Game *game, const Plugin *plugin, ProgramDesc *desc, Error *error); // optional
} SimPlugin;

// Chooses game->plugins, and lets each add to `desc`.
bool plugins_prepare(Game *game, GameKind kind, ProgramDesc *desc, ErrorList *errors);
// Makes the game one that has a world, and needs no main.go.
void plugins_need_world(Game *game, ProgramDesc *desc);
