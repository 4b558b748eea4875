// What each decoder of sound files provides.
#pragma once

#include "assets/sound/sound.h"

// Where the channels of a file with more than two are meant to be heard.
typedef enum ChannelOrder {
    CHANNELS_AS_WAV,    // left, right, centre, bass, then the surrounding pairs
    CHANNELS_AS_VORBIS, // left, centre, right, the surrounding pairs, then bass
} ChannelOrder;

typedef struct SoundFormat {
    const char *name;
    ChannelOrder order;
    bool (*recognises)(Text file);
    // Returns a decoder that refers to `file`, and fills in the rate, channels and frames.
    // If the frames are already filled in, the file has been opened before and was sound.
    void *(*open)(Text file, Sound *facts, Error *error);
    void (*close)(void *decoder);
    void (*seek)(void *decoder, uint64_t frame);
    // Gives interleaved samples, and returns fewer frames than were asked for only at the end.
    uint32_t (*read)(void *decoder, int16_t *samples, uint32_t frames);
} SoundFormat;

extern const SoundFormat sound_wav, sound_vorbis, sound_flac, sound_mp3;

// What follows any ID3v2 tags at the start of a file.
Text sound_skip_tags(Text file);
