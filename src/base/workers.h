// A pool of threads for fork-join loops. Which thread takes which item is not defined, so work that
// must give the same bits at any count writes only to its item's own memory and its thread's
// scratch.
#pragma once

#include <stdint.h>

enum { WORKERS_MOST = 64 };

// NULL is a pool of one: the caller alone.
typedef struct Workers Workers;

// `worker` is below workers_count, and no two calls that run at once share one.
typedef void WorkersJob(void *context, uint32_t item, uint32_t worker);

// The processors that this process may use; 1 where there are no threads.
uint32_t workers_available(void);
// `count` includes the caller, and 0 means workers_available. It may get fewer than it asks for.
Workers *workers_create(uint32_t count);
void workers_destroy(Workers *workers);
uint32_t workers_count(const Workers *workers);
// Calls `job` once for each item below `count`, and returns when all have. It calls no malloc. Only
// one thread at a time may use a pool, and a job may not use the pool that runs it.
void workers_run(Workers *workers, uint32_t count, WorkersJob *job, void *context);
