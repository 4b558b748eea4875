// A game from the source tree, started for a test or a benchmark.
#pragma once

#include "sim/sim.h"

typedef struct Rig {
    Arena arena;
    Game *game;
    Assets *assets;
    Sim *sim;
} Rig;

// `folder` is relative to the source tree.
Project rig_project(Arena *arena, const char *folder);
// Prints the errors and ends the process if the game does not start.
void rig_open(Rig *rig, const char *folder, bool torture);
void rig_close(Rig *rig);
// Likewise if the step fails.
void rig_step(Rig *rig, const InputState *input);
