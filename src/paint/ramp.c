// Brushes into ramps.
#include "paint/ramp.h"

#include "base/real.h"

static const double glow_knee = 0.4, steepest = 1e12;

static double share_of(double value) { return value > 0 ? MIN(value, 1) : 0; }

PaintTint paint_tint_within(const PaintTint *outer, const ShapeGroup *group) {
    PaintTint tint = *outer;
    tint.opacity *= (float)(1 - share_of(group->fade));
    float share = (float)share_of(group->wash.a);
    if (share == 0) return tint;
    ShapeInk wash = shape_ink(group->wash.r, group->wash.g, group->wash.b, 1);
    for (int i = 0; i < 3; i++) tint.add[i] += (float)(wash >> 8 * i & 255) * share * outer->keep;
    tint.keep *= 1 - share;
    return tint;
}

static ShapeInk tinted(ShapeInk ink, const PaintTint *tint) {
    if (tint->keep == 1 && tint->opacity == 1) return ink;
    ShapeInk out = (ShapeInk)((float)(ink >> 24) * tint->opacity + 0.5f) << 24;
    for (int i = 0; i < 3; i++)
        out |= (ShapeInk)((float)(ink >> 8 * i & 255) * tint->keep + tint->add[i] + 0.5f) << 8 * i;
    return out;
}

// The brush's own space, in which its ramp runs from `start` to 1.
static PaintMap brush_space(const ShapeBrush *brush, double *start) {
    Vector2 reach = brush->reach;
    *start = 0;
    if (brush->mode == SHAPE_MODE_SPAN || brush->mode == SHAPE_MODE_LINEAR)
        return (PaintMap){reach, {-reach.y, reach.x}, brush->origin};
    if (brush->mode == SHAPE_MODE_ELLIPSE) {
        double sine = real_sin(brush->angle), cosine = real_cos(brush->angle);
        return (PaintMap){
            {cosine * reach.x, sine * reach.x}, {-sine * reach.y, cosine * reach.y}, brush->origin};
    }
    double radius = reach.y > MAX(reach.x, 0) ? reach.y : 0;
    *start = share_of(reach.x / radius);
    return (PaintMap){{radius, 0}, {0, radius}, brush->origin};
}

static PaintMap map_of(const PaintRamp *ramp) {
    const float *m = ramp->to_pixels;
    return (PaintMap){{m[0], m[1]}, {m[2], m[3]}, {m[4], m[5]}};
}

static bool is_moderate(PaintMap map) {
    return vector2_length(map.across) + vector2_length(map.down) + vector2_length(map.origin) <
           steepest;
}

PaintRamp paint_ramp(const ShapeBrush *brush, const PaintMap *to_pixels, const PaintTint *tint) {
    ShapeInk first = tinted(brush->first, tint);
    if (brush->mode == SHAPE_MODE_FLAT || brush->from >= 1) return paint_flat_ramp(first);
    ShapeInk last = tinted(brush->last, tint);
    double start;
    PaintMap map = paint_map_within(to_pixels, brush_space(brush, &start));
    if (!is_moderate(map)) return paint_flat_ramp(last);

    double from = start + (1 - start) * share_of(brush->from);
    double to = start + (1 - start) * MAX(share_of(brush->to), share_of(brush->from));
    bool is_along = brush->mode == SHAPE_MODE_SPAN || brush->mode == SHAPE_MODE_LINEAR;
    PaintRamp ramp = {is_along ? PAINT_ALONG : PAINT_AROUND,
                      2,
                      {first, last, last},
                      {(float)from, (float)to, (float)to},
                      {(float)map.across.x, (float)map.across.y, (float)map.down.x,
                       (float)map.down.y, (float)map.origin.x, (float)map.origin.y}};
    if (brush->mode == SHAPE_MODE_SPAN || brush->mode == SHAPE_MODE_GLOW) {
        ramp.stop_count = 3;
        ramp.inks[1] = tinted(brush->middle, tint);
        ramp.stops[1] = (float)(from + (to - from) * (is_along ? 0.5 : glow_knee));
    }
    map = map_of(&ramp);
    return is_moderate(paint_map_invert(&map)) ? ramp : paint_flat_ramp(last);
}

PaintSampler paint_sampler(const PaintRamp *ramp) {
    if (ramp->form == PAINT_FLAT) return (PaintSampler){.starts = {1, 1}};
    PaintMap map = map_of(ramp), inverse = paint_map_invert(&map);
    PaintSampler sampler = {
        {(float)inverse.across.x, (float)inverse.down.x, (float)inverse.origin.x},
        {(float)inverse.across.y, (float)inverse.down.y, (float)inverse.origin.y}};
    for (int i = 0; i < 2; i++) {
        sampler.starts[i] = ramp->stops[i];
        sampler.gains[i] = 1 / MAX(ramp->stops[i + 1] - ramp->stops[i], 1e-9f);
    }
    return sampler;
}
