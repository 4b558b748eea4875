// Filling a voice's window, and ramping its gains.
#include "audio/voice.h"

static void seek(Voice *self, uint64_t frame) {
    self->next = frame;
    if (self->reader) sound_reader_seek(self->reader, frame);
    if (!self->sound) synth_seek(&self->synth, frame);
}

void voice_open(Voice *self, const Sound *sound, const SoundSynth *synth, double seconds) {
    memset(self, 0, offsetof(Voice, window));
    self->sound = sound;
    self->reader = sound && !sound->samples ? sound_reader_open(sound) : NULL;
    self->rate = sound ? sound->rate : SYNTH_RATE;
    self->channels = sound && sound_is_stereo(sound) ? 2 : 1;
    self->frames = sound ? sound->frames : synth_open(&self->synth, synth);
    self->filled = FILTER_MOST_REACH;
    self->place = self->filled * FRAME_WHOLE;
    for (int side = 0; side < 2; side++)
        memset(self->window[side], 0, self->filled * sizeof(int16_t));
    uint64_t first = (uint64_t)MIN(seconds * self->rate + 0.5, (double)self->frames);
    self->skips_ramp = first == 0;
    if (first > 0) seek(self, first);
}

void voice_close(Voice *self) {
    sound_reader_close(self->reader);
    self->reader = NULL;
}

static void read_frames(Voice *self, uint32_t count, bool loops) {
    int16_t *sides[] = {self->window[0] + self->filled, self->window[1] + self->filled};
    if (self->reader)
        sound_reader_read(self->reader, sides[0], sides[1], count);
    else if (!self->sound)
        synth_read(&self->synth, sides[0], count, loops);
    else
        for (uint32_t side = 0; side < self->channels; side++)
            memcpy(sides[side], self->sound->samples + side * self->frames + self->next,
                   count * sizeof(int16_t));
    self->next += count;
}

static void fill_to(Voice *self, uint32_t end, bool loops) {
    while (self->filled < end) {
        if (self->next == self->frames && loops && !self->padding) seek(self, 0);
        uint32_t count = (uint32_t)MIN(end - self->filled, self->frames - self->next);
        if (count > 0) {
            read_frames(self, count, loops);
        } else {
            self->padding += count = end - self->filled;
            for (uint32_t side = 0; side < self->channels; side++)
                memset(self->window[side] + self->filled, 0, count * sizeof(int16_t));
        }
        self->filled += count;
    }
}

// Keeps as much of the past as the widest filter reads.
static void slide(Voice *self) {
    uint32_t dropped = (uint32_t)(self->place >> 32) - FILTER_MOST_REACH;
    self->filled -= dropped;
    self->place -= dropped * FRAME_WHOLE;
    for (uint32_t side = 0; side < self->channels; side++)
        memmove(self->window[side], self->window[side] + dropped, self->filled * sizeof(int16_t));
}

// Readies the window for up to `wanted` frames of output, and returns how many.
static uint32_t prepare(Voice *self, const VoiceOrder *order, uint32_t wanted) {
    uint32_t margin = filter_reach(order->filter) + 1;
    slide(self);
    FramePlace room = (VOICE_WINDOW - margin) * FRAME_WHOLE - self->place;
    if (wanted * order->stride > room) wanted = (uint32_t)(room / order->stride);
    fill_to(self, (uint32_t)((self->place + wanted * order->stride) >> 32) + margin, order->loops);
    return wanted;
}

static void aim(Voice *self, const VoiceOrder *order, uint32_t ramp_frames) {
    bool has_changed = false;
    for (int i = 0; i < 4; i++) {
        float goal = order->mode == VOICE_PLAYING ? order->gains[i / 2][i % 2] : 0;
        has_changed |= goal != self->goals[i / 2][i % 2];
        self->goals[i / 2][i % 2] = goal;
    }
    if (order->mode == VOICE_PLAYING && self->skips_ramp) {
        memcpy(self->gains, self->goals, sizeof self->gains);
        self->skips_ramp = false;
    } else if (has_changed) {
        self->ramp_left = ramp_frames;
    }
}

// `count` does not pass the end of a ramp. Returns the peak.
static float mix_channel(Voice *self, uint32_t channel, const VoiceOrder *order, VoiceBlock *block,
                         uint32_t first, uint32_t count) {
    float *gains = self->gains[channel], *goals = self->goals[channel], loudest = 0;
    GainRamp ramps[2];
    for (int side = 0; side < 2; side++) {
        float slope = self->ramp_left ? (goals[side] - gains[side]) / (float)self->ramp_left : 0;
        ramps[side] = (GainRamp){gains[side], slope};
        gains[side] = self->ramp_left > count ? gains[side] + slope * (float)count : goals[side];
        loudest = MAX(loudest, MAX(ramps[side].start, gains[side]));
    }
    if (loudest == 0) return 0;
    float signal[VOICE_MOST_BLOCK];
    block->kernels.resample(order->filter, self->window[channel], self->place, order->stride,
                            signal, count);
    return loudest *
           block->kernels.spread(signal, ramps, block->left + first, block->right + first, count);
}

bool voice_mix(Voice *self, const VoiceOrder *order, VoiceBlock *block, float *level) {
    aim(self, order, block->ramp_frames);
    for (uint32_t done = 0, count; done < block->frames; done += count) {
        if (order->mode != VOICE_PLAYING && !self->ramp_left) return order->mode == VOICE_HELD;
        count = block->frames - done;
        count = prepare(self, order, self->ramp_left ? MIN(count, self->ramp_left) : count);
        for (uint32_t channel = 0; channel < self->channels; channel++) {
            float peak = mix_channel(self, channel, order, block, done, count);
            *level = MAX(peak, *level);
        }
        self->place += count * order->stride;
        if (self->ramp_left) self->ramp_left -= count;
        uint32_t ahead = self->filled - (uint32_t)(self->place >> 32);
        if (self->padding >= ahead + filter_reach(order->filter)) return false;
    }
    return true;
}

void voice_prefetch(const Voice *self, const VoiceOrder *order, uint32_t frames) {
    enum { LINE_FRAMES = 64 / sizeof(int16_t) };
    if (!self->sound || self->reader) return;
    uint64_t count = MIN(frames * order->stride >> 32, self->frames - self->next);
    for (uint32_t side = 0; side < self->channels; side++)
        for (uint64_t i = 0; i < MIN(count, VOICE_WINDOW); i += LINE_FRAMES)
            __builtin_prefetch(self->sound->samples + side * self->frames + self->next + i);
}

double voice_seconds(const Voice *self) {
    int64_t ahead = (int64_t)self->filled - (int64_t)(self->place >> 32) - self->padding;
    int64_t frame = (int64_t)self->next - MAX(ahead, 0), length = (int64_t)self->frames;
    return (double)(frame < 0 ? (frame % length + length) % length : frame) / self->rate;
}
