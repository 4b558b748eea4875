// A wave, times an envelope. The jumps of a square and a saw are rounded off over two frames
// (polyBLEP), which removes most of their aliasing.
#include "audio/synth.h"

#include "base/real.h"

static const double loudness = 0.25 * 32768;
static const double shortest_fade = 0.002; // seconds, for a note that would otherwise be cut off

static double random_sample(Synth *self) {
    self->random = self->random * 6364136223846793005u + 1442695040888963407u;
    return (double)(self->random >> 32) / 2147483648.0 - 1;
}

// What to add to a wave that jumps up by 2 where its phase is 0.
static double rounding(double phase, double turn) {
    double after = 1 - phase / turn, before = 1 - (1 - phase) / turn;
    return after > 0 ? -after * after : before > 0 ? before * before : 0;
}

static double wrap(double phase) { return phase < 0 ? phase + 1 : phase >= 1 ? phase - 1 : phase; }

// `turn` is the share of a cycle that one frame takes.
static double wave_at(const Synth *self, double phase, double turn) {
    double duty = self->recipe.duty;
    switch (self->recipe.wave) {
    case SOUND_SINE: return real_sin(2 * REAL_PI * phase);
    case SOUND_TRIANGLE: return 1 - 4 * fabs(wrap(phase + 0.25) - 0.5);
    case SOUND_SQUARE:
        return (phase < duty ? 2 : 0) - 2 * duty + rounding(phase, turn) -
               rounding(wrap(phase - duty), turn);
    case SOUND_SAW: return 2 * wrap(phase + 0.5) - 1 - rounding(wrap(phase + 0.5), turn);
    default: return self->rumble[0] + (self->rumble[1] - self->rumble[0]) * phase;
    }
}

static double next_sample(Synth *self) {
    double turn = MIN(self->hz / SYNTH_RATE, 0.45), sample = wave_at(self, self->phase, turn);
    self->hz *= self->sweep;
    self->phase += turn;
    if (self->phase >= 1) {
        self->phase -= 1;
        self->rumble[0] = self->rumble[1];
        self->rumble[1] = random_sample(self);
    }
    double hiss = self->recipe.noise;
    return hiss > 0 ? sample + (random_sample(self) - sample) * hiss : sample;
}

static double note_hz(const Synth *self, uint32_t note) {
    return note == 0 ? self->recipe.hz : note < self->notes ? self->recipe.then[note - 1] : 0;
}

// A release falls as a square, which sounds like a natural decay and does reach silence.
static double envelope_at(const Synth *self, uint32_t frame, bool is_tied) {
    const SoundSynth *recipe = &self->recipe;
    double time = (double)frame / SYNTH_RATE;
    double left = (double)(self->note_frames - frame) / SYNTH_RATE;
    double level = time < recipe->attack ? time / recipe->attack : 1;
    if (left < recipe->release) level *= left * left / (recipe->release * recipe->release);
    return is_tied || left >= shortest_fade ? level : level * left / shortest_fade;
}

uint64_t synth_open(Synth *self, const SoundSynth *given) {
    *self = (Synth){sound_synth_settled(given)};
    self->notes = (uint32_t)sound_synth_notes(&self->recipe);
    self->note_frames =
        (uint32_t)MAX(sound_synth_note_seconds(&self->recipe) * SYNTH_RATE + 0.5, 1);
    if (self->notes)
        self->sweep = real_pow(self->recipe.end_hz / self->recipe.hz, 1.0 / self->note_frames);
    return (uint64_t)self->notes * self->note_frames;
}

void synth_seek(Synth *self, uint64_t frame) {
    self->next = (uint32_t)frame;
    self->hz = note_hz(self, self->next / self->note_frames) *
               real_pow(self->sweep, self->next % self->note_frames);
}

// Notes that are all Hold run into each other with no break in the wave.
void synth_read(Synth *self, int16_t *samples, uint32_t frames, bool loops) {
    bool is_legato = self->recipe.attack == 0 && self->recipe.release == 0;
    while (frames > 0) {
        uint32_t note = self->next / self->note_frames, first = self->next % self->note_frames;
        uint32_t count = MIN(frames, self->note_frames - first);
        bool is_tied = is_legato && note_hz(self, loops ? (note + 1) % self->notes : note + 1) > 0;
        bool is_rest = note_hz(self, note) == 0;
        if (first == 0) self->hz = note_hz(self, note);
        if (is_rest || (first == 0 && !is_legato)) self->phase = 0;
        for (uint32_t i = 0; i < count; i++)
            samples[i] = (int16_t)(is_rest ? 0
                                           : next_sample(self) * loudness *
                                                 envelope_at(self, first + i, is_tied));
        samples += count, frames -= count, self->next += count;
    }
}
