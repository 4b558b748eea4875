// Real time into fixed steps.
#include "host/pacer.h"

#include "base/memory.h"

int pacer_advance(Pacer *pacer, double now) {
    double owed = pacer->alpha + MIN(now - pacer->last, PACER_MOST_CATCH_UP) * pacer->rate;
    int steps = (int)owed;
    pacer->alpha = owed - steps;
    pacer->last = now;
    return steps;
}
