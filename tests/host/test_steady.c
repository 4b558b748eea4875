// A steady game calls no malloc.
#include "allocations.h"
#include "harness.h"
#include "host/bridge_ops.h"
#include "rig.h"

TEST(stepping_blending_and_answering_allocate_nothing_once_warm) {
    Arena arena = {0}, request = {0};
    Buffer reply = {0};
    HostOptions options = {rig_project(&arena, "examples/pong"), .headless = true,
                           .is_driven = true, .step_limit = HOST_NO_LIMIT,
                           .frame_limit = HOST_NO_LIMIT};
    Run run;
    run_open(&run, &options);
    CHECK(run.timeline && allocations_so_far() > 0);
    uint64_t warm = 0;
    for (int i = 0; i < 800; i++) {
        if (i == 400) { // a whole match has shown the largest Scene, so play another
            bridge_answer(&run, TEXT("{\"op\":\"step\",\"tap\":[\"Space\"]}"), &request, &reply);
            warm = allocations_so_far();
        }
        arena_reset(&request);
        bridge_answer(&run, TEXT("{\"op\":\"step\",\"n\":7,\"held\":[\"W\"]}"), &request, &reply);
        bridge_answer(&run, TEXT("{\"op\":\"scene\"}"), &request, &reply);
        frame_build(&run.frame, sim_previous_scene(run.timeline->sim), sim_scene(run.timeline->sim),
                    0.5);
    }
    CHECK_INT(sim_step_count(run.timeline->sim), 5601);
    CHECK_INT(allocations_so_far() - warm, 0);
    CHECK(!strstr(reply.data, "Paused"));
    run_close(&run);
    buffer_free(&reply);
    arena_free(&request);
    arena_free(&arena);
}
