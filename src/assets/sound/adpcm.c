// ADPCM stores each sample as a correction to a prediction, in steps whose size adapts. The tables
// are those of the formats' specifications.
#include "assets/sound/adpcm.h"

enum { IMA_HEADER = 4, IMA_WORD = 4, MICROSOFT_HEADER = 7 }; // bytes for each channel

static int clamp(int value, int least, int most) { return MIN(MAX(value, least), most); }

static int signed_at(const uint8_t *bytes) { return (int16_t)(bytes[0] | bytes[1] << 8); }

uint32_t adpcm_frames(AdpcmKind kind, uint32_t bytes, uint32_t channels) {
    uint32_t header = channels * (kind == ADPCM_IMA ? IMA_HEADER : MICROSOFT_HEADER);
    if (bytes < header) return 0;
    return kind == ADPCM_IMA ? 1 + (bytes - header) / (IMA_WORD * channels) * 8
                             : 2 + (bytes - header) * 2 / channels;
}

// The channels take turns, eight samples at a time, with the low half of a byte first.
static void decode_ima(const uint8_t *block, size_t channel, size_t channels, size_t frames,
                       int16_t *out) {
    static const int16_t steps[] = {
        7,     8,     9,     10,    11,    12,    13,    14,    16,    17,    19,   21,    23,
        25,    28,    31,    34,    37,    41,    45,    50,    55,    60,    66,   73,    80,
        88,    97,    107,   118,   130,   143,   157,   173,   190,   209,   230,  253,   279,
        307,   337,   371,   408,   449,   494,   544,   598,   658,   724,   796,  876,   963,
        1060,  1166,  1282,  1411,  1552,  1707,  1878,  2066,  2272,  2499,  2749, 3024,  3327,
        3660,  4026,  4428,  4871,  5358,  5894,  6484,  7132,  7845,  8630,  9493, 10442, 11487,
        12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767};
    const int last = COUNT_OF(steps) - 1;
    const uint8_t *header = block + IMA_HEADER * channel;
    int sample = signed_at(header), index = MIN(header[2], last);
    out[0] = (int16_t)sample;
    for (size_t i = 0; i + 1 < frames; i++) {
        int code = header[(1 + i / 8) * IMA_WORD * channels + i % 8 / 2] >> i % 2 * 4;
        int size = code & 7, change = (2 * size + 1) * steps[index] / 8;
        sample = clamp(sample + (code & 8 ? -change : change), INT16_MIN, INT16_MAX);
        index = clamp(index + (size < 4 ? -1 : 2 * (size - 3)), 0, last);
        out[(i + 1) * channels] = (int16_t)sample;
    }
}

// The channels take turns sample by sample, with the high half of a byte first.
static void decode_microsoft(const uint8_t *block, size_t channel, size_t channels, size_t frames,
                             int16_t *out) {
    static const int weights[][2] = {{256, 0}, {512, -256}, {0, 0},     {192, 64},
                                     {240, 0}, {460, -208}, {392, -232}};
    static const int growth[] = {230, 230, 230, 230, 307, 409, 512, 614, 768}; // by size of code
    const int *weight = weights[MIN(block[channel], COUNT_OF(weights) - 1)];
    const uint8_t *own = block + channels + 2 * channel;
    int step = signed_at(own);
    out[channels] = (int16_t)signed_at(own + 2 * channels);
    out[0] = (int16_t)signed_at(own + 4 * channels);
    for (size_t i = 2; i < frames; i++) {
        size_t half = (i - 2) * channels + channel;
        int code =
            ((block[MICROSOFT_HEADER * channels + half / 2] >> (half % 2 ? 0 : 4) & 15) ^ 8) - 8;
        int guess =
            (out[(i - 1) * channels] * weight[0] + out[(i - 2) * channels] * weight[1]) / 256;
        out[i * channels] = (int16_t)clamp(guess + code * step, INT16_MIN, INT16_MAX);
        step = clamp(step * growth[code < 0 ? -code : code] / 256, 16, 1 << 20);
    }
}

void adpcm_decode(AdpcmKind kind, Text block, uint32_t channels, int16_t *samples) {
    uint32_t frames = adpcm_frames(kind, (uint32_t)block.size, channels);
    for (uint32_t channel = 0; frames && channel < channels; channel++)
        (kind == ADPCM_IMA ? decode_ima : decode_microsoft)((const uint8_t *)block.data, channel,
                                                            channels, frames, samples + channel);
}
