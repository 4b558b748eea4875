// Paints a pixel of a rounded, bordered box, a glyph or a picture.
flat in vec4 edges, radii, source, fill, border;
flat in float border_width;
in vec2 place;

uniform sampler2D atlas, picture;

out vec4 result;

// How much of the pixel lies inside the box, once that is shrunk by `inset` all round.
float box_coverage(vec2 pixel, float inset) {
    vec2 from_low = pixel - edges.xy, from_high = edges.zw - pixel;
    vec2 side = from_low.x < from_high.x ? radii.xw : radii.yz;
    float radius = max((from_low.y < from_high.y ? side.x : side.y) - inset, 0.0);
    vec2 past = radius + inset - min(from_low, from_high);
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
    return clamp(0.5 - outside, 0.0, 1.0);
}

float glyph_coverage(vec2 pixel) {
    vec2 texel = mix(source.xy, source.zw, (pixel - edges.xy) / (edges.zw - edges.xy));
    float coverage = textureLod(atlas, texel / vec2(textureSize(atlas, 0)), 0.0).r;
    // Blending in sRGB thins light strokes on a dark ground; this gives their weight back.
    float lightness = dot(fill.rgb, vec3(0.3, 0.6, 0.1)) / max(fill.a, 1e-4);
    return coverage + 0.4 * lightness * coverage * (1.0 - coverage);
}

// Filtering stays inside the part that is shown.
vec4 picture_color(vec2 pixel) {
    vec2 slope = (source.zw - source.xy) / (edges.zw - edges.xy);
    vec2 margin = min(0.5 / vec2(textureSize(picture, 0)), (source.zw - source.xy) / 2.0);
    vec2 at = clamp(source.xy + (pixel - edges.xy) * slope, source.xy + margin, source.zw - margin);
    return textureGrad(picture, at, vec2(slope.x, 0.0), vec2(0.0, slope.y));
}

void main() {
    vec2 pixel = floor(place) + 0.5;
    if (border_width < -1.5) {
        result = fill * picture_color(pixel) * box_coverage(pixel, 0.0);
    } else if (border_width < 0.0) {
        result = fill * glyph_coverage(pixel);
    } else {
        float outer = box_coverage(pixel, 0.0), inner = box_coverage(pixel, border_width);
        result = fill * inner + (border + fill * (1.0 - border.a)) * (outer - inner);
    }
}
