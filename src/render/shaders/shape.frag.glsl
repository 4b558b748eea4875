// Paints a pixel of a figure: its exact coverage, times its ramp (paint/ramp.h).
#include "table.glsl"

flat in vec4 upper_winding, lower_winding, parts, ramp_u, ramp_v, stops, first, middle, last;
in vec2 place;

uniform highp sampler2D table;

out vec4 result;

// The signed area, in the pixel from 0 to 1, that lies to the right of an edge.
float area_beside(vec2 from, vec2 to) {
    vec2 y = clamp(vec2(from.y, to.y), 0.0, 1.0);
    vec2 x = from.x + (y - from.y) * ((to.x - from.x) / (to.y - from.y));
    float low = min(x[0], x[1]) - 1e-4, high = max(x[0], x[1]) + 1e-4;
    // The edge's run left of the pixel counts whole, and its run within counts by its middle.
    vec2 within = clamp(vec2(low, high), 0.0, 1.0);
    float before = min(high, 0.0) - min(low, 0.0), inside = within[1] - within[0];
    float after = max(high, 1.0) - max(low, 1.0);
    float beside = before + inside * (1.0 - 0.5 * (within[0] + within[1]));
    return (y[1] - y[0]) * (high <= 0.0 ? 1.0 : beside / max(before + inside + after, 1e-9));
}

void main() {
    vec2 pixel = floor(place);
    int row = int(pixel.y);
    float winding = (row < 4 ? upper_winding : lower_winding)[row & 3];
    for (int i = int(parts.x), end = i + int(parts.y); i < end; i++) {
        vec4 edge = texelFetch(table, table_place(i), 0) - pixel.xyxy;
        winding += area_beside(edge.xy, edge.zw);
    }
    if (parts.w > 0.0) winding -= 2.0 * round(0.5 * winding);

    vec3 center = vec3(pixel + 0.5, 1.0);
    float along = dot(ramp_u.xyz, center);
    if (ramp_u.w > 0.0) along = length(vec2(along, dot(ramp_v.xyz, center)));
    vec2 shares = clamp((along - stops.xz) * stops.yw, 0.0, 1.0);
    vec4 color = along > stops.z ? mix(middle, last, shares[1]) : mix(first, middle, shares[0]);
    result = vec4(color.rgb, 1.0) * (color.a * min(abs(winding), 1.0));
}
