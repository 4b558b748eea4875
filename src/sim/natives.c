// The functions of the pawl/ packages that are written in C.
#include "sim/natives.h"

#include "sim/sim.h"

static bool issue(Vm *vm, SceneCommand command) {
    Sim *sim = vm_host(vm);
    if (sim && sim_issue(sim, command)) return true;
    return vm_panic(vm, "scene.%s is a command, which only a game's Init or Step may issue",
                    reflect_constant_of(&reflect_SceneCommand, command)->name);
}

static bool scene_quit(Vm *vm, Slot *slots) {
    (void)slots;
    return issue(vm, SCENE_COMMAND_QUIT);
}

const Native sim_natives[] = {{"pawl/scene.Quit", scene_quit}, {0}};
