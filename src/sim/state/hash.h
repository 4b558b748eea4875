// Hashes a game's state by content. Fields are taken in order of name, references by the order in
// which they are first met, and every NaN as one, so the result is the same in any heap, on any
// machine, and after fields are reordered.
//
// The state is divided into named parts, such as `Ball.Pos`, so that a difference can be placed.
// The first few are "brief": the Game's own, and small variables. Those are cheap enough to hash at
// every step.
#pragma once

#include "sim/state/path.h"

typedef struct StateParts {
    NameList names;
    uint32_t brief_count;
} StateParts;

typedef struct Hasher Hasher;

// It serves any Sim of the same Game. `parts` is optional: those of another version of the game.
Hasher *hasher_create(State state, const StateParts *parts);
void hasher_destroy(Hasher *hasher);
const StateParts *hasher_parts(const Hasher *hasher);
// False for a part that was asked for, which this game does not have.
bool hasher_has_part(const Hasher *hasher, uint32_t part);

uint64_t hasher_whole(Hasher *hasher, State state);
// The hash of one part, as hasher_whole last saw it.
uint64_t hasher_part(const Hasher *hasher, uint32_t part);
uint64_t hasher_brief(Hasher *hasher, State state);
// How many bytes the last hash covered.
size_t hasher_size(const Hasher *hasher);

// The whole hash, with no Hasher to keep.
uint64_t state_hash(State state);
// Of the project's source text.
uint64_t state_code_hash(const Program *program);
