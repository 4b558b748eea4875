// Tone mapping. Colours up to the knee show exactly as lit. Brighter ones are scaled down whole,
// which keeps their hue, and only the very bright fade toward white.
#include "range.glsl"
#include "srgb.glsl"

layout(std140) uniform Tone { vec4 background; };
uniform sampler2D surfaces;

out vec4 result;

const float KNEE = 0.7, WHITENING = 0.012;

vec3 tone_map(vec3 light) {
    float peak = max(peak_of(light), KNEE), excess = peak - KNEE;
    float shown = 1.0 - (1.0 - KNEE) * exp(-excess / (1.0 - KNEE));
    float whiteness = 1.0 - 1.0 / (1.0 + WHITENING * excess * excess);
    return mix(light * (shown / peak), vec3(shown), whiteness);
}

// A fixed pattern of less than one step, which hides bands in dark gradients.
float dither(ivec2 pixel) {
    int crossed = pixel.x ^ pixel.y;
    int rank = (crossed & 1) << 3 | (pixel.y & 1) << 2 | (crossed & 2) | (pixel.y & 2) >> 1;
    return (float(rank) - 7.5) / (17.0 * 255.0);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 stored = texelFetch(surfaces, pixel, 0);
    vec3 shown = tone_map(expand_range(stored.rgb / max(stored.a, 1e-4)));
    result = vec4(encode_srgb(mix(background.rgb, shown, stored.a)) + dither(pixel) * stored.a, 1.0);
}
