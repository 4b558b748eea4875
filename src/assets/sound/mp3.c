// MP3, through dr_mp3's decoder of single packets. An encoder adds silence at both ends, and says
// how much in a first packet that holds no sound. That silence is left out, so loops have no gap.
#include <dr_mp3.h>
#include <limits.h>

#include "assets/sound/format.h"
#include "base/bytes.h"

enum {
    DECODER_DELAY = 529,       // frames, in every decoder of Layer III
    WARM_UP_FRAMES = 3 * 1152, // to decode before the first that is wanted
};

typedef struct Mp3 {
    Text packets, rest;
    uint32_t channels, lead; // frames before the sound's first
    uint32_t count, next;    // frames of the latest packet
    drmp3dec decoder;
    drmp3dec_frame_info packet;
    int16_t samples[DRMP3_MAX_SAMPLES_PER_FRAME];
} Mp3;

static bool recognises(Text file) {
    const uint8_t *bytes = (const uint8_t *)file.data;
    return text_starts_with(file, "ID3") || (file.size > 4 && bytes[0] == 0xff && bytes[1] >= 0xe0);
}

// The decoder would take a tag for a broken packet, and lose the one before it.
static Text without_end_tags(Text file) {
    enum { ID3V1 = 128, APE_FOOTER = 32 };
    if (file.size >= ID3V1 && memcmp(file.data + file.size - ID3V1, "TAG", 3) == 0)
        file.size -= ID3V1;
    if (file.size < APE_FOOTER) return file;
    ByteReader footer = {{file.data + file.size - APE_FOOTER, APE_FOOTER}};
    if (!text_starts_with(bytes_take(&footer, 12), "APETAGEX")) return file;
    uint64_t size = bytes_take_fixed(&footer, 4);
    if (bytes_take_fixed(&footer, 8) >> 63) size += APE_FOOTER; // it has a header too
    return (Text){file.data, file.size - (size_t)MIN(size, file.size)};
}

// False at the end. A damaged packet has no frames. Only its length is found unless `is_wanted`.
static bool next_packet(Mp3 *mp3, bool is_wanted) {
    mp3->next = 0;
    mp3->count = (uint32_t)drmp3dec_decode_frame(&mp3->decoder, (const uint8_t *)mp3->rest.data,
                                                 (int)MIN(mp3->rest.size, INT_MAX),
                                                 is_wanted ? mp3->samples : NULL, &mp3->packet);
    size_t size = (size_t)mp3->packet.frame_bytes;
    mp3->rest = (Text){mp3->rest.data + size, mp3->rest.size - size};
    return size > 0;
}

static void restart(Mp3 *mp3) {
    drmp3dec_init(&mp3->decoder);
    mp3->rest = mp3->packets;
    mp3->count = mp3->next = 0;
}

static void seek(void *decoder, uint64_t frame) {
    Mp3 *mp3 = decoder;
    restart(mp3);
    for (frame += mp3->lead; next_packet(mp3, frame < WARM_UP_FRAMES); frame -= mp3->count) {
        if (frame >= mp3->count) continue;
        mp3->next = (uint32_t)frame;
        return;
    }
}

// If the first packet is a Xing or Info header, drops it. Returns the frames of padding at the end.
static uint32_t read_gaps(Mp3 *mp3) {
    enum { LAST_START = 40, GAPS_AT = 21 };
    static const uint64_t field_sizes[] = {4, 4, 100, 4};
    ByteReader reader = {{mp3->packets.data, (size_t)mp3->packet.frame_bytes}};
    for (int at = 0;
         !text_starts_with(reader.rest, "Xing") && !text_starts_with(reader.rest, "Info"); at++) {
        if (at == LAST_START) return 0;
        bytes_take(&reader, 1);
    }
    mp3->packets = mp3->rest;
    bytes_take(&reader, 7);
    uint64_t fields = bytes_take_fixed(&reader, 1);
    for (size_t i = 0; i < COUNT_OF(field_sizes); i++)
        if (fields >> i & 1) bytes_take(&reader, field_sizes[i]);
    bool names_encoder = bytes_take_fixed(&reader, 1);
    bytes_take(&reader, GAPS_AT - 1);
    uint32_t gaps = __builtin_bswap32((uint32_t)bytes_take_fixed(&reader, 3)) >> 8;
    if (!names_encoder || reader.has_failed) return 0;
    mp3->lead = (gaps >> 12) + DECODER_DELAY;
    return MAX(gaps & 0xfff, DECODER_DELAY) - DECODER_DELAY;
}

static void *open_mp3(Text file, Sound *facts, Error *error) {
    Mp3 *mp3 = memory_allocate(sizeof *mp3);
    mp3->packets = without_end_tags(sound_skip_tags(file));
    restart(mp3);
    if (!next_packet(mp3, false) || !mp3->packet.hz) {
        error_set(error, "the MP3 file is cut short or damaged; export it again");
        memory_free(mp3);
        return NULL;
    }
    facts->rate = (uint32_t)mp3->packet.hz;
    facts->channels = mp3->channels = (uint32_t)mp3->packet.channels;
    uint64_t gaps = read_gaps(mp3), frames = 0;
    gaps += mp3->lead;
    if (!facts->frames) {
        for (restart(mp3); next_packet(mp3, false);) frames += mp3->count;
        facts->frames = frames - MIN(gaps, frames);
    }
    seek(mp3, 0);
    return mp3;
}

// Packets may differ in their number of channels.
static uint32_t read_mp3(void *decoder, int16_t *samples, uint32_t frames) {
    Mp3 *mp3 = decoder;
    for (uint32_t done = 0; done < frames; done++) {
        while (mp3->next == mp3->count)
            if (!next_packet(mp3, true)) return done;
        size_t given = (size_t)mp3->packet.channels;
        const int16_t *frame = mp3->samples + mp3->next++ * given;
        for (uint32_t channel = 0; channel < mp3->channels; channel++)
            *samples++ = frame[MIN(channel, given - 1)];
    }
    return frames;
}

const SoundFormat sound_mp3 = {"MP3", CHANNELS_AS_WAV, recognises, open_mp3, memory_free,
                               seek,  read_mp3};
