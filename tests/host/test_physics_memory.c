// Physics in a whole game: its use of the collector, and of malloc.
#include "allocations.h"
#include "harness.h"
#include "rig.h"
#include "sim/state/hash.h"

static uint64_t hash_of_churn(bool torture) {
    Rig rig;
    rig_open(&rig, "tests/e2e/games/churn", torture);
    for (int i = 0; i < 400; i++) rig_step(&rig, &(InputState){0});
    uint64_t hash = state_hash(state_of(rig.sim));
    rig_close(&rig);
    return hash;
}

TEST(physics_is_the_same_when_every_allocation_collects) {
    CHECK(hash_of_churn(true) == hash_of_churn(false));
}

TEST(a_steady_step_of_physics_allocates_nothing) {
    Rig rig;
    rig_open(&rig, "examples/physics", false);
    for (int i = 0; i < 600; i++) rig_step(&rig, &(InputState){0});
    uint64_t warm = allocations_so_far();
    for (int i = 0; i < 300; i++) rig_step(&rig, &(InputState){0});
    CHECK_INT(allocations_so_far() - warm, 0);
    rig_close(&rig);
}
