// The functions of the testing and pawl/gametest packages that are written in C.
#pragma once

#include "script/script.h"

NativeFunction testing_caller, gametest_set_key, gametest_finish_step;
NativeFunction gametest_after_init, gametest_before_step, gametest_after_step, gametest_after_view;
