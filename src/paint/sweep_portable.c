// The sweep for any processor. The compiler makes of its vectors what the target allows.
#include "paint/sweep.h"

#define LANES 4
#define SWEEP sweep_portable
#define TARGET
#include "paint/sweep_lanes.h"

ALWAYS_INLINE Words running_sum(Words v) {
    v += (Words){0, v[0], v[1], v[2]};
    return v + (Words){0, 0, v[0], v[1]};
}
ALWAYS_INLINE Words spread_last(Words v) { return (Words){0} + v[3]; }
ALWAYS_INLINE Floats least(Floats a, Floats b) {
    return (Floats)(((a < b) & (Integers)a) | (~(a < b) & (Integers)b));
}
ALWAYS_INLINE Floats greatest(Floats a, Floats b) { return -least(-a, -b); }
ALWAYS_INLINE Floats root(Floats v) {
    return (Floats){sqrtf(v[0]), sqrtf(v[1]), sqrtf(v[2]), sqrtf(v[3])};
}

#include "paint/sweep.inc"
