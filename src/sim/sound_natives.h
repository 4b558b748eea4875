// The functions to do with sound, in any package, that are written in C.
#pragma once

#include "script/script.h"

NativeFunction sound_play, sound_duration, gametest_played, groot_has_sound;
