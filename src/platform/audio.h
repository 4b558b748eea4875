// The sound device. Having none is not an error, and one may come or go while a game runs.
#pragma once

#include "base/error.h"

typedef struct AudioOut AudioOut;

typedef struct AudioOutDesc {
    uint32_t rate;
    // Called on a thread of its own for the left and right sample of each frame in turn.
    void (*render)(void *context, float *out, uint32_t frames);
    void *context;
} AudioOutDesc;

AudioOut *audio_out_create(AudioOutDesc desc);
void audio_out_destroy(AudioOut *out);

// Opens the default device if there is reason to try, and closes one that has gone. Call it often.
// Returns false, once, when sound cannot start or has stopped.
bool audio_out_attend(AudioOut *out, Error *error);
// While this is false, `render` is not being called.
bool audio_out_is_open(const AudioOut *out);
