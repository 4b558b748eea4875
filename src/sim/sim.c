// Calls a game's Init, Step and View, and keeps the last two Scenes.
#include "sim/sim.h"

#include <stdio.h>

#include "assets/built.h"
#include "base/heap.h"
#include "scene/pointing.h"

struct Sim {
    SimDesc desc;
    Vm *vm;
    Heap *heap;
    Handle state; // what Init returned
    uint64_t steps;
    Capturer *capturer;
    CapturedScene scene, previous;
    AssetList built;   // by the latest call of build
    uint64_t expiries; // of built models, when `scene` was captured
    bool has_previous, is_viewing, is_quiet;
    InputAnswer answer;
    CommandList commands;
    SaveRequests save_requests;
    CueList plays;
    RumbleList rumbles;
    Speakers speakers;
    Table damaged_sounds; // the names that have been warned of
    Arena arena;
    SimCost cost;
};

// A snapshot is the heap's, then the Scene (View runs only once in a step), its Speakers, and this.
typedef struct SnapshotTrailer {
    uint64_t steps, scene_size, answer, expiries, speakers, serials;
} SnapshotTrailer;

static bool find_asset(void *context, SceneAssetKind kind, Text name, uint32_t *id, Error *error) {
    const Sim *sim = context;
    const Game *game = sim->desc.game;
    *id = assets_load(sim->desc.assets, kind, name, error);
    if (*id) return true;
    if (error->file[0])
        error_set(error, "%s%s: %s", game->project.folder, error->file, error->cause);
    program_locate_string(game->program, name, error);
    if (!assets_is_broken(sim->desc.assets, kind, name)) return false;
    // The game goes on. The renderer shows a placeholder for an id of the wrong kind.
    if (sim->desc.warn)
        sim->desc.warn(sim->desc.print_context, error);
    else if (!sim->is_quiet)
        error_print(error);
    *id = kind == SCENE_ASSET_MESH || kind == SCENE_ASSET_SOUND ? 0 : ASSET_CUBE;
    return true;
}

static bool is_static(void *context, Ref ref) {
    return heap_is_static(((Sim *)context)->heap, ref);
}

static bool build(void *context, const ReflectType *type, Ref ref, const uint32_t **ids,
                  uint32_t *count, Error *error) {
    Sim *sim = context;
    Space space = heap_space(sim->heap);
    sim->built.count = 0;
    bool succeeded = type == &reflect_SceneGrid
                         ? assets_build_grid(sim->desc.assets, space.base, space_at(space, ref),
                                             &sim->built, error)
                         : assets_build_geometry(sim->desc.assets, space.base, space_at(space, ref),
                                                 &sim->built, error);
    *ids = sim->built.items, *count = sim->built.count;
    return succeeded;
}

static double now(const Sim *sim) { return sim->desc.clock ? sim->desc.clock() : 0; }

static double measure(void *assets, const SoundCue *cue) { return assets_cue_seconds(assets, cue); }

// `dt` is the time since the last Scene.
static bool view(Sim *sim, double dt, Error *error) {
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
    if (sim->speakers.list.count || capturer_has_met(sim->capturer, SCENE_SPEAKER))
        speakers_follow(&sim->speakers, &sim->scene, dt, measure, sim->desc.assets);
    assets_expire_built(sim->desc.assets);
    sim->expiries = assets_expiries(sim->desc.assets);
    heap_rest(sim->heap);
    return true;
}

static void print(void *host, Text text) {
    const Sim *sim = host;
    if (sim->is_quiet) return;
    if (sim->desc.print)
        sim->desc.print(sim->desc.print_context, text);
    else
        fwrite(text.data, 1, text.size, stdout);
}

static bool create_vm(Sim *sim, Error *error) {
    const Game *game = sim->desc.game;
    VmDesc desc = {
        .host = sim, .print = print, .seed = sim->desc.seed, .torture = sim->desc.torture};
    sim->vm = vm_create(game->program, &desc, error);
    if (!sim->vm) return false;
    if (sim->desc.profile_clock) vm_start_profile(sim->vm, sim->desc.profile_clock);
    sim->heap = vm_heap(sim->vm);
    sim->capturer = capturer_create(&(CapturerDesc){heap_space(sim->heap).types,
                                                    program_type_count(game->program), sim,
                                                    find_asset, is_static, build});
    return true;
}

static bool start(Sim *sim, Error *error) {
    const Game *game = sim->desc.game;
    Ref state;
    if (!create_vm(sim, error) || !game_init(game, sim->vm, &state, error)) return false;
    if (!state) {
        error_set(error, "Init returned nil; return a pointer to the game's state");
        program_locate_function(game->program, game->init, error);
        return false;
    }
    sim->state = heap_hold(sim->heap, state);
    return view(sim, 0, error);
}

