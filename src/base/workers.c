// Threads take items from one atomic counter. The caller takes them too and waits only for items
// in progress, so a thread that is slow to wake delays nothing.
#define _GNU_SOURCE
#include "base/workers.h"

#include "base/memory.h"

static void run_alone(uint32_t count, WorkersJob *job, void *context) {
    for (uint32_t item = 0; item < count; item++) job(context, item, 0);
}

#if defined(__wasm__)

uint32_t workers_available(void) { return 1; }
Workers *workers_create(uint32_t count) { return (void)count, NULL; }
void workers_destroy(Workers *workers) { (void)workers; }
uint32_t workers_count(const Workers *workers) { return (void)workers, 1; }
void workers_run(Workers *workers, uint32_t count, WorkersJob *job, void *context) {
    (void)workers;
    run_alone(count, job, context);
}

#else

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

// Loops often come in bursts, and waking a sleeper takes longer than this many looks.
enum { SPINS = 2000 };

typedef struct Worker {
    Workers *pool;
    pthread_t thread;
} Worker;

struct Workers {
    _Atomic int64_t untaken; // may go below zero
    _Atomic uint32_t unfinished, sleepers;
    // These are written before `untaken` is, and read only by a thread that holds an item.
    WorkersJob *job;
    void *context;
    uint32_t items;

    pthread_mutex_t lock;
    pthread_cond_t has_work, is_done;
    bool is_closing;
    uint32_t count;
    Worker workers[WORKERS_MOST];
};

static void relax(void) {
#if defined(__x86_64__) || defined(__i386__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    __asm__ volatile("yield");
#endif
}

static void wake(Workers *pool, pthread_cond_t *condition) {
    pthread_mutex_lock(&pool->lock);
    pthread_cond_broadcast(condition);
    pthread_mutex_unlock(&pool->lock);
}

static void take_items(Workers *pool, uint32_t worker) {
    for (int64_t left; pool->untaken > 0 && (left = pool->untaken--) > 0;) {
        pool->job(pool->context, pool->items - (uint32_t)left, worker);
        if (--pool->unfinished == 0 && worker) wake(pool, &pool->is_done);
    }
}

// False once the pool is closing.
static bool await_work(Workers *pool) {
    for (int i = 0; i < SPINS; i++, relax())
        if (pool->untaken > 0) return true;
    pthread_mutex_lock(&pool->lock);
    pool->sleepers++;
    while (pool->untaken <= 0 && !pool->is_closing) pthread_cond_wait(&pool->has_work, &pool->lock);
    pool->sleepers--;
    bool is_open = !pool->is_closing;
    pthread_mutex_unlock(&pool->lock);
    return is_open;
}

static void *work(void *argument) {
    Worker *worker = argument;
    Workers *pool = worker->pool;
    while (await_work(pool)) take_items(pool, (uint32_t)(worker - pool->workers));
    return NULL;
}

uint32_t workers_available(void) {
#if defined(__linux__)
    cpu_set_t allowed;
    long count = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
#elif defined(_WIN32)
    long count = pthread_num_processors_np();
#else
    long count = sysconf(_SC_NPROCESSORS_ONLN);
#endif
    return (uint32_t)MIN(MAX(count, 1), WORKERS_MOST);
}

Workers *workers_create(uint32_t count) {
    count = count ? MIN(count, WORKERS_MOST) : workers_available();
    if (count == 1) return NULL;
    Workers *pool = memory_allocate(sizeof *pool);
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->has_work, NULL);
    pthread_cond_init(&pool->is_done, NULL);
    for (pool->count = 1; pool->count < count; pool->count++) {
        Worker *worker = &pool->workers[pool->count];
        worker->pool = pool;
        if (pthread_create(&worker->thread, NULL, work, worker) != 0) break;
    }
    return pool;
}

void workers_destroy(Workers *pool) {
    if (!pool) return;
    pthread_mutex_lock(&pool->lock);
    pool->is_closing = true;
    pthread_cond_broadcast(&pool->has_work);
    pthread_mutex_unlock(&pool->lock);
    for (uint32_t i = 1; i < pool->count; i++) pthread_join(pool->workers[i].thread, NULL);
    pthread_cond_destroy(&pool->has_work);
    pthread_cond_destroy(&pool->is_done);
    pthread_mutex_destroy(&pool->lock);
    memory_free(pool);
}

uint32_t workers_count(const Workers *pool) { return pool ? pool->count : 1; }

void workers_run(Workers *pool, uint32_t count, WorkersJob *job, void *context) {
    if (!pool || count < 2) {
        run_alone(count, job, context);
        return;
    }
    pool->job = job;
    pool->context = context;
    pool->unfinished = pool->items = count;
    pool->untaken = count;
    if (pool->sleepers) wake(pool, &pool->has_work);
    take_items(pool, 0);
    for (int i = 0; i < SPINS; i++, relax())
        if (!pool->unfinished) return;
    pthread_mutex_lock(&pool->lock);
    while (pool->unfinished) pthread_cond_wait(&pool->is_done, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

#endif
