// Real time on POSIX systems.
#include "platform/clock.h"

#include <sched.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"

uint64_t clock_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

double clock_seconds(void) { return (double)clock_nanoseconds() * 1e-9; }

void clock_sleep(double seconds) {
    if (seconds <= 0) return;
    time_t whole = (time_t)seconds;
    nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
}

void clock_yield(void) { sched_yield(); }

uint64_t clock_fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const int64_t parts[] = {now.tv_sec, now.tv_nsec, getpid()};
    return hash_bytes(parts, sizeof parts);
}
