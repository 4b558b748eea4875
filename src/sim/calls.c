// Makes a game's three calls, with the world's hooks around them if it has one.
#include "sim/game.h"
#include "sim/world/binding.h"

// `value` is its argument and its result, where it has them.
static bool call_hook(const Game *game, Vm *vm, WorldHook hook, void *value, Error *error) {
    return !game->hooks[hook] ||
           vm_call_values(vm, game->hooks[hook], (const void *[]){value}, &value, error);
}

bool game_init(const Game *game, Vm *vm, Ref *state, Error *error) {
    if (!vm_call_values(vm, game->init, NULL, (void *[]){state}, error)) return false;
    Handle held = heap_hold(vm_heap(vm), *state);
    bool succeeded = call_hook(game, vm, HOOK_AFTER_INIT, NULL, error);
    heap_release(vm_heap(vm), held);
    return succeeded;
}

bool game_step(const Game *game, Vm *vm, Ref state, const InputState *input, Error *error) {
    return call_hook(game, vm, HOOK_BEFORE_STEP, (void *)input, error) &&
           vm_call_values(vm, game->step, (const void *[]){&state, input}, NULL, error) &&
           call_hook(game, vm, HOOK_AFTER_STEP, NULL, error);
}

bool game_view(const Game *game, Vm *vm, Ref state, Scene *scene, Error *error) {
    return vm_call_values(vm, game->view, (const void *[]){&state}, (void *[]){scene}, error) &&
           call_hook(game, vm, HOOK_AFTER_VIEW, scene, error);
}

bool game_reloaded(const Game *game, const Game *previous, Vm *vm, Error *error) {
    Binding *binding = binding_of(vm);
    if (!binding) return true;
    world_repair(binding->world);
    binding->previous = previous;
    bool succeeded = call_hook(game, vm, HOOK_AFTER_RELOAD, NULL, error);
    binding->previous = NULL;
    return succeeded;
}