static Sim *create(const SimDesc *desc, bool is_quiet, Error *error) {
    Sim *sim = memory_allocate(sizeof *sim);
    sim->desc = *desc;
    sim->is_quiet = is_quiet;
    if (!start(sim, error)) {
        sim_destroy(sim);
        return NULL;
    }
    if (is_quiet) sim_forget_commands(sim);
    sim->is_quiet = false;
    return sim;
}

Sim *sim_create(const SimDesc *desc, Error *error) { return create(desc, false, error); }

Sim *sim_create_quietly(const SimDesc *desc, Error *error) { return create(desc, true, error); }

Sim *sim_create_for_test(const SimDesc *desc, Error *error) {
    Sim *sim = memory_allocate(sizeof *sim);
    sim->desc = *desc;
    if (create_vm(sim, error)) return sim;
    sim_destroy(sim);
    return NULL;
}

Sim *sim_migrate(const Sim *old, const SimDesc *desc, ErrorList *notes, Error *error) {
    Sim *sim = sim_create_quietly(desc, error);
    if (!sim) return NULL;
    sim->steps = old->steps;
    sim->answer = old->answer;
    speakers_assign(&sim->speakers, old->speakers.list.items, old->speakers.list.count,
                    old->speakers.serials);
    MigratedRoot root = {sim_state(old), sim_state(sim), sim_state_type(old), sim_state_type(sim)};
    sim->is_quiet = true;
    bool succeeded = vm_migrate(old->vm, sim->vm, &root, 1, notes, error) &&
                     game_reloaded(desc->game, old->desc.game, sim->vm, error) &&
                     sim_redraw(sim, error);
    sim->is_quiet = false;
    if (succeeded) return sim;
    sim_destroy(sim);
    return NULL;
}

void sim_destroy(Sim *sim) {
    if (!sim) return;
    if (sim->vm) vm_destroy(sim->vm);
    capturer_destroy(sim->capturer);
    captured_free(&sim->scene);
    captured_free(&sim->previous);
    ARRAY_FREE(sim->built);
    ARRAY_FREE(sim->commands);
    ARRAY_FREE(sim->save_requests);
    ARRAY_FREE(sim->plays);
    ARRAY_FREE(sim->rumbles);
    speakers_free(&sim->speakers);
    arena_free(&sim->arena);
    memory_free(sim);
}

const SimDesc *sim_desc(const Sim *sim) { return &sim->desc; }

Vm *sim_vm(const Sim *sim) { return sim->vm; }

const ReflectType *sim_state_type(const Sim *sim) {
    return program_signature(sim->desc.game->program, sim->desc.game->init).results[0]->element;
}

Ref sim_state(const Sim *sim) { return heap_held(sim->heap, sim->state); }

void sim_set_quiet(Sim *sim, bool is_quiet) { sim->is_quiet = is_quiet; }

bool sim_redraw(Sim *sim, Error *error) {
    Buffer before = {0};
    Error unexpected;
    bool was_quiet = sim->is_quiet;
    heap_snapshot(sim->heap, &before);
    sim->is_quiet = true;
    sim->has_previous = false;
    bool succeeded = view(sim, 0, error);
    sim->is_quiet = was_quiet;
    bool restored = heap_restore(sim->heap, buffer_view(&before), &unexpected);
    assert(restored);
    buffer_free(&before);
    return succeeded;
}

bool sim_step(Sim *sim, const InputState *input, Error *error) {
    InputState timed = *input;
    timed.dt = 1.0 / sim_rate(sim);
    timed.answer = sim->answer;
    pointing_derive(&timed, &sim->scene);
    sim->answer = INPUT_NO_ANSWER;
    Ref state = heap_held(sim->heap, sim->state);
    sim_forget_commands(sim);
    sim->has_previous = false;

    uint64_t heap_before = heap_statistics(sim->heap).page_bytes;
    double started = now(sim);
    if (!game_step(sim->desc.game, sim->vm, state, &timed, error)) return false;
    double stepped = now(sim);
    if (!view(sim, timed.dt, error)) return false;
    sim->cost = (SimCost){stepped - started, now(sim) - stepped, heap_before,
                          heap_statistics(sim->heap).page_bytes};
    sim->has_previous = true;
    sim->steps++;
    return true;
}

int sim_rate(const Sim *sim) { return sim->desc.game->settings.rate; }

uint64_t sim_step_count(const Sim *sim) { return sim->steps; }

