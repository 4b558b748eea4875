// The gain runs in a straight line across each chunk. Both ends are low enough for the chunk's
// peak, so all of it is.
#include "audio/limiter.h"

#include <math.h>

#include "base/memory.h"

enum { HOLD_CHUNKS = 45 };             // 30 ms at 48 kHz, so that a bass note is not distorted
static const float recovery = 1.0031f; // each chunk: 40 dB a second

static void plan_chunk(Limiter *self) {
    float peak = MAX(self->peaks[0], self->peaks[1]);
    float allowed = peak > LIMITER_CEILING ? LIMITER_CEILING / peak : 1;
    if (allowed < 1 && allowed < self->gain * 1.05f) self->hold = HOLD_CHUNKS;
    if (self->hold) self->hold--;
    self->start = self->gain;
    self->gain = MIN(allowed, self->hold ? self->gain : self->gain * recovery);
    self->peaks[0] = self->peaks[1];
    self->peaks[1] = 0;
}

void limiter_run(Limiter *self, const float *left, const float *right, float *out,
                 uint32_t frames) {
    for (size_t i = 0; i < frames; i++) {
        float *delayed = self->delayed[self->next];
        float along = (float)(self->next % LIMITER_CHUNK) / LIMITER_CHUNK;
        float gain = self->start + (self->gain - self->start) * along;
        out[2 * i] = delayed[0] * gain, out[2 * i + 1] = delayed[1] * gain;
        delayed[0] = left[i], delayed[1] = right[i];
        float peak = MAX(fabsf(left[i]), fabsf(right[i]));
        self->peaks[1] = MAX(peak, self->peaks[1]);
        self->next = (self->next + 1) % LIMITER_DELAY;
        if (self->next % LIMITER_CHUNK == 0) plan_chunk(self);
    }
}
