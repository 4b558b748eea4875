// Creates, iterates over and destroys entities with two components, from C. It prints nanoseconds
// an entity, as entt.cpp does, and then the figures that have no peer.
#include <stdio.h>
#include <stdlib.h>

#include "platform/clock.h"
#include "rig.h"
#include "sim/world/binding.h"

typedef struct Pair {
    float x, y;
} Pair;

typedef struct Times {
    double create, iterate, destroy, script, overhead;
} Times;

static void keep_least(double *least, double started, uint32_t count) {
    *least = MIN(*least, (clock_seconds() - started) * 1e9 / count);
}

static void move(Pair *restrict positions, const Pair *restrict velocities, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        positions[i].x += velocities[i].x * 0.5f;
        positions[i].y += velocities[i].y * 0.5f;
    }
}

static void iterate(Vm *vm, const WorldTerm terms[2]) {
    World *world = binding_of(vm)->world;
    uint32_t query = world_open(world, terms, 2);
    for (const WorldBatch *batch; (batch = world_next(world, query));)
        move(space_at(vm->space, batch->columns[0]), space_at(vm->space, batch->columns[1]),
             batch->count);
    world_close(world, query);
}

static Times measure(const Game *game, uint32_t count) {
    Error error;
    Vm *vm = vm_create(game->program, &(VmDesc){0}, &error);
    World *world = binding_of(vm)->world;
    const ReflectType *position =
        program_type(game->program, program_find_type(game->program, "main.Position"));
    const ReflectType *velocity =
        program_type(game->program, program_find_type(game->program, "main.Velocity"));
    Entity *entities = memory_allocate(count * sizeof *entities);
    Times best = {1e9, 1e9, 1e9, 1e9};
    for (int round = 0; round < 9; round++) {
        double started = clock_seconds();
        for (uint32_t i = 0; i < count; i++)
            entities[i] = world_spawn(
                world, (WorldValue[]){{position, &(Pair){(float)i, 0}}, {velocity, &(Pair){1, 2}}},
                2);
        keep_least(&best.create, started, count);
        for (int pass = 0; pass < 10; pass++) {
            started = clock_seconds();
            iterate(vm, (WorldTerm[]){{WORLD_WITH, position}, {WORLD_WITH, velocity}});
            keep_least(&best.iterate, started, count);
        }
        started = clock_seconds();
        if (!vm_call(vm, program_find_function(game->program, "Move"), NULL, &error)) abort();
        keep_least(&best.script, started, count);
        if (((Pair *)space_at(vm->space, world_get(world, entities[count - 1], position)))->y != 11)
            abort();
        heap_collect(vm->heap, true);
        best.overhead =
            (double)heap_statistics(vm->heap).surviving_bytes / count - 2 * sizeof(Pair);
        started = clock_seconds();
        for (uint32_t i = 0; i < count; i++) world_destroy(world, entities[i]);
        keep_least(&best.destroy, started, count);
    }
    memory_free(entities);
    vm_destroy(vm);
    return best;
}

static void measure_scripts(void) {
    Rig rig;
    rig_open(&rig, "bench/world/scripted", false);
    double best = 1e9;
    for (int step = 0; step < 500; step++) {
        double started = clock_seconds();
        rig_step(&rig, &(InputState){0});
        best = MIN(best, clock_seconds() - started);
    }
    rig_close(&rig);
    printf("%.3f\n", best * 1e3);
}

int main(int argc, char **argv) {
    if (argc < 2) {
        measure_scripts();
        return 0;
    }
    Arena arena = {0};
    ErrorList errors = {0};
    Project project = rig_project(&arena, "bench/world");
    project.file = "components.gos";
    Game *game = game_compile(project, GAME_SCRIPT, &errors);
    ARRAY_EACH (error, errors) error_print(error);
    if (!game) return 1;
    Times times = measure(game, (uint32_t)strtoul(argv[1], NULL, 10));
    printf("%.3f %.3f %.3f %.3f %.3f\n", times.create, times.iterate, times.destroy, times.script,
           times.overhead);
    game_free(game);
    arena_free(&arena);
    return 0;
}
