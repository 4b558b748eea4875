// The steering side publishes the whole of what it wants, through three buffers, so there is no
// queue to overflow when a device stalls. A slot's Voice belongs to the rendering side from when
// its serial is published until that serial is reported as ended.
#include "audio/mixer.h"

#include <stdatomic.h>

#include "audio/voice.h"

enum { RAMPS_A_SECOND = 200, SCORE_IS_FRESH = 4 };

typedef struct Score {
    uint32_t count; // no slot from here on is in use
    struct {
        uint32_t serial;
        VoiceOrder order;
    } slots[MIXER_SLOTS];
} Score;

typedef enum SlotState { SLOT_FREE, SLOT_STEERED, SLOT_STOPPED } SlotState;

typedef struct VoiceMeter {
    _Atomic uint32_t ended; // a serial
    _Atomic float seconds, peak;
} VoiceMeter;

struct Mixer {
    uint32_t rate;

    // The steering side's.
    Score draft;
    SlotState states[MIXER_SLOTS];
    Filters filters;
    uint32_t writing; // a place in `scores`

    // Shared.
    Score scores[3];
    _Atomic uint32_t spare; // a place in `scores`, with SCORE_IS_FRESH until it has been taken
    VoiceMeter meters[MIXER_SLOTS];
    _Atomic float peaks[2], rms[2], limiter_gain;
    Voice voices[MIXER_SLOTS];

    // The rendering side's.
    uint32_t reading;
    float voice_peaks[MIXER_SLOTS];
    VoiceBlock block;
    Limiter limiter;
};

#define SET_METER(meter, value) atomic_store_explicit(&(meter), value, memory_order_relaxed)

Mixer *mixer_create(MixerDesc desc) {
    Mixer *self = memory_allocate(sizeof *self);
    self->rate = desc.rate ? desc.rate : MIXER_USUAL_RATE;
    self->writing = 1, self->reading = 2;
    self->block.kernels = desc.kernels ? desc.kernels() : kernels_fastest();
    self->block.ramp_frames = self->rate / RAMPS_A_SECOND;
    self->limiter = LIMITER_START;
    self->limiter_gain = 1;
    return self;
}

void mixer_destroy(Mixer *self) {
    if (!self) return;
    for (uint32_t slot = 0; slot < self->draft.count; slot++) voice_close(&self->voices[slot]);
    filters_free(&self->filters);
    memory_free(self);
}

static bool is_sounding(const Mixer *self, const Score *score, uint32_t slot) {
    return slot < score->count && self->meters[slot].ended != score->slots[slot].serial;
}

static void mix_block(Mixer *self, const Score *score) {
    VoiceBlock *block = &self->block;
    memset(block->left, 0, block->frames * sizeof(float));
    memset(block->right, 0, block->frames * sizeof(float));
    for (uint32_t slot = 0; slot < score->count; slot++) {
        VoiceMeter *meter = &self->meters[slot];
        Voice *voice = &self->voices[slot];
        if (!is_sounding(self, score, slot)) continue;
        if (is_sounding(self, score, slot + 1))
            voice_prefetch(voice + 1, &score->slots[slot + 1].order, block->frames);
        bool goes_on = voice_mix(voice, &score->slots[slot].order, block, &self->voice_peaks[slot]);
        SET_METER(meter->seconds, (float)voice_seconds(voice));
        SET_METER(meter->peak, self->voice_peaks[slot]);
        if (!goes_on) meter->ended = score->slots[slot].serial;
    }
}

static void measure(Mixer *self, const float *out, uint32_t frames) {
    for (size_t side = 0; side < 2; side++) {
        float peak = 0, energy = 0;
        for (size_t i = 0; i < frames; i++) {
            peak = MAX(fabsf(out[2 * i + side]), peak);
            energy += out[2 * i + side] * out[2 * i + side];
        }
        SET_METER(self->peaks[side], peak);
        SET_METER(self->rms[side], sqrtf(energy / (float)MAX(frames, 1)));
    }
    SET_METER(self->limiter_gain, self->limiter.gain);
}

