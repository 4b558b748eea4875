// Real time on Windows.
#include "platform/clock.h"

#include "platform/windows/wide.h"

uint64_t clock_nanoseconds(void) {
    LARGE_INTEGER now, rate;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&rate);
    return (uint64_t)(now.QuadPart / rate.QuadPart * 1000000000 +
                      now.QuadPart % rate.QuadPart * 1000000000 / rate.QuadPart);
}

double clock_seconds(void) { return (double)clock_nanoseconds() * 1e-9; }

// SDL has asked for a tick of one millisecond.
void clock_sleep(double seconds) {
    if (seconds > 0) Sleep((DWORD)(seconds * 1000));
}

void clock_yield(void) { SwitchToThread(); }

uint64_t clock_fresh_seed(void) {
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    const uint64_t parts[] = {now.dwHighDateTime, now.dwLowDateTime, GetCurrentProcessId(),
                              clock_nanoseconds()};
    return hash_bytes(parts, sizeof parts);
}
