// Real time, which only the host may see.
#pragma once

#include <stdint.h>

// Seconds from an arbitrary start. It never goes backwards.
double clock_seconds(void);
uint64_t clock_nanoseconds(void);
void clock_sleep(double seconds);
// Lets any other process that is waiting for this core run.
void clock_yield(void);
// A number that differs from one run to the next, to seed a game that a person plays.
uint64_t clock_fresh_seed(void);
