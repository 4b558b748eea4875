// FLAC, by itself or in Ogg, through dr_flac.
#include <dr_flac.h>

#include "assets/sound/format.h"
#include "assets/sound/ogg.h"

static bool recognises(Text file) {
    return text_starts_with(sound_skip_tags(file), "fLaC") || ogg_holds(file, "\177FLAC");
}

static void seek(void *decoder, uint64_t frame) { drflac_seek_to_pcm_frame(decoder, frame); }

static uint32_t read_flac(void *decoder, int16_t *samples, uint32_t frames) {
    return (uint32_t)drflac_read_pcm_frames_s16(decoder, frames, samples);
}

// A file that was written to a pipe does not say how long it is, and has to be read through.
static void *open_flac(Text file, Sound *facts, Error *error) {
    file = sound_skip_tags(file);
    drflac *flac = drflac_open_memory(file.data, file.size, NULL);
    if (!flac) {
        error_set(error, "the FLAC file is cut short or damaged; export it again");
        return NULL;
    }
    facts->rate = flac->sampleRate;
    facts->channels = flac->channels;
    if (!facts->frames) facts->frames = flac->totalPCMFrameCount;
    if (!facts->frames) {
        facts->frames = drflac_read_pcm_frames_s16(flac, UINT32_MAX, NULL);
        seek(flac, 0);
    }
    flac->totalPCMFrameCount = facts->frames; // which it will not seek beyond
    return flac;
}

static void close_flac(void *decoder) { drflac_close(decoder); }

const SoundFormat sound_flac = {"FLAC", CHANNELS_AS_WAV, recognises, open_flac, close_flac,
                                seek,   read_flac};
