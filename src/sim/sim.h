// A running game. It is a function of its seed and its Inputs, and its output is a Scene and a
// list of commands for each step.
#pragma once

#include "assets/assets.h"
#include "scene/capture.h"
#include "scene/input.h"
#include "sim/game.h"

enum { SIM_STEP_RATE = 120 }; // steps a second

typedef struct Sim Sim;

typedef struct SimDesc {
    const Game *game; // this and the assets must outlive the Sim
    Assets *assets;
    uint64_t seed;
    double (*clock)(void); // optional, in seconds; only for SimCost, so the game never sees it
    bool torture;          // collect at every allocation
} SimDesc;

// Runs Init and the first View.
Sim *sim_create(const SimDesc *desc, Error *error);
void sim_destroy(Sim *sim);

// Runs Step, then View. The Sim supplies `input->dt` itself. After a failure the Scene is still
// the last good one, but the state is half stepped: restore a snapshot before stepping again.
bool sim_step(Sim *sim, const InputState *input, Error *error);
uint64_t sim_step_count(const Sim *sim);

const CapturedScene *sim_scene(const Sim *sim);
// The Scene of the step before; NULL at the start, and after a restore or a failure.
const CapturedScene *sim_previous_scene(const Sim *sim);

typedef ARRAY(SceneCommand) CommandList;

// What the last step issued, in order; before any step, what Init did.
const CommandList *sim_commands(const Sim *sim);
// For natives. Returns false during View, which must have no effects.
bool sim_issue(Sim *sim, SceneCommand command);

// What the last step took.
typedef struct SimCost {
    double step_seconds, view_seconds;
    uint64_t heap_before, heap_after; // bytes of pages
} SimCost;

SimCost sim_cost(const Sim *sim);

// Replaces the contents of `snapshot` with a raw copy of the state, good in this process only.
void sim_snapshot(Sim *sim, Buffer *snapshot);
// Fails, and changes nothing, for a snapshot of another program.
bool sim_restore(Sim *sim, Text snapshot, Error *error);
