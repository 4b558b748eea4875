// WAV: integer and floating-point samples, A-law and mu-law, and IMA and Microsoft ADPCM, in a
// RIFF or RF64 file, with the plain or the extensible header.
#include <math.h>

#include "assets/sound/adpcm.h"
#include "assets/sound/format.h"
#include "base/bytes.h"

typedef enum WavCoding {
    WAV_INTEGER = 1,
    WAV_MICROSOFT_ADPCM = 2,
    WAV_FLOAT = 3,
    WAV_A_LAW = 6,
    WAV_MU_LAW = 7,
    WAV_IMA_ADPCM = 0x11,
    WAV_EXTENSIBLE = 0xfffe,
} WavCoding;

// A block is one frame, or with ADPCM several hundred that are decoded together.
typedef struct Wav {
    Text data;
    WavCoding coding;
    uint32_t channels, block_bytes, block_frames;
    uint64_t frames, next;
    uint64_t decoded; // one more than the block that `samples` holds
    int16_t *samples;
} Wav;

static bool is_adpcm(const Wav *wav) {
    return wav->coding == WAV_IMA_ADPCM || wav->coding == WAV_MICROSOFT_ADPCM;
}

static AdpcmKind adpcm_kind(const Wav *wav) {
    return wav->coding == WAV_IMA_ADPCM ? ADPCM_IMA : ADPCM_MICROSOFT;
}

static bool recognises(Text file) {
    return file.size >= 12 && (text_starts_with(file, "RIFF") || text_starts_with(file, "RF64")) &&
           memcmp(file.data + 8, "WAVE", 4) == 0;
}

// A chunk that claims more than there is, as one written to a pipe does, gets the rest.
static Text find_chunk(Text file, const char *name) {
    ByteReader reader = {file};
    bytes_take(&reader, 12);
    while (reader.rest.size >= 8) {
        Text id = bytes_take(&reader, 4);
        uint64_t size = bytes_take_fixed(&reader, 4);
        Text chunk = bytes_take(&reader, MIN(size, reader.rest.size));
        if (text_is(id, name)) return chunk;
        bytes_take(&reader, size % 2);
    }
    return (Text){0};
}

static bool fits_coding(const Wav *wav) {
    uint32_t width = wav->block_bytes / wav->channels;
    if (is_adpcm(wav)) return wav->block_frames > 0;
    if (wav->block_bytes % wav->channels) return false;
    if (wav->coding == WAV_FLOAT) return width == 4 || width == 8;
    return wav->coding == WAV_INTEGER ? width >= 1 && width <= 8 : width == 1;
}

static bool read_header(Text file, Wav *wav, Sound *facts, Error *error) {
    Text header = find_chunk(file, "fmt ");
    wav->data = find_chunk(file, "data");
    if (header.size < 16 || !wav->data.data)
        return error_set(error, "the WAV file is cut short or damaged: it has no whole %s chunk",
                         header.size < 16 ? "fmt" : "data");
    ByteReader reader = {header};
    wav->coding = (WavCoding)bytes_take_fixed(&reader, 2);
    facts->channels = wav->channels = (uint32_t)bytes_take_fixed(&reader, 2);
    facts->rate = (uint32_t)bytes_take_fixed(&reader, 4);
    bytes_take(&reader, 4);
    wav->block_bytes = (uint32_t)bytes_take_fixed(&reader, 2);
    uint64_t bits = bytes_take_fixed(&reader, 2);
    bytes_take(&reader, 8);
    if (wav->coding == WAV_EXTENSIBLE) wav->coding = (WavCoding)bytes_take_fixed(&reader, 2);
    if (is_adpcm(wav) ? bits != 4
                      : wav->coding != WAV_INTEGER && wav->coding != WAV_FLOAT &&
                            wav->coding != WAV_A_LAW && wav->coding != WAV_MU_LAW)
        return error_set(error, "its WAV coding (0x%04x) is not supported; save it as PCM",
                         wav->coding);
    if (wav->channels == 0) return error_set(error, "the WAV file is damaged: it has no channels");
    wav->block_frames =
        is_adpcm(wav) ? adpcm_frames(adpcm_kind(wav), wav->block_bytes, wav->channels) : 1;
    return fits_coding(wav) ||
           error_set(error, "the WAV file is damaged: %u channels do not fit blocks of %u bytes",
                     wav->channels, wav->block_bytes);
}

