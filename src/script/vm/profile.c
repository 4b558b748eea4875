// The sampling profiler.
#include "script/vm/profile.h"

#include <stdlib.h>

enum { SHORTEST_INTERVAL = 16, INTERVAL_SPREAD = 256, MOST_ROWS = 30 };

typedef struct ProfileRow {
    uint32_t function;
    uint64_t own, total; // nanoseconds
    uint64_t sample;     // the last one that added to `total`
} ProfileRow;

struct Profile {
    uint64_t (*clock)(void);
    uint64_t last_time, samples, elapsed;
    uint32_t entered;
    ProfileRow rows[]; // by function
};

void vm_start_profile(Vm *vm, uint64_t (*clock)(void)) {
    uint32_t count = vm->program->functions.count;
    profile_free(vm->profile);
    vm->profile = memory_allocate(sizeof(Profile) + count * sizeof(ProfileRow));
    vm->profile->clock = clock;
    vm->compiled_limit = vm->stack; // compiled code never stops for a sample
    for (uint32_t i = 0; i < count; i++) vm->profile->rows[i].function = i;
}

void profile_free(Profile *profile) { memory_free(profile); }

static uint64_t lap(Profile *profile) {
    uint64_t time = profile->clock() - profile->last_time;
    profile->elapsed += time;
    profile->samples++;
    return time;
}

void profile_begin(Profile *profile, uint32_t function) {
    profile->entered = function;
    profile->last_time = profile->clock();
}

void profile_end(Profile *profile) {
    uint64_t time = lap(profile);
    profile->rows[profile->entered].own += time;
    profile->rows[profile->entered].total += time;
}

void profile_sample(Vm *vm) {
    Profile *profile = vm->profile;
    const Program *program = vm->program;
    uint64_t time = lap(profile), own = time;
    Trace trace;
    vm_trace(vm, &trace, false);
    for (uint32_t i = 0; i < trace.count; i++) {
        for (uint32_t site = trace.sites[i]; site; site = program->sites.items[site].caller) {
            ProfileRow *row = &profile->rows[program->sites.items[site].function];
            if (program->functions.items[row->function].is_wrapper) continue;
            row->own += own;
            own = 0;
            if (row->sample != profile->samples) row->total += time;
            row->sample = profile->samples;
        }
    }
    profile->last_time = profile->clock();
}

uint64_t profile_interval(Profile *profile) {
    return SHORTEST_INTERVAL + hash_mix(hash_mix(profile->samples)) % INTERVAL_SPREAD;
}

static int compare_rows(const void *a, const void *b) {
    const ProfileRow *x = a, *y = b;
    if (x->own != y->own) return x->own < y->own ? 1 : -1;
    return (x->total < y->total) - (x->total > y->total);
}

void vm_write_profile(const Vm *vm, Buffer *out) {
    const Program *program = vm->program;
    const Profile *profile = vm->profile;
    uint32_t count = program->functions.count;
    ProfileRow *rows = memory_allocate(count * sizeof *rows);
    memcpy(rows, profile->rows, count * sizeof *rows);
    qsort(rows, count, sizeof *rows, compare_rows);
    buffer_format(out, "%10s %6s %10s  function\n", "own ms", "own", "total ms");
    for (uint32_t i = 0; i < MIN(count, MOST_ROWS) && rows[i].total; i++) {
        const ScriptFunction *function = &program->functions.items[rows[i].function];
        Error place = {0};
        program_locate(program, function->position, &place);
        buffer_format(out, "%10.2f %5.1f%% %10.2f  %s  %s:%d\n", (double)rows[i].own / 1e6,
                      100 * (double)rows[i].own / (double)profile->elapsed,
                      (double)rows[i].total / 1e6, function->name, place.file, place.line);
    }
    memory_free(rows);
}
