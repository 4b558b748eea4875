// The functions of package pawl/input that are written in C, and those of pawl/gametest that work
// the UI.
#pragma once

#include "script/script.h"

extern const Native input_natives[];