const Game *sim_game(const Sim *sim) { return sim->desc.game; }

void sim_set_step_count(Sim *sim, uint64_t steps) { sim->steps = steps; }

void sim_set_answer(Sim *sim, InputAnswer answer) { sim->answer = answer; }

const CapturedScene *sim_scene(const Sim *sim) { return &sim->scene; }

const CapturedScene *sim_previous_scene(const Sim *sim) {
    return sim->has_previous ? &sim->previous : NULL;
}

const CommandList *sim_commands(const Sim *sim) { return &sim->commands; }

void sim_forget_commands(Sim *sim) {
    sim->commands.count = sim->save_requests.count = sim->plays.count = sim->rumbles.count = 0;
}

bool sim_issue(Sim *sim, SceneCommand command) {
    if (sim->is_viewing || !sim->desc.game->init) return false;
    bool repeats_quit = command == SCENE_COMMAND_QUIT && sim->commands.count > 0 &&
                        ARRAY_LAST(sim->commands) == command;
    if (!repeats_quit) ARRAY_PUSH(sim->commands, command);
    return true;
}

SaveRequests *sim_save_requests(Sim *sim) { return &sim->save_requests; }

const CueList *sim_plays(const Sim *sim) { return &sim->plays; }

bool sim_play(Sim *sim, const SoundCue *cue) {
    if (sim->plays.count == SOUND_MOST_VOICES && !sim->is_viewing) return true;
    if (!sim_issue(sim, SCENE_COMMAND_PLAY)) return false;
    ARRAY_PUSH(sim->plays, *cue);
    return true;
}

bool sim_find_sound(Sim *sim, Text name, AssetId *id, Error *error) {
    if (assets_is_broken(sim->desc.assets, SCENE_ASSET_SOUND, name) &&
        table_find(&sim->damaged_sounds, name)) {
        *id = 0;
        return true;
    }
    if (!find_asset(sim, SCENE_ASSET_SOUND, name, id, error)) return false;
    if (!*id) table_add(&sim->damaged_sounds, &sim->arena, name);
    return true;
}

const SpeakingList *sim_speakers(const Sim *sim) { return &sim->speakers.list; }

const RumbleList *sim_rumbles(const Sim *sim) { return &sim->rumbles; }

bool sim_rumble(Sim *sim, InputRumble rumble) {
    ARRAY_EACH (earlier, sim->rumbles) {
        if (earlier->slot != rumble.slot || sim->is_viewing) continue;
        *earlier = rumble;
        return true;
    }
    if (!sim_issue(sim, SCENE_COMMAND_RUMBLE)) return false;
    ARRAY_PUSH(sim->rumbles, rumble);
    return true;
}

SimCost sim_cost(const Sim *sim) { return sim->cost; }

void sim_snapshot(Sim *sim, Buffer *snapshot) {
    heap_snapshot(sim->heap, snapshot);
    buffer_append(snapshot, sim->scene.bytes, sim->scene.size);
    const SpeakingList *speakers = sim_speakers(sim);
    if (speakers->count)
        buffer_append(snapshot, speakers->items, speakers->count * sizeof(Speaking));
    buffer_append(snapshot,
                  &(SnapshotTrailer){sim->steps, sim->scene.size, sim->answer, sim->expiries,
                                     speakers->count, sim->speakers.serials},
                  sizeof(SnapshotTrailer));
}

bool sim_restore(Sim *sim, Text snapshot, Error *error) {
    SnapshotTrailer trailer = {0};
    size_t rest = snapshot.size - MIN(snapshot.size, sizeof trailer);
    if (rest > 0) memcpy(&trailer, snapshot.data + rest, sizeof trailer);
    rest -= (size_t)MIN(trailer.speakers * sizeof(Speaking), rest);
    if (trailer.scene_size < sizeof(Scene) || trailer.scene_size > rest)
        return error_set(error, "this is not a snapshot of a game");
    Text heap = {snapshot.data, rest - trailer.scene_size};
    if (!heap_restore(sim->heap, heap, error)) return false;
    captured_assign(&sim->scene, (Text){heap.data + heap.size, trailer.scene_size});
    speakers_assign(&sim->speakers, snapshot.data + rest, (uint32_t)trailer.speakers,
                    trailer.serials);
    sim->steps = trailer.steps;
    sim->answer = (InputAnswer)trailer.answer;
    sim->has_previous = false;
    sim_forget_commands(sim);
    sim->expiries = trailer.expiries;
    // The Scene may name built models that have gone since.
    return sim->expiries == assets_expiries(sim->desc.assets) || sim_redraw(sim, error);
}
