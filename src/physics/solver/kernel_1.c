// The contact solver one contact at a time, for those that no colour has room for.
#define LANES 1
#define KERNEL kernel_1
#include "physics/solver/kernel.h"
