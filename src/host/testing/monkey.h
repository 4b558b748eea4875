// The monkey plays a game at random, and cuts a run that panics down to what matters.
#pragma once

#include "sim/game.h"

typedef struct MonkeyRun {
    Project project;
    uint64_t seed; // of the game and of the monkey
    uint32_t steps;
    const char *replay; // if set, a run that panics is shrunk and written here
} MonkeyRun;

// Returns false if the game failed, with its error. `steps` becomes the number that led to that.
bool monkey_play(MonkeyRun *run, Error *error);
