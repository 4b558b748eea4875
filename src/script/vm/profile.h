// Time by script function. The VM takes a sample whenever a short, irregular run of ticks ends, and
// charges the time since the last one to the functions on the stack, inlined ones included.
#pragma once

#include "script/vm/vm.h"

void profile_free(Profile *profile);
// Around each call from C.
void profile_begin(Profile *profile, uint32_t function);
void profile_end(Profile *profile);
void profile_sample(Vm *vm);
uint64_t profile_interval(Profile *profile);
