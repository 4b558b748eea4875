// The body of a sweep, in the compiler's vectors. The file that includes it defines LANES, SWEEP (the
// function's name), TARGET (its attributes) and, after sweep_lanes.h, these: running_sum, spread_last,
// least, greatest and root. Each lane's arithmetic is the same at any width.

typedef struct Shading {
    PaintSampler sampler;
    Words inks[3];
    Floats opacity; // of a flat ramp, from 0 to 255
    bool is_opaque, has_middle;
    float u, v; // where the row starts
} Shading;

// From `from` at weight 0 to `to` at 256, a byte at a time.
TARGET ALWAYS_INLINE Words mix(Words from, Words to, Words weight) {
    Halves a = (Halves)from, b = (Halves)to, share = (Halves)(weight | weight << 16);
    Halves even = (a << 8) + ((b & 255) - (a & 255)) * share + 128;
    Halves odd = (a & 0xff00) + ((b >> 8) - (a >> 8)) * share + 128;
    return (Words)(even >> 8 | (odd & 0xff00));
}

TARGET ALWAYS_INLINE Words choose(Integers mask, Words yes, Words no) {
    return ((Words)mask & yes) | (~(Words)mask & no);
}

TARGET ALWAYS_INLINE Words rounded(Floats value) {
    return (Words)__builtin_convertvector(value + 0.5f, Integers);
}

TARGET ALWAYS_INLINE Words colors_at(const Shading *shading, PaintForm form, int x) {
    if (form == PAINT_FLAT) return shading->inks[0];
    static const float centers[SWEEP_CHUNK] = {0.5f, 1.5f, 2.5f, 3.5f, 4.5f, 5.5f, 6.5f, 7.5f};
    const PaintSampler *sampler = &shading->sampler;
    const Floats zero = {0};
    Floats across;
    memcpy(&across, centers, sizeof across);
    across += (float)x;
    Floats place = across * sampler->u[0] + shading->u;
    if (form == PAINT_AROUND) {
        Floats v = across * sampler->v[0] + shading->v;
        place = root(place * place + v * v);
    }
    Floats share = (place - sampler->starts[0]) * sampler->gains[0];
    Words from = shading->inks[0], to = shading->inks[1];
    if (shading->has_middle) {
        Integers is_past = place > sampler->starts[1];
        Floats later = (place - sampler->starts[1]) * sampler->gains[1];
        share = (Floats)choose(is_past, (Words)later, (Words)share);
        from = choose(is_past, to, from);
        to = choose(is_past, shading->inks[2], to);
    }
    return mix(from, to, rounded(least(greatest(share, zero), zero + 1) * 256));
}

// From 0 to SWEEP_FULL.
TARGET ALWAYS_INLINE Floats coverage_of(Words sums, bool even_odd) {
    if (even_odd) sums = ((sums + SWEEP_FULL) & (2 * SWEEP_FULL - 1)) - SWEEP_FULL;
    Floats size = (Floats)((Words) __builtin_convertvector((Integers)sums, Floats) & INT32_MAX);
    return least(size, (Floats){0} + SWEEP_FULL);
}

TARGET ALWAYS_INLINE void lay(const Shading *shading, PaintForm form, uint32_t *pixels, int x,
                              Floats coverage) {
    Words colors = colors_at(shading, form, x), under;
    Floats opacity = form == PAINT_FLAT ? shading->opacity
                                        : __builtin_convertvector((Integers)(colors >> 24), Floats);
    memcpy(&under, pixels, sizeof under);
    under = mix(under, colors | 0xff000000, rounded(coverage * (opacity * (1.0f / 255 / 256))));
    memcpy(pixels, &under, sizeof under);
}

// A run between marked chunks, over which the coverage does not change.
TARGET ALWAYS_INLINE void lay_run(const Shading *shading, PaintForm form, uint32_t *pixels, int x,
                                  int count, Floats coverage) {
    if (coverage[0] == SWEEP_FULL && shading->is_opaque) {
        for (int i = 0; i < count; i += LANES) {
            Words colors = colors_at(shading, form, x + i);
            memcpy(pixels + i, &colors, sizeof colors);
        }
    } else if (coverage[0] != 0) {
        for (int i = 0; i < count; i += LANES) lay(shading, form, pixels + i, x + i, coverage);
    }
}

TARGET ALWAYS_INLINE void sweep_rows(Sweep sweep, PaintForm form) {
    const ShapeInk *inks = sweep.ramp->inks;
    const Words none = {0};
    Shading shading = {.inks = {none + inks[0], none + inks[1], none + inks[2]},
                       .opacity = (Floats){0} + (float)(inks[0] >> 24),
                       .is_opaque =
                           (form == PAINT_FLAT ? inks[0] : inks[0] & inks[1] & inks[2]) >> 24 == 255,
                       .has_middle = sweep.ramp->stop_count == 3};
    if (form != PAINT_FLAT) shading.sampler = paint_sampler(sweep.ramp);
    for (int row = 0; row < sweep.rows; row++) {
        float y = (float)(sweep.top + row) + 0.5f;
        shading.u = y * shading.sampler.u[1] + shading.sampler.u[2];
        shading.v = y * shading.sampler.v[1] + shading.sampler.v[2];
        Words carried = none;
        int x = 0;
        for (size_t word = 0; word < sweep.mark_stride; word++) {
            for (uint64_t marks = sweep.marks[word]; marks; marks &= marks - 1) {
                int start = ((int)word * 64 + __builtin_ctzll(marks)) * SWEEP_CHUNK;
                if (start > x && carried[0])
                    lay_run(&shading, form, sweep.pixels + x, sweep.left + x, start - x,
                            coverage_of(carried, sweep.even_odd));
                for (x = start; x < start + SWEEP_CHUNK; x += LANES) {
                    Words sums;
                    memcpy(&sums, sweep.cells + x, sizeof sums);
                    memcpy(sweep.cells + x, &none, sizeof none);
                    sums = running_sum(sums) + carried;
                    carried = spread_last(sums);
                    lay(&shading, form, sweep.pixels + x, sweep.left + x,
                        coverage_of(sums, sweep.even_odd));
                }
            }
            sweep.marks[word] = 0;
        }
        sweep.pixels += sweep.pixel_stride;
        sweep.cells += sweep.cell_stride;
        sweep.marks += sweep.mark_stride;
    }
}

TARGET void SWEEP(const Sweep *sweep) {
    switch (sweep->ramp->form) {
    case PAINT_FLAT: sweep_rows(*sweep, PAINT_FLAT); break;
    case PAINT_ALONG: sweep_rows(*sweep, PAINT_ALONG); break;
    default: sweep_rows(*sweep, PAINT_AROUND);
    }
}
