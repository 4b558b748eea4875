// A sound file. A short one is decoded when it is loaded; a long one stays as it was stored, and
// each voice that plays it reads it through a SoundReader. Either way it comes out as one or two
// channels of 16-bit samples.
#pragma once

#include "base/error.h"

enum {
    SOUND_MOST_CHANNELS = 8,
    SOUND_LOWEST_RATE = 1000,
    SOUND_HIGHEST_RATE = 768000,
    SOUND_MOST_DECODED_FRAMES = 1 << 19, // 11 seconds at 48 kHz
};

typedef struct Sound {
    const struct SoundFormat *format; // NULL in the zero value
    uint32_t rate, channels;          // the file's own
    uint64_t frames;
    int16_t *samples; // all of the left channel, then all of the right if any; NULL if it streams
    Buffer file;      // if it streams
} Sound;

bool sound_has_extension(const char *file);
// Whether the bytes start as those of a known format do.
bool sound_is_one(Text file);
// The format is told from the bytes. The Sound does not refer to them afterwards.
bool sound_load(Text file, Sound *sound, Error *error);
void sound_free(Sound *sound);

const char *sound_format_name(const Sound *sound);
static inline bool sound_is_stereo(const Sound *sound) { return sound->channels > 1; }
static inline double sound_seconds(const Sound *sound) {
    return (double)sound->frames / sound->rate;
}

// Opening and closing allocate. Reading and seeking to frame 0 do not, so they suit an audio
// thread.
typedef struct SoundReader SoundReader;

// For a Sound that streams, which must outlive the reader.
SoundReader *sound_reader_open(const Sound *sound);
void sound_reader_close(SoundReader *reader);
void sound_reader_seek(SoundReader *reader, uint64_t frame);
// What is past the end, or damaged, reads as silence. `right` is not touched for a mono sound.
void sound_reader_read(SoundReader *reader, int16_t *left, int16_t *right, uint32_t frames);
