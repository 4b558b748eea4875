// Tone mapping. A little contrast deepens colours, as film does. Above the knee a colour is scaled
// down whole, which keeps its hue, and only the very bright fade toward white.
#include "range.glsl"
#include "srgb.glsl"

layout(std140) uniform Tone { vec4 background; };
uniform sampler2D surfaces;

out vec4 result;

const float CONTRAST = 1.25, PIVOT = 0.6, KNEE = 0.7, WHITE_AT = 25.0;

vec3 tone_map(vec3 light) {
    light = PIVOT * pow(max(light / PIVOT, 1e-9), vec3(CONTRAST));
    float peak = max(peak_of(light), KNEE), excess = peak - KNEE, headroom = 1.0 - KNEE;
    float shown = KNEE + headroom * excess / (headroom + excess);
    float paling = excess / (excess + WHITE_AT);
    return mix(light * (shown / peak), vec3(shown), paling * paling);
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
