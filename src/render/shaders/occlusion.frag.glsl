// How open one pixel is to ambient light: points on a spiral around it are tested for rising above
// its surface. Each pixel in a block of four by four turns the spiral differently.
#include "view.glsl"

layout(std140) uniform Pass { float radius; };
uniform sampler2D input0; // depth

out vec4 result;

const int SAMPLES = 10;

vec3 point_at(ivec2 pixel) {
    ivec2 size = textureSize(input0, 0);
    float depth = texelFetch(input0, clamp(pixel, ivec2(0), size - 1), 0).r;
    return unproject((vec2(pixel) + 0.5) / vec2(size), distance_ahead(depth));
}

// The step to whichever neighbour is more likely on the same surface.
vec3 tangent(ivec2 pixel, ivec2 step, vec3 point) {
    vec3 after = point_at(pixel + step) - point, before = point - point_at(pixel - step);
    ivec2 next = pixel + step, size = textureSize(input0, 0);
    bool is_first = any(lessThan(pixel, step)), is_last = any(greaterThanEqual(next, size));
    return is_first || (!is_last && dot(after, after) < dot(before, before)) ? after : before;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy), size = textureSize(input0, 0);
    vec3 point = point_at(pixel);
    vec3 normal = direction_or(
        cross(tangent(pixel, ivec2(1, 0), point), tangent(pixel, ivec2(0, 1), point)), -view.forward);
    float ahead = view.depth_reach > 0.0 ? 1.0 : dot(point, view.forward);
    float reach = min(radius / (2.0 * view.half_height * ahead), 0.25) * float(size.y);
    float rank = float(((pixel.x & 3) * 4 + (pixel.y & 3)) * 7 & 15) / 16.0, blocked = 0.0;
    for (int i = 0; i < SAMPLES; i++) {
        float share = (float(i) + rank) / float(SAMPLES), turn = 2.39996 * float(i) + 6.0 * PI * rank;
        ivec2 other = pixel + ivec2(round(vec2(cos(turn), sin(turn)) * (1.0 + share * reach)));
        vec3 offset = point_at(clamp(other, ivec2(0), size - 1)) - point;
        float squared = dot(offset, offset) + 1e-9;
        blocked += max(dot(offset, normal) * inversesqrt(squared) - 0.1, 0.0) *
                   max(1.0 - squared / (2.0 * radius * radius), 0.0);
    }
    result = vec4(max(1.0 - 3.0 * blocked / float(SAMPLES), 0.0));
}