// The fact chunk says how much of ADPCM's last block is padding.
static uint64_t count_frames(Text file, const Wav *wav) {
    uint64_t frames = (uint64_t)(wav->data.size / wav->block_bytes) * wav->block_frames;
    if (!is_adpcm(wav)) return frames;
    frames +=
        adpcm_frames(adpcm_kind(wav), (uint32_t)(wav->data.size % wav->block_bytes), wav->channels);
    uint64_t stated = bytes_take_fixed(&(ByteReader){find_chunk(file, "fact")}, 4);
    return stated < frames && stated + wav->block_frames > frames ? stated : frames;
}

static void *open_wav(Text file, Sound *facts, Error *error) {
    Wav header = {0};
    if (!read_header(file, &header, facts, error)) return NULL;
    facts->frames = header.frames = count_frames(file, &header);
    Wav *wav = memory_allocate(sizeof *wav +
                               (size_t)header.block_frames * header.channels * sizeof(int16_t));
    *wav = header;
    wav->samples = (int16_t *)(wav + 1);
    return wav;
}

static void seek(void *decoder, uint64_t frame) {
    Wav *wav = decoder;
    wav->next = MIN(frame, wav->frames);
}

static int16_t from_real(double value) {
    return isnan(value) ? 0 : (int16_t)floor(MIN(MAX(value * 32768, -32768), 32767) + 0.5);
}

// Both laws are a sign, three bits of exponent and four of mantissa (ITU-T G.711).
static int16_t from_law(WavCoding coding, uint8_t byte) {
    int code = byte ^ (coding == WAV_A_LAW ? 0x55 : 0x7f);
    int exponent = code >> 4 & 7, mantissa = code & 15;
    int size = coding == WAV_MU_LAW ? ((mantissa * 8 + 132) << exponent) - 132
               : exponent           ? (mantissa * 8 + 132) << exponent
                                    : mantissa * 16 + 8;
    return (int16_t)(code & 0x80 ? size : -size);
}

static int16_t convert(WavCoding coding, const uint8_t *bytes, uint32_t width) {
    if (coding == WAV_FLOAT) {
        union {
            float narrow;
            double wide;
        } real;
        memcpy(&real, bytes, width);
        return from_real(width == 4 ? real.narrow : real.wide);
    }
    if (coding != WAV_INTEGER) return from_law(coding, *bytes);
    if (width == 1) return (int16_t)((*bytes - 128) * 256);
    int high = (int16_t)(bytes[width - 1] << 8 | bytes[width - 2]);
    return (int16_t)(high + (width > 2 && high < INT16_MAX ? bytes[width - 3] >> 7 : 0));
}

static const int16_t *adpcm_frame(Wav *wav, uint64_t frame) {
    uint64_t block = frame / wav->block_frames;
    size_t start = (size_t)block * wav->block_bytes;
    if (wav->decoded != block + 1)
        adpcm_decode(adpcm_kind(wav),
                     (Text){wav->data.data + start, MIN(wav->data.size - start, wav->block_bytes)},
                     wav->channels, wav->samples);
    wav->decoded = block + 1;
    return wav->samples + frame % wav->block_frames * wav->channels;
}

static uint32_t read_wav(void *decoder, int16_t *samples, uint32_t frames) {
    Wav *wav = decoder;
    size_t count = (size_t)MIN(frames, wav->frames - wav->next), channels = wav->channels;
    if (is_adpcm(wav)) {
        for (size_t i = 0; i < count; i++)
            memcpy(samples + i * channels, adpcm_frame(wav, wav->next + i),
                   channels * sizeof *samples);
    } else {
        const uint8_t *bytes = (const uint8_t *)wav->data.data + wav->next * wav->block_bytes;
        uint32_t width = wav->block_bytes / wav->channels;
        for (size_t i = 0; i < count * channels; i++)
            samples[i] = convert(wav->coding, bytes + i * width, width);
    }
    wav->next += count;
    return (uint32_t)count;
}

const SoundFormat sound_wav = {"WAV", CHANNELS_AS_WAV, recognises, open_wav, memory_free,
                               seek,  read_wav};
