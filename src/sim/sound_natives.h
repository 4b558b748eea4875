// The functions to do with sound, in pawl/sound and pawl/gametest, that are written in C.
#pragma once

#include "script/script.h"

NativeFunction sound_play, sound_duration, gametest_played;
