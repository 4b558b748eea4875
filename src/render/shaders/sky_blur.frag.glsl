// Blurs a panorama into bands: GGX lobes of rising roughness, the last of which is a cosine's.
#include "view.glsl"
#include "sky.glsl"

in vec2 place;
uniform sampler2D input0;

out vec4 result;

const int SAMPLES = 96;

vec3 direction_at(vec2 at) {
    float around = (at.x - 0.5) * 2.0 * PI, down = at.y * PI;
    return vec3(sin(down) * sin(around), cos(down), -sin(down) * cos(around));
}

void main() {
    float band = floor(place.y * SKY_BANDS), roughness = max(band / (SKY_BANDS - 1.0), 0.05);
    float around = (place.x - 0.5) * 2.0 * PI;
    vec3 axis = direction_at(vec2(place.x, fract(place.y * SKY_BANDS)));
    vec3 across = vec3(cos(around), 0.0, sin(around)), along = cross(axis, across);
    float alpha_squared = pow(roughness, 4.0);
    vec2 size = vec2(textureSize(input0, 0));

    vec4 sum = vec4(0.0);
    // A wide lobe reads the same coarse grid from every direction, so a small sun leaves no rings.
    for (int i = 0; i < (roughness > 0.7 ? 128 : 0); i++) {
        vec2 at = (vec2(i & 15, i >> 4) + 0.5) / vec2(16.0, 8.0);
        float cosine = dot(direction_at(at), axis);
        float spread = (0.5 + 0.5 * cosine) * (alpha_squared - 1.0) + 1.0;
        vec3 light = min(textureLod(input0, at, log2(size.x / 16.0)).rgb, 6e4);
        sum += vec4(light, 1.0) * max(cosine, 0.0) * sin(at.y * PI) / (spread * spread);
    }
    for (int i = 0; i < (roughness > 0.7 ? 0 : SAMPLES); i++) {
        float share = (float(i) + 0.5) / float(SAMPLES), turn = 2.39996323 * float(i);
        float half_squared = (1.0 - share) / (1.0 + (alpha_squared - 1.0) * share);
        float cosine = 2.0 * half_squared - 1.0, sine = sqrt(max(1.0 - cosine * cosine, 0.0));
        vec3 direction = axis * cosine + (across * cos(turn) + along * sin(turn)) * sine;
        // Each sample reads a mipmap about as coarse as its share of the lobe.
        float spread = half_squared * (alpha_squared - 1.0) + 1.0;
        float texels = spread * spread / (alpha_squared * float(SAMPLES)) * size.x * size.y;
        float level = max(0.5 * log2(texels) + 0.7, log2(size.x / 256.0));
        vec3 light = min(textureLod(input0, panorama_place(direction), level).rgb, 6e4);
        sum += vec4(light, 1.0) * max(cosine, 0.0);
    }
    result = sum / sum.a;
}
