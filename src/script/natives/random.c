// The natives of math/rand and math/rand/v2. Every generator's state is the script's.
#include "base/number_powers.h"
#include "script/natives/natives.h"
#include "script/natives/random_tables.h"

static bool game_seed(Vm *vm, Slot *slots) {
    slots[0].bits = vm->desc.seed;
    return true;
}

static bool layer(Vm *vm, Slot *slots) {
    (void)vm;
    RandomLayer found = slots[0].bits ? random_normal_layers[slots[1].bits % 128]
                                      : random_exponential_layers[slots[1].bits % 256];
    slots[0].bits = found.inner;
    slots[1].real = found.scale;
    slots[2].real = found.height;
    return true;
}

static uint64_t lehmer_next(uint64_t *state) { return *state = *state * 48271 % INT32_MAX; }

static bool seed_additive(Vm *vm, Slot *slots) {
    uint64_t *words = space_at(vm->space, slots[0].ref);
    uint64_t state = (uint64_t)(slots[1].integer % INT32_MAX + INT32_MAX) % INT32_MAX;
    if (!state) state = 89482311;
    for (int i = 0; i < 20; i++) lehmer_next(&state);
    for (int i = 0; i < RANDOM_STATE_WORDS; i++) {
        words[i] = random_warm_state[i];
        for (int shift = 40; shift >= 0; shift -= 20) words[i] ^= lehmer_next(&state) << shift;
    }
    vm->ticks -= RANDOM_STATE_WORDS;
    return true;
}

// O'Neill's PCG with 128 bits of state and the DXSM output function.
static bool step_pcg(Vm *vm, Slot *slots) {
    (void)vm;
    Wide state = (Wide)slots[0].bits << 64 | slots[1].bits;
    state = state * ((Wide)2549297995355413924 << 64 | 4865540595714422341) +
            ((Wide)6364136223846793005 << 64 | 1442695040888963407);
    uint64_t high = slots[0].bits = (uint64_t)(state >> 64), low = slots[1].bits = (uint64_t)state;
    high = (high ^ high >> 32) * 0xda942042e4dd58b5;
    slots[2].bits = (high ^ high >> 48) * (low | 1);
    return true;
}

const Native random_natives[] = {
    {"internal/random.gameSeed", game_seed},
    {"internal/random.layer", layer},
    {"internal/random.StepPCG", step_pcg},
    {"math/rand.seedWords", seed_additive},
    {0},
};
