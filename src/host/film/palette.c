// Splits the sampled colours along their widest spread, refines the groups, then dithers each pixel
// between the two entries that best enclose it.
#include "host/film/palette.h"

#include <math.h>

enum { COLORS = 1 << 24, REFINEMENTS = 4, DITHER_LEVELS = 16 };

static const double channel_weights[3] = {3, 4, 2}; // the eye is keenest on green

typedef struct Sample {
    double color[3], weight;
} Sample;

typedef struct Group {
    Sample *samples;
    uint32_t count;
    double mean[3], spread; // the weighted squared error
    int axis;
} Group;

static uint32_t color_at(const Picture *picture, size_t pixel) {
    const uint8_t *at = (const uint8_t *)picture->pixels.data + 4 * pixel;
    return (uint32_t)at[0] << 16 | (uint32_t)at[1] << 8 | at[2];
}

static Sample sample_of(uint32_t color, double weight) {
    return (Sample){{color >> 16, color >> 8 & 255, color & 255}, weight};
}

void palette_sample(Palette *palette, const Picture *picture) {
    if (!palette->census) palette->census = memory_allocate(COLORS * sizeof(uint32_t));
    for (size_t i = 0; i < picture->pixels.size / 4; i++) palette->census[color_at(picture, i)]++;
}

static Group measure(Sample *samples, uint32_t count) {
    Group group = {samples, count};
    double total = 0, sums[3] = {0}, squares[3] = {0}, widest = -1;
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        total += sample->weight;
        for (int c = 0; c < 3; c++) {
            sums[c] += sample->weight * sample->color[c];
            squares[c] += sample->weight * sample->color[c] * sample->color[c];
        }
    }
    for (int c = 0; c < 3; c++) {
        group.mean[c] = sums[c] / total;
        double spread = (squares[c] - sums[c] * group.mean[c]) * channel_weights[c];
        if (count > 1) group.spread += spread;
        if (spread > widest) group.axis = c;
        widest = MAX(widest, spread);
    }
    return group;
}

static void split(Group *group, Group *other) {
    uint32_t below = 0;
    for (uint32_t i = 0; i < group->count; i++) {
        Sample sample = group->samples[i];
        if (sample.color[group->axis] >= group->mean[group->axis]) continue;
        group->samples[i] = group->samples[below];
        group->samples[below++] = sample;
    }
    below = MIN(MAX(below, 1), group->count - 1);
    *other = measure(group->samples + below, group->count - below);
    *group = measure(group->samples, below);
}

static int nearest(const Palette *palette, const double color[3], int excluded) {
    int best = 1;
    double least = INFINITY;
    for (int i = 1; i < palette->count; i++) {
        double distance = 0;
        for (int c = 0; c < 3; c++) {
            double difference = color[c] - palette->colors[i][c];
            distance += difference * difference * channel_weights[c];
        }
        if (distance >= least || i == excluded) continue;
        least = distance;
        best = i;
    }
    return best;
}

static void refine(Palette *palette, const Sample *samples, uint32_t count) {
    Sample sums[PALETTE_SIZE] = {0};
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        Sample *sum = &sums[nearest(palette, sample->color, PALETTE_CLEAR)];
        sum->weight += sample->weight;
        for (int c = 0; c < 3; c++) sum->color[c] += sample->weight * sample->color[c];
    }
    for (int i = 1; i < palette->count; i++)
        for (int c = 0; c < 3 && sums[i].weight > 0; c++)
            palette->colors[i][c] = (uint8_t)lround(sums[i].color[c] / sums[i].weight);
}

void palette_choose(Palette *palette) {
    ARRAY(Sample) samples = {0};
    for (uint32_t color = 0; color < COLORS; color++) {
        if (!palette->census[color]) continue;
        // Less than in proportion, or a small bright thing would lose to the background.
        ARRAY_PUSH(samples, sample_of(color, pow(palette->census[color], 0.8)));
        palette->census[color] = 0;
    }
    Group groups[PALETTE_SIZE] = {[1] = measure(samples.items, samples.count)};
    for (palette->count = 2; palette->count < PALETTE_SIZE; palette->count++) {
        Group *widest = &groups[1];
        for (int i = 2; i < palette->count; i++)
            if (groups[i].spread > widest->spread) widest = &groups[i];
        if (widest->count < 2) break;
        split(widest, &groups[palette->count]);
    }
    for (int i = 1; i < palette->count; i++)
        for (int c = 0; c < 3; c++) palette->colors[i][c] = (uint8_t)lround(groups[i].mean[c]);
    for (int i = 0; i < REFINEMENTS; i++) refine(palette, samples.items, samples.count);
    ARRAY_FREE(samples);
}

// Two indices and how much of the second to use, a byte each.
static uint32_t plan_mixture(const Palette *palette, uint32_t color) {
    Sample wanted = sample_of(color, 0), beyond = wanted;
    int first = nearest(palette, wanted.color, PALETTE_CLEAR);
    for (int c = 0; c < 3; c++)
        beyond.color[c] += 2 * (wanted.color[c] - palette->colors[first][c]);
    int second = nearest(palette, beyond.color, first);
    double along = 0, length = 0;
    for (int c = 0; c < 3; c++) {
        double step = palette->colors[second][c] - palette->colors[first][c];
        along += (wanted.color[c] - palette->colors[first][c]) * step * channel_weights[c];
        length += step * step * channel_weights[c];
    }
    long share = along > 0 ? lround(MIN(along / length, 0.5) * DITHER_LEVELS) : 0;
    return (uint32_t)(first | second << 8 | share << 16);
}

void palette_map(Palette *palette, const Picture *picture, uint8_t *indices) {
    static const uint8_t thresholds[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    size_t pixel = 0;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++, pixel++) {
            uint32_t color = color_at(picture, pixel), *mixture = &palette->census[color];
            if (!*mixture) *mixture = plan_mixture(palette, color);
            indices[pixel] =
                (uint8_t)(*mixture >> (*mixture >> 16 > thresholds[y % 4][x % 4] ? 8 : 0));
        }
    }
}

void palette_free(Palette *palette) { memory_free(palette->census); }
