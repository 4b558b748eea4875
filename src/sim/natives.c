// The functions of the pawl/ packages that are written in C.
#include "sim/natives.h"

#include "sim/sim.h"
#include "sim/sound_natives.h"
#include "sim/state/path.h"
#include "sim/test_natives.h"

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

// It becomes a file's name on every system.
static bool is_save_name(Text name) {
    for (size_t i = 0; i < name.size; i++)
        if ((uint8_t)name.data[i] < ' ' || strchr("/\\:*?\"<>|", name.data[i])) return false;
    return name.size > 0 && name.size <= SAVE_MOST_NAME_BYTES && name.data[0] != '.';
}

static bool request(Vm *vm, SceneCommand command, Text name, String fields) {
    SaveRequest asked = {command};
    if (!is_save_name(name))
        return vm_panic(vm,
                        "a save's name must be a plain file name of 1 to %d bytes, not \"%.*s\"",
                        SAVE_MOST_NAME_BYTES, (int)MIN(name.size, 100), name.data);
    if (!issue(vm, command)) return false;
    Sim *sim = vm_host(vm);
    memcpy(asked.name, name.data, name.size);
    for (size_t i = 0, size = 0; i < fields.size; i++) {
        Text field = space_text(vm->space, ((const String *)space_at(vm->space, fields.data))[i]);
        if (!state_root((State){vm, {sim_state_type(sim)}}, field).type)
            return vm_panic(vm,
                            "scene.Load: %s has no field \"%.*s\", nor is it a package variable",
                            sim_state_type(sim)->name, (int)MIN(field.size, 100), field.data);
        if (size + field.size >= SAVE_MOST_FIELD_BYTES)
            return vm_panic(vm, "scene.Load: too many fields; gather them into a struct");
        memcpy(asked.fields + size, field.data, field.size);
        size += field.size;
        asked.fields[size++] = ' ';
    }
    SaveRequests *requests = sim_save_requests(sim);
    if (requests->count == SAVE_MOST_REQUESTS)
        return vm_panic(vm, "one step may save or load at most %d times", SAVE_MOST_REQUESTS);
    ARRAY_PUSH(*requests, asked);
    return true;
}

static bool scene_save(Vm *vm, Slot *slots) {
    return request(vm, SCENE_COMMAND_SAVE, vm_text(vm, slots[0]), (String){0});
}

static bool scene_load(Vm *vm, Slot *slots) {
    return request(vm, SCENE_COMMAND_LOAD, vm_text(vm, slots[0]), slots[1].string);
}

static bool shape_encode(Vm *vm, Slot *slots) {
    (void)vm;
    slots[0].bits = shape_ink(slots[0].real, slots[1].real, slots[2].real, slots[3].real);
    return true;
}

const Native sim_natives[] = {
    {"pawl/shape.encode", shape_encode},
    {"pawl/scene.Quit", scene_quit},
    {"pawl/scene.Save", scene_save},
    {"pawl/scene.Load", scene_load},
    {"pawl/sound.play", sound_play},
    {"pawl/sound.Duration", sound_duration},
    {"pawl/gametest.setKey", gametest_set_key},
    {"pawl/groot.hasSound", groot_has_sound},
    {"pawl/gametest.played", gametest_played},
    {"pawl/gametest.finishStep", gametest_finish_step},
    {"pawl/gametest.afterInit", gametest_after_init},
    {"pawl/gametest.beforeStep", gametest_before_step},
    {"pawl/gametest.afterStep", gametest_after_step},
    {"pawl/gametest.afterView", gametest_after_view},
    {"testing.caller", testing_caller},
    {0},
};
