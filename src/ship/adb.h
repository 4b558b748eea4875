// Playing a package on an Android device, through adb.
#pragma once

#include "ship/ship.h"

// Returns the serial of the device that `wanted` names by its serial, model or number in the list.
// If that is NULL it takes the only one, or asks at a terminal.
const char *adb_choose(const char *wanted, Arena *arena, Error *error);
// Installs and starts it, and shows what it prints until the user interrupts.
bool adb_play(const char *serial, const Shipped *package, Arena *arena, Error *error);
