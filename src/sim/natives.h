// The functions of the pawl/ packages that are written in C. A Vm's host is its Sim, or NULL when
// it runs a plain script.
#pragma once

#include "script/script.h"

extern const Native sim_natives[];
