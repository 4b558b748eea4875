// Tone mapping, by the one of scene.Tone that is defined.
#include "range.glsl"
#include "srgb.glsl"

layout(std140) uniform Pass {
    vec3 background;
    float bloom;
};

in vec2 place;
uniform sampler2D input0, input1, input2; // the surfaces, their bloom, and the backdrop

out vec4 result;

// Unchanged up to the knee, then bending toward 1.
vec3 shoulder(vec3 light, float knee) {
    vec3 excess = max(light - knee, 0.0);
    return min(light, knee) + (1.0 - knee) * excess / (1.0 - knee + excess);
}

// The shoulder applied to a colour as a whole, which keeps its hue. Only the very bright turn pale.
vec3 keep_hue(vec3 light, float knee) {
    float peak = max(peak_of(light), knee), shown = shoulder(vec3(peak), knee).r;
    float paling = (peak - knee) / (peak - knee + 25.0);
    return mix(light * (shown / peak), vec3(shown), paling * paling);
}

vec3 tone_map(vec3 light) {
#if defined(FILMIC)
    // Channels that bend apart keep the faces of a bright, strongly coloured thing distinct.
    light = pow(max(light, 1e-9), vec3(1.15));
    return mix(keep_hue(light, 0.55), shoulder(light, 0.55), 0.7);
#elif defined(VIVID)
    return keep_hue(light, 0.8);
#elif defined(REINHARD)
    return light / (1.0 + light);
#elif defined(EXPONENTIAL)
    return 1.0 - exp(-light);
#else
    return min(light, 1.0);
#endif
}

// A fixed pattern of less than one step, which hides bands in dark gradients.
float dither(ivec2 pixel) {
    int crossed = pixel.x ^ pixel.y;
    int rank = (crossed & 1) << 3 | (pixel.y & 1) << 2 | (crossed & 2) | (pixel.y & 2) >> 1;
    return (float(rank) - 7.5) / (17.0 * 255.0);
}

void main() {
    ivec2 pixel = ivec2(place * vec2(textureSize(input0, 0)));
    vec4 stored = texelFetch(input0, pixel, 0);
    vec3 light = expand_range(stored.rgb / max(stored.a, 1e-4)), behind = background;
#ifdef BACKDROP
    behind = decode_srgb(texelFetch(input2, pixel, 0).rgb);
#endif
#ifdef BLOOM
    vec3 halo = 0.12 * bloom * textureLod(input1, place, 0.0).rgb;
    light += halo;
    behind += (1.0 - behind) * tone_map(halo);
#endif
    result = vec4(encode_srgb(mix(behind, tone_map(light), stored.a)) + dither(pixel) * stored.a, 1.0);
}
