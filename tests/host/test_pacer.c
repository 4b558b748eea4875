// Real time into steps.
#include "harness.h"
#include "host/pacer.h"

TEST(the_step_rate_does_not_depend_on_the_frame_rate) {
    const int frame_rates[] = {24, 60, 144, 1000};
    for (int i = 0; i < 4; i++) {
        Pacer pacer = {.rate = 120, .last = 5};
        int steps = 0;
        for (int frame = 1; frame <= frame_rates[i] * 10; frame++) {
            double elapsed = (double)frame / frame_rates[i];
            steps += pacer_advance(&pacer, 5 + elapsed);
            CHECK(pacer.alpha >= 0 && pacer.alpha < 1);
            CHECK_NEAR(steps + pacer.alpha, elapsed * 120, 1e-6);
        }
    }
}

TEST(only_a_quarter_second_of_a_stall_is_made_up) {
    Pacer pacer = {.rate = 120};
    CHECK_INT(pacer_advance(&pacer, 3600), 30);
    CHECK_INT(pacer_advance(&pacer, 3600.01), 1);
}
