// Turns real time into whole steps, and the fraction of a step by which a frame is past the last.
#pragma once

// After a stall, no more than this much game time is made up; the rest is dropped. That also
// keeps a game whose steps are too slow from falling ever further behind.
#define PACER_MOST_CATCH_UP 0.25

// Start with `Pacer pacer = {.rate = steps_a_second, .last = now}`.
typedef struct Pacer {
    double rate, last;
    double alpha; // from 0 up to 1: how far to blend from the previous Scene to the newest
} Pacer;

// Returns the number of steps that are due.
int pacer_advance(Pacer *pacer, double now);
