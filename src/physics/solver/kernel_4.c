// The contact solver four contacts at a time, which every target can do.
#define LANES 4
#define KERNEL kernel_4
#include "physics/solver/kernel.h"
