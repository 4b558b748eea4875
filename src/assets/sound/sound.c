// Picks a decoder, and folds whatever channels it gives into one or two.
#include "assets/sound/format.h"

enum { CHUNK_FRAMES = 512 };

static const SoundFormat *const formats[] = {&sound_wav, &sound_flac, &sound_vorbis, &sound_mp3};

struct SoundReader {
    const SoundFormat *format;
    void *decoder;
    uint32_t channels;
};

bool sound_has_extension(const char *file) {
    static const char *const extensions[] = {".wav", ".ogg", ".oga", ".flac", ".mp3"};
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        if (text_ends_with_any_case(text_of(file), extensions[i])) return true;
    return false;
}

Text sound_skip_tags(Text file) {
    enum { HEADER = 10, HAS_FOOTER = 0x10 };
    while (file.size >= HEADER && text_starts_with(file, "ID3")) {
        size_t size = 0;
        for (int i = 6; i < HEADER; i++) size = size << 7 | (file.data[i] & 0x7f);
        size = MIN(file.size, size + (file.data[5] & HAS_FOOTER ? 2 * HEADER : HEADER));
        file = text_after(file, size);
    }
    return file;
}

static const SoundFormat *format_of(Text file) {
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (formats[i]->recognises && formats[i]->recognises(file)) // a page may lack some
            return formats[i];
    return NULL;
}

bool sound_is_one(Text file) { return format_of(file); }

const char *sound_format_name(const Sound *sound) { return sound->format->name; }

// The side of each channel: Left, Right, Centre, or none for the bass, which stereo leaves out.
static const char *const channel_sides[][SOUND_MOST_CHANNELS + 1] = {
    [CHANNELS_AS_WAV] = {[3] = "LRC", "LRLR", "LRCLR", "LRC-LR", "LRC-CLR", "LRC-LRLR"},
    [CHANNELS_AS_VORBIS] = {[3] = "LCR", "LRLR", "LCRLR", "LCRLR-", "LCRLRC-", "LCRLRLR-"},
};

// Each side is the mean of its channels, with a centre counting 3 dB less.
static void fold(const SoundReader *reader, const int16_t *samples, char side, int16_t *out,
                 uint32_t frames) {
    const char *sides = channel_sides[reader->format->order][reader->channels];
    int weights[SOUND_MOST_CHANNELS], total = 0;
    for (uint32_t c = 0; c < reader->channels; c++)
        total += weights[c] = sides[c] == side ? 10 : sides[c] == 'C' ? 7 : 0;
    for (uint32_t i = 0; i < frames; i++) {
        int sum = 0;
        for (uint32_t c = 0; c < reader->channels; c++) sum += weights[c] * *samples++;
        out[i] = (int16_t)(sum / MAX(total, 1));
    }
}

// Returns how many frames there were.
static uint32_t read_frames(const SoundReader *reader, int16_t *left, int16_t *right,
                            uint32_t frames) {
    if (reader->channels == 1) return reader->format->read(reader->decoder, left, frames);
    int16_t samples[CHUNK_FRAMES * SOUND_MOST_CHANNELS];
    uint32_t done = 0;
    for (uint32_t got = 1; got && done < frames; done += got) {
        got = reader->format->read(reader->decoder, samples, MIN(frames - done, CHUNK_FRAMES));
        if (reader->channels > 2) {
            fold(reader, samples, 'L', left + done, got);
            fold(reader, samples, 'R', right + done, got);
            continue;
        }
        for (size_t i = 0; i < got; i++)
            left[done + i] = samples[2 * i], right[done + i] = samples[2 * i + 1];
    }
    return done;
}

static bool check_facts(const Sound *sound, Error *error) {
    if (sound->channels < 1 || sound->channels > SOUND_MOST_CHANNELS)
        return error_set(error, "it has %u channels, and a sound may have 1 to %d", sound->channels,
                         SOUND_MOST_CHANNELS);
    if (sound->rate < SOUND_LOWEST_RATE || sound->rate > SOUND_HIGHEST_RATE)
        return error_set(error, "it has %u samples a second, and a sound may have %d to %d",
                         sound->rate, SOUND_LOWEST_RATE, SOUND_HIGHEST_RATE);
    if (sound->frames > UINT32_MAX)
        return error_set(error, "it is longer than the limit of %u frames", UINT32_MAX);
    return sound->frames > 0 ||
           error_set(error, "it holds no samples, or is cut short; export it again");
}

// A file that was cut short keeps the part that is there.
static bool decode_whole(const SoundReader *reader, Sound *sound, Error *error) {
    size_t frames = (size_t)sound->frames, sides = sound_is_stereo(sound) ? 2 : 1;
    int16_t *samples = sound->samples = memory_allocate(frames * sides * sizeof *samples);
    sound->frames = read_frames(reader, samples, samples + frames, (uint32_t)frames);
    if (sides == 2)
        memmove(samples + sound->frames, samples + frames, (size_t)sound->frames * sizeof *samples);
    return sound->frames > 0 || error_set(error, "its samples are damaged or missing");
}

bool sound_load(Text file, Sound *sound, Error *error) {
    const SoundFormat *format = format_of(file);
    *sound = (Sound){format};
    if (!format)
        return error_set(error, "it is not a WAV, Ogg Vorbis, FLAC or MP3 file; convert it to one");
    void *decoder = format->open(file, sound, error);
    bool succeeded = decoder && check_facts(sound, error);
    if (succeeded && sound->frames <= SOUND_MOST_DECODED_FRAMES)
        succeeded = decode_whole(&(SoundReader){format, decoder, sound->channels}, sound, error);
    else if (succeeded)
        buffer_text(&sound->file, file);
    if (decoder) format->close(decoder);
    if (!succeeded) sound_free(sound);
    return succeeded;
}

void sound_free(Sound *sound) {
    memory_free(sound->samples);
    buffer_free(&sound->file);
    *sound = (Sound){0};
}

SoundReader *sound_reader_open(const Sound *sound) {
    Error unexpected;
    SoundReader *reader = memory_allocate(sizeof *reader);
    *reader = (SoundReader){sound->format,
                            sound->format->open(buffer_view(&sound->file),
                                                &(Sound){.frames = sound->frames}, &unexpected),
                            sound->channels};
    assert(reader->decoder); // the same bytes opened when they were loaded
    return reader;
}

void sound_reader_close(SoundReader *reader) {
    if (reader) reader->format->close(reader->decoder);
    memory_free(reader);
}

void sound_reader_seek(SoundReader *reader, uint64_t frame) {
    reader->format->seek(reader->decoder, frame);
}

void sound_reader_read(SoundReader *reader, int16_t *left, int16_t *right, uint32_t frames) {
    uint32_t got = read_frames(reader, left, right, frames);
    memset(left + got, 0, (frames - got) * sizeof *left);
    if (reader->channels > 1) memset(right + got, 0, (frames - got) * sizeof *right);
}
