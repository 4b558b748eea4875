// The tables behind math/rand, which tools/random_tables.go computes.
#pragma once

#include <stdint.h>

enum { RANDOM_STATE_WORDS = 607 };

// A layer of a ziggurat. A draw under `inner` lies under the curve, and stands for draw × `scale`.
typedef struct RandomLayer {
    uint32_t inner;
    float scale, height;
} RandomLayer;

extern const uint64_t random_warm_state[RANDOM_STATE_WORDS];
extern const RandomLayer random_normal_layers[128], random_exponential_layers[256];
