// The contact solver eight contacts at a time. This file alone is compiled for AVX2.
#include "physics/solver/solver.h"

#if defined(PHYSICS_AVX2)
#define LANES 8
#define KERNEL kernel_8
#include "physics/solver/kernel.h"
#endif
