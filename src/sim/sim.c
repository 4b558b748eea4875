// Calls a game's Init, Step and View, and keeps the last two Scenes.
#include "sim/sim.h"

#include "base/heap.h"

struct Sim {
    SimDesc desc;
    Vm *vm;
    Heap *heap;
    Handle state; // what Init returned
    uint64_t steps;
    Capturer *capturer;
    CapturedScene scene, previous;
    bool has_previous, is_viewing;
    CommandList commands;
    SimCost cost;
};

// A snapshot is the heap's, then the Scene (View runs only once in a step), then this.
typedef struct SnapshotTrailer {
    uint64_t steps, scene_size;
} SnapshotTrailer;

static bool find_mesh(void *context, Text name, uint32_t *id, Error *error) {
    const Sim *sim = context;
    const Game *game = sim->desc.game;
    *id = assets_load_model(sim->desc.assets, name, error);
    if (*id) return true;
    if (error->file[0])
        error_set(error, "%s%s: %s", game->project.folder, error->file, error->cause);
    program_locate_string(game->program, name, error);
    return false;
}

static bool is_static(void *context, Ref ref) {
    return heap_is_static(((Sim *)context)->heap, ref);
}

static double now(const Sim *sim) { return sim->desc.clock ? sim->desc.clock() : 0; }

static bool view(Sim *sim, Error *error) {
    const Game *game = sim->desc.game;
    Ref state = heap_held(sim->heap, sim->state);
    Scene scene;
    sim->is_viewing = true;
    bool succeeded = game_view(game, sim->vm, state, &scene, error);
    sim->is_viewing = false;
    if (!succeeded) return false;
    if (!capturer_capture(sim->capturer, heap_space(sim->heap).base, &scene, &sim->previous,
                          error)) {
        if (!error->line) program_locate_function(game->program, game->view, error);
        return false;
    }
    CapturedScene newest = sim->previous;
    sim->previous = sim->scene;
    sim->scene = newest;
    heap_rest(sim->heap);
    return true;
}

static bool start(Sim *sim, Error *error) {
    const Game *game = sim->desc.game;
    VmDesc desc = {.host = sim, .seed = sim->desc.seed, .torture = sim->desc.torture};
    sim->vm = vm_create(game->program, &desc, error);
    if (!sim->vm) return false;
    sim->heap = vm_heap(sim->vm);
    sim->capturer = capturer_create(&(CapturerDesc){
        heap_space(sim->heap).types, program_type_count(game->program), sim, find_mesh, is_static});

    Ref state;
    if (!game_init(game, sim->vm, &state, error)) return false;
    if (!state) {
        error_set(error, "Init returned nil; return a pointer to the game's state");
        program_locate_function(game->program, game->init, error);
        return false;
    }
    sim->state = heap_hold(sim->heap, state);
    return view(sim, error);
}

Sim *sim_create(const SimDesc *desc, Error *error) {
    Sim *sim = memory_allocate(sizeof *sim);
    sim->desc = *desc;
    if (start(sim, error)) return sim;
    sim_destroy(sim);
    return NULL;
}

void sim_destroy(Sim *sim) {
    if (!sim) return;
    if (sim->vm) vm_destroy(sim->vm);
    capturer_destroy(sim->capturer);
    captured_free(&sim->scene);
    captured_free(&sim->previous);
    ARRAY_FREE(sim->commands);
    memory_free(sim);
}

bool sim_step(Sim *sim, const InputState *input, Error *error) {
    InputState timed = *input;
    timed.dt = 1.0 / SIM_STEP_RATE;
    Ref state = heap_held(sim->heap, sim->state);
    sim->commands.count = 0;
    sim->has_previous = false;

    uint64_t heap_before = heap_statistics(sim->heap).page_bytes;
    double started = now(sim);
    if (!game_step(sim->desc.game, sim->vm, state, &timed, error)) return false;
    double stepped = now(sim);
    if (!view(sim, error)) return false;
    sim->cost = (SimCost){stepped - started, now(sim) - stepped, heap_before,
                          heap_statistics(sim->heap).page_bytes};
    sim->has_previous = true;
    sim->steps++;
    return true;
}

uint64_t sim_step_count(const Sim *sim) { return sim->steps; }

const CapturedScene *sim_scene(const Sim *sim) { return &sim->scene; }

const CapturedScene *sim_previous_scene(const Sim *sim) {
    return sim->has_previous ? &sim->previous : NULL;
}

const CommandList *sim_commands(const Sim *sim) { return &sim->commands; }

bool sim_issue(Sim *sim, SceneCommand command) {
    if (sim->is_viewing) return false;
    bool repeats_quit = command == SCENE_COMMAND_QUIT && sim->commands.count > 0 &&
                        ARRAY_LAST(sim->commands) == command;
    if (!repeats_quit) ARRAY_PUSH(sim->commands, command);
    return true;
}

SimCost sim_cost(const Sim *sim) { return sim->cost; }

void sim_snapshot(Sim *sim, Buffer *snapshot) {
    heap_snapshot(sim->heap, snapshot);
    buffer_append(snapshot, sim->scene.bytes, sim->scene.size);
    buffer_append(snapshot, &(SnapshotTrailer){sim->steps, sim->scene.size},
                  sizeof(SnapshotTrailer));
}

bool sim_restore(Sim *sim, Text snapshot, Error *error) {
    SnapshotTrailer trailer = {0};
    size_t rest = snapshot.size - MIN(snapshot.size, sizeof trailer);
    if (rest > 0) memcpy(&trailer, snapshot.data + rest, sizeof trailer);
    if (trailer.scene_size < sizeof(Scene) || trailer.scene_size > rest)
        return error_set(error, "this is not a snapshot of a game");
    Text heap = {snapshot.data, rest - trailer.scene_size};
    if (!heap_restore(sim->heap, heap, error)) return false;
    captured_assign(&sim->scene, (Text){heap.data + heap.size, trailer.scene_size});
    sim->steps = trailer.steps;
    sim->has_previous = false;
    sim->commands.count = 0;
    return true;
}
