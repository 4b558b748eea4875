// The run is heard from its start whatever range is kept, so ranges that meet join exactly.
#include "host/film/sound_track.h"

enum { HEADER_BYTES = 44, FRAME_BYTES = 4, MOST_HOURS = 3 };

static void write_header(char *out, uint32_t data_bytes) {
    struct {
        char riff[4];
        uint32_t riff_bytes;
        char wave_format[8];
        uint32_t format_bytes;
        uint16_t coding, channels;
        uint32_t rate, bytes_a_second;
        uint16_t frame_bytes, bits;
        char data[4];
        uint32_t data_bytes;
    } header = {.riff_bytes = data_bytes + HEADER_BYTES - 8,
                .format_bytes = 16,
                .coding = 1,
                .channels = 2,
                .rate = MIXER_USUAL_RATE,
                .bytes_a_second = MIXER_USUAL_RATE * FRAME_BYTES,
                .frame_bytes = FRAME_BYTES,
                .bits = 16,
                .data_bytes = data_bytes};
    memcpy(header.riff, "RIFF", sizeof header.riff);
    memcpy(header.wave_format, "WAVEfmt ", sizeof header.wave_format);
    memcpy(header.data, "data", sizeof header.data);
    _Static_assert(sizeof header == HEADER_BYTES, "the header has no padding");
    memcpy(out, &header, sizeof header);
}

// The frames of the mixer's output that are wanted.
typedef struct Track {
    Buffer *wav;
    uint64_t first, end, next;
} Track;

// `samples` is NULL for silence. The limiter keeps them in range.
static void keep(Track *track, const float *samples, uint64_t frames) {
    for (uint64_t i = 0; i < frames; i++, track->next++) {
        if (track->next < track->first || track->next >= track->end) continue;
        int16_t frame[2] = {0};
        for (int side = 0; samples && side < 2; side++)
            frame[side] = (int16_t)lrintf(samples[2 * i + side] * 32768);
        buffer_append(track->wav, frame, sizeof frame);
    }
}

bool sound_track_make(Run *run, uint64_t first, uint64_t end, Buffer *wav, Error *error) {
    if (end - first > (uint64_t)MOST_HOURS * 3600 * MIXER_USUAL_RATE)
        return error_set(error,
                         "sound is limited to %d hours; take it in parts with --from and --to",
                         MOST_HOURS);
    uint64_t rate = (uint64_t)run_rate(run);
    Track track = {wav, first + MIXER_DELAY, end + MIXER_DELAY,
                   hearing_frame_of(run_now(run), rate)};
    const Hearing *hearing = &run->hearing;
    buffer_append(wav, (char[HEADER_BYTES]){0}, HEADER_BYTES);
    do {
        keep(&track, hearing->samples.items, hearing_frame_of(run_now(run) + 1, rate) - track.next);
    } while (track.next < track.end && run_can_step(run) && run_step(run));
    // What is still in the limiter belongs to the steps that were taken.
    float tail[2 * MIXER_DELAY] = {0};
    if (hearing->conductor) mixer_render(hearing->conductor->mixer, tail, MIXER_DELAY);
    keep(&track, tail, MIXER_DELAY);
    write_header(wav->data, (uint32_t)(wav->size - HEADER_BYTES));
    return wav->size > HEADER_BYTES ||
           error_set(error, "the game ended before the first step to keep");
}
