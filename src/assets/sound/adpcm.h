// The two kinds of four-bit ADPCM that WAV files hold. Each block decodes without the others.
#pragma once

#include "base/text.h"

typedef enum AdpcmKind { ADPCM_IMA, ADPCM_MICROSOFT } AdpcmKind;

// How many frames a block of this size holds; 0 if it is too small for its header.
uint32_t adpcm_frames(AdpcmKind kind, uint32_t bytes, uint32_t channels);
// Writes that many interleaved frames.
void adpcm_decode(AdpcmKind kind, Text block, uint32_t channels, int16_t *samples);
