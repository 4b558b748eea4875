// Each reader of outside data as a function of some bytes. It may refuse them, but must not crash,
// leak or hang. libFuzzer drives these (libfuzzer.c), and so does a quick test (test_fuzz.c).
#pragma once

#include "base/text.h"

typedef struct FuzzTarget {
    const char *name; // also that of its folder in seeds/
    void (*read)(Text bytes, Arena *arena);
    int quick_runs; // of each seed, in the quick test
} FuzzTarget;

extern const FuzzTarget fuzz_targets[]; // ended by a zeroed row

// Gives the target a copy of the bytes that it may change, followed by a NUL.
void fuzz_run(const FuzzTarget *target, Text bytes);

// games.c
void fuzz_save(Text bytes, Arena *arena), fuzz_replay(Text bytes, Arena *arena),
    fuzz_bridge(Text bytes, Arena *arena), fuzz_mcp(Text bytes, Arena *arena);
