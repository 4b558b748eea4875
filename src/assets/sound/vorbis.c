// Ogg Vorbis, through stb_vorbis.
#define STB_VORBIS_HEADER_ONLY
#define STB_VORBIS_NO_STDIO
#include <limits.h>
#include <stb_vorbis.h>

#include "assets/sound/format.h"
#include "assets/sound/ogg.h"

static bool recognises(Text file) { return text_starts_with(file, "OggS"); }

static void *open_vorbis(Text file, Sound *facts, Error *error) {
    if (!ogg_holds(file, "\1vorbis")) {
        error_set(error, "the Ogg file %s; convert it to Vorbis",
                  ogg_holds(file, "OpusHead") ? "holds Opus" : "is damaged or is not Vorbis");
        return NULL;
    }
    if (!facts->frames && !ogg_check(file, error)) return NULL;
    int code = 0;
    stb_vorbis *vorbis = stb_vorbis_open_memory((const unsigned char *)file.data,
                                                (int)MIN(file.size, INT_MAX), &code, NULL);
    if (!vorbis) {
        error_set(error, "the Ogg Vorbis file is cut short or damaged; export it again");
        return NULL;
    }
    stb_vorbis_info info = stb_vorbis_get_info(vorbis);
    facts->rate = info.sample_rate;
    facts->channels = (uint32_t)info.channels;
    facts->frames = stb_vorbis_stream_length_in_samples(vorbis);
    return vorbis;
}

static void close_vorbis(void *decoder) { stb_vorbis_close(decoder); }

static void seek(void *decoder, uint64_t frame) {
    if (frame == 0)
        stb_vorbis_seek_start(decoder);
    else
        stb_vorbis_seek(decoder, (unsigned)frame);
}

static uint32_t read_vorbis(void *decoder, int16_t *samples, uint32_t frames) {
    int channels = stb_vorbis_get_info(decoder).channels;
    return (uint32_t)stb_vorbis_get_samples_short_interleaved(decoder, channels, samples,
                                                              (int)frames * channels);
}

const SoundFormat sound_vorbis = {
    "Ogg Vorbis", CHANNELS_AS_VORBIS, recognises, open_vorbis, close_vorbis, seek, read_vorbis};
