// The natives of package pawl/world, and what they keep beside each Vm.
#pragma once

#include "base/json.h"
#include "script/vm/vm.h"
#include "sim/game.h"
#include "world/world.h"

typedef struct NodeRule NodeRule;

typedef struct Lap {
    char system[48];
    uint64_t nanoseconds;
} Lap;

// The time in each system, which adds up until its owner clears it. The game never sees it.
typedef struct Laps {
    uint64_t (*clock)(void);
    uint64_t started;
    ARRAY(Lap) list;
} Laps;

typedef struct Binding {
    Vm *vm;
    const Game *game;
    const Game *previous; // during afterReload, the one whose state this Vm was given
    World *world;
    const ReflectType *transform, *global, *child_of, *script, *hidden, *entity;
    Ref input, self;         // what world.Input and world.Self return
    struct Mirror *mirror;   // NULL if the program does not use physics
    const WorldBatch *batch; // the latest
    Laps *laps;              // optional
    NodeRule *node_rules;
    uint32_t node_rule_count;
    Table native_types; // pawl_type * to how it is copied
    Arena arena, native_strings, scratch;
    int native_depth; // of callbacks into native plugins
} Binding;

// NULL if the program does not use the world.
static inline Binding *binding_of(const Vm *vm) { return vm->extension; }

// Turns the world's failure into a panic, unless it is one already. Returns `succeeded`.
bool binding_check(Binding *binding, bool succeeded);
// Adds the components of a script's []any.
bool binding_add(Binding *binding, Entity entity, Slot components);
// The T of a nil []T in an interface.
static inline const ReflectType *binding_kind(const Vm *vm, Slot kind) {
    return kind.interface.type ? vm->space.types[kind.interface.type]->element : NULL;
}

extern const Native world_natives[], world_script_natives[], world_node_natives[];

// physics/natives.c
void mirror_free(struct Mirror *mirror);

// editing.c
extern const Native world_editing_natives[];
// The path at which state_set takes such a request.
#define WORLD_EDIT_PATH "#world"
// Makes a change of structure, as the game's own code would. The request has "do" (add, remove,
// relate, unrelate or destroy), "entity", and as needed "type" and "other". `binding` may be NULL.
bool binding_edit(Binding *binding, const Json *request, Error *error);

// scripts.c
// Calls OnCollision or OnCollisionEnd in an entity's script, if it has one.
bool scripts_collide(Vm *vm, Entity entity, bool has_ended, Slot *collision, uint32_t slot_count);
// Finds each script's functions, and holds them to their signatures.
ScriptHooks *scripts_find_hooks(const Program *program, Arena *arena, ErrorList *errors);
// `path` is under assets/, in any letter case.
const ProgramModule *scripts_find(const Program *program, Text path, Error *error);
