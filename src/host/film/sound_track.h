// A run's sound as a WAV file: stereo, 16 bits, at the mixer's usual rate.
#pragma once

#include "host/run.h"

// Plays a run that has just opened with `keeps_sound`, and keeps the frames from `first` up to
// `end`, which count from step 0. There are fewer if the game ends sooner.
bool sound_track_make(Run *run, uint64_t first, uint64_t end, Buffer *wav, Error *error);
