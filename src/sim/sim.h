// A running game. It is a function of its seed and its Inputs, and its output is a Scene and a
// list of commands for each step.
#pragma once

#include "assets/assets.h"
#include "scene/capture.h"
#include "scene/input.h"
#include "scene/speakers.h"
#include "sim/game.h"

enum { SIM_STEP_RATE = SETTINGS_DEFAULT_RATE }; // steps a second, unless pawl.ron says otherwise

typedef struct Sim Sim;

typedef struct SimDesc {
    const Game *game; // this and the assets must outlive the Sim
    Assets *assets;
    uint64_t seed;
    double (*clock)(void); // optional, in seconds; only for SimCost, so the game never sees it
    bool torture;          // collect at every allocation
    void (*print)(void *context, Text text); // what the game prints; standard output if NULL
    // Optional: told of an asset that a placeholder stands for.
    void (*warn)(void *context, const Error *error);
    void *print_context;             // of both
    uint64_t (*profile_clock)(void); // if set, the Vm is profiled by it
} SimDesc;

// Runs Init and the first View.
Sim *sim_create(const SimDesc *desc, Error *error);
// The same, but what they print and the commands they issue are dropped.
Sim *sim_create_quietly(const SimDesc *desc, Error *error);
// One with a Vm and no game in it, for a test to call Init, Step and View itself.
Sim *sim_create_for_test(const SimDesc *desc, Error *error);
// Carries `old` over to a new Sim of other code, by the rules of vm_migrate. `old` is unchanged.
Sim *sim_migrate(const Sim *old, const SimDesc *desc, ErrorList *notes, Error *error);
void sim_destroy(Sim *sim);

const SimDesc *sim_desc(const Sim *sim);
Vm *sim_vm(const Sim *sim);
// What Init returned: the type it points at, and where.
const ReflectType *sim_state_type(const Sim *sim);
Ref sim_state(const Sim *sim);
// A quiet Sim prints nothing. It is for steps that have been taken before.
void sim_set_quiet(Sim *sim, bool is_quiet);
// Brings the Scene up to date after a change to the state that was not a step. Whatever View does
// to the state is undone. After a failure the Scene is the last good one.
bool sim_redraw(Sim *sim, Error *error);

// Runs Step, then View. The Sim supplies `dt`, `answer` and what scene/pointing.h derives. After a
// failure the Scene is still the last good one, but the state is half stepped: restore a snapshot
// before stepping again.
bool sim_step(Sim *sim, const InputState *input, Error *error);
int sim_rate(const Sim *sim); // steps a second
uint64_t sim_step_count(const Sim *sim);
const Game *sim_game(const Sim *sim);
// For a run that starts from a stored state.
void sim_set_step_count(Sim *sim, uint64_t steps);
// What the next step will find in its Input.
void sim_set_answer(Sim *sim, InputAnswer answer);

const CapturedScene *sim_scene(const Sim *sim);
// The Scene of the step before; NULL at the start, and after a restore or a failure.
const CapturedScene *sim_previous_scene(const Sim *sim);

typedef ARRAY(SceneCommand) CommandList;

// What the last step issued, in order; before any step, what Init did.
const CommandList *sim_commands(const Sim *sim);
void sim_forget_commands(Sim *sim);
// For natives. Returns false during View, which must have no effects.
bool sim_issue(Sim *sim, SceneCommand command);

enum { SAVE_MOST_NAME_BYTES = 64, SAVE_MOST_FIELD_BYTES = 512, SAVE_MOST_REQUESTS = 16 };

// What a Save or Load command asks for.
typedef struct SaveRequest {
    SceneCommand command;
    char name[SAVE_MOST_NAME_BYTES + 1];
    char fields[SAVE_MOST_FIELD_BYTES + 1]; // as for save_load
} SaveRequest;

typedef ARRAY(SaveRequest) SaveRequests;

// Those of the commands in sim_commands, in order. Natives add to it.
SaveRequests *sim_save_requests(Sim *sim);

typedef ARRAY(SoundCue) CueList;

// What the Play commands in sim_commands ask for, in order.
const CueList *sim_plays(const Sim *sim);
// For natives: issues a Play. Those past the first SOUND_MOST_VOICES of a step are dropped.
bool sim_play(Sim *sim, const SoundCue *cue);
// For natives. A file that is damaged gives a warning and the id 0.
bool sim_find_sound(Sim *sim, Text name, AssetId *id, Error *error);
// Those of the newest Scene.
const SpeakingList *sim_speakers(const Sim *sim);

typedef ARRAY(InputRumble) RumbleList;

// What the Rumble commands in sim_commands ask for, in order.
const RumbleList *sim_rumbles(const Sim *sim);
// For natives: issues a Rumble, in place of any that this step has issued for that gamepad.
bool sim_rumble(Sim *sim, InputRumble rumble);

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
