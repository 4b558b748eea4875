// Real time on POSIX systems.
#include "platform/clock.h"

#include <sched.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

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