void mixer_render(Mixer *self, float *out, uint32_t frames) {
    if (self->spare & SCORE_IS_FRESH)
        self->reading = atomic_exchange(&self->spare, self->reading) & ~SCORE_IS_FRESH;
    const Score *score = &self->scores[self->reading];
    VoiceBlock *block = &self->block;
    memset(self->voice_peaks, 0, score->count * sizeof(float));
    for (size_t done = 0; done < frames; done += block->frames) {
        block->frames = (uint32_t)MIN(frames - done, VOICE_MOST_BLOCK);
        mix_block(self, score);
        limiter_run(&self->limiter, block->left, block->right, out + 2 * done, block->frames);
    }
    measure(self, out, frames);
}

static bool has_ended(const Mixer *self, uint32_t slot) {
    return self->meters[slot].ended == self->draft.slots[slot].serial;
}

int mixer_start(Mixer *self, const Sound *sound, const SoundSynth *synth, double seconds,
                const Steering *steering) {
    int slot = 0;
    while (slot < MIXER_SLOTS && self->states[slot] != SLOT_FREE) slot++;
    if (slot == MIXER_SLOTS) return -1;
    voice_open(&self->voices[slot], sound, synth, seconds);
    self->states[slot] = SLOT_STEERED;
    self->draft.slots[slot].serial++;
    self->draft.count = MAX(self->draft.count, (uint32_t)slot + 1);
    SET_METER(self->meters[slot].seconds, (float)seconds);
    SET_METER(self->meters[slot].peak, 0);
    mixer_steer(self, slot, steering);
    return slot;
}

// A Voice's rate and channels do not change while it plays, so either side may read them.
void mixer_steer(Mixer *self, int slot, const Steering *steering) {
    const Voice *voice = &self->voices[slot];
    double stride = MIN(steering->pitch * voice->rate / self->rate, VOICE_MOST_STRIDE);
    VoiceOrder *order = &self->draft.slots[slot].order;
    *order = (VoiceOrder){.filter = filters_choose(&self->filters, stride),
                          .stride = (FramePlace)MAX(stride * FRAME_WHOLE + 0.5, 1),
                          .mode = steering->is_held ? VOICE_HELD : VOICE_PLAYING,
                          .loops = steering->loops};
    for (uint32_t channel = 0; channel < voice->channels; channel++)
        for (uint32_t side = 0; side < 2; side++) {
            float share = voice->channels == 1 ? 1 : steering->is_a_point ? 0.5f : channel == side;
            order->gains[channel][side] = share * steering->gains[side];
        }
}

void mixer_stop(Mixer *self, int slot) {
    self->states[slot] = SLOT_STOPPED;
    self->draft.slots[slot].order.mode = VOICE_STOPPING;
}

void mixer_publish(Mixer *self) {
    Score *draft = &self->draft;
    for (uint32_t slot = 0; slot < draft->count; slot++) {
        if (self->states[slot] != SLOT_STOPPED || !has_ended(self, slot)) continue;
        voice_close(&self->voices[slot]);
        self->states[slot] = SLOT_FREE;
    }
    while (draft->count > 0 && self->states[draft->count - 1] == SLOT_FREE) draft->count--;
    memcpy(&self->scores[self->writing], draft,
           offsetof(Score, slots) + draft->count * sizeof draft->slots[0]);
    self->writing = atomic_exchange(&self->spare, self->writing | SCORE_IS_FRESH) & ~SCORE_IS_FRESH;
}

VoiceReading mixer_read_voice(const Mixer *self, int slot) {
    const VoiceMeter *meter = &self->meters[slot];
    return (VoiceReading){meter->seconds, meter->peak, has_ended(self, (uint32_t)slot)};
}

MixerReading mixer_read(const Mixer *self) {
    return (MixerReading){
        {self->peaks[0], self->peaks[1]}, {self->rms[0], self->rms[1]}, self->limiter_gain};
}
