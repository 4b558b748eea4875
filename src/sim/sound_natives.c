// Playing and measuring a sound. A name that is wrong stops the game, as a mesh's does.
#include "sim/sound_natives.h"

#include "script/vm/vm.h"
#include "sim/sim.h"

static bool find_sound(Vm *vm, Text name, AssetId *id) {
    Error error;
    *id = 0;
    if (!vm_host(vm)) return vm_panic(vm, "only a game has sounds");
    return name.size == 0 || sim_find_sound(vm_host(vm), name, id, &error) ||
           vm_panic(vm, "%s", error.cause);
}

bool sound_play(Vm *vm, Slot *slots) {
    const SoundEffect *effect = space_at(vm->space, slots[0].ref);
    AssetId id;
    if (!find_sound(vm, space_text(vm->space, effect->sound.spelling), &id)) return false;
    SoundCue cue = sound_cue_of_effect(vm->space, effect, id);
    return sim_play(vm_host(vm), &cue) ||
           vm_panic(vm, "Play is a command, which only a game's Init or Step may issue; in View, "
                        "use a scene.Speaker");
}

bool sound_duration(Vm *vm, Slot *slots) {
    AssetId id;
    if (!find_sound(vm, vm_text(vm, slots[0]), &id)) return false;
    slots[0].real = assets_cue_seconds(sim_desc(vm_host(vm))->assets, &(SoundCue){id});
    return true;
}

bool gametest_played(Vm *vm, Slot *slots) {
    const Sim *sim = vm_host(vm);
    uint64_t index = slots[0].bits;
    SoundEffect *effect = space_at(vm->space, slots[1].ref);
    slots[0] = slots[1] = slots[2] = (Slot){0};
    if (!sim || index >= sim_plays(sim)->count) return true;
    const SoundCue *cue = &sim_plays(sim)->items[index];
    *effect = (SoundEffect){.synth = cue->synth,
                            .gain = {cue->gain, true},
                            .pitch = cue->pitch,
                            .position = cue->position,
                            .range = cue->range};
    slots[2].bits = true;
    return vm_new_string(vm, text_of(assets_name(sim_desc(sim)->assets, cue->asset)), &slots[0]) &&
           vm_new_string(vm, text_of(cue->bus), &slots[1]);
}

bool groot_has_sound(Vm *vm, Slot *slots) {
    Error ignored;
    Text name = vm_text(vm, slots[0]);
    slots[0].bits = vm_host(vm) &&
                    assets_load(sim_desc(vm_host(vm))->assets, SCENE_ASSET_SOUND, name, &ignored);
    return true;
}
