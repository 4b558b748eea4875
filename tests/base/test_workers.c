// The thread pool runs every item once, whatever its size.
#include <stdatomic.h>

#include "base/memory.h"
#include "base/workers.h"
#include "harness.h"

typedef struct Tally {
    uint32_t runs[200];
    atomic_bool is_busy[WORKERS_MOST];
    _Atomic uint32_t clashes, arrived;
} Tally;

static void count_item(void *context, uint32_t item, uint32_t worker) {
    Tally *tally = context;
    tally->clashes += atomic_exchange(&tally->is_busy[worker], true);
    tally->runs[item]++;
    tally->is_busy[worker] = false;
}

TEST(workers_run_each_item_once) {
    for (uint32_t threads = 0; threads <= 5; threads++) {
        Workers *workers = workers_create(threads);
        CHECK_INT(workers_count(workers), threads ? threads : workers_available());
        for (uint32_t round = 0; round < 2000; round++) {
            Tally tally = {0};
            uint32_t count = round % COUNT_OF(tally.runs);
            workers_run(workers, count, count_item, &tally);
            for (uint32_t i = 0; i < COUNT_OF(tally.runs); i++) CHECK_INT(tally.runs[i], i < count);
            CHECK_INT(tally.clashes, 0);
        }
        workers_destroy(workers);
    }
}

static void meet(void *context, uint32_t item, uint32_t worker) {
    Tally *tally = context;
    tally->runs[item] = 1u << worker;
    for (tally->arrived++; tally->arrived < 3;) continue;
}

TEST(workers_run_items_at_the_same_time) {
    Workers *workers = workers_create(3);
    Tally tally = {0};
    workers_run(workers, 3, meet, &tally);
    CHECK_INT(tally.runs[0] | tally.runs[1] | tally.runs[2], 7);
    workers_destroy(workers);
}
