// Stretches two triangles along a Segment (render/passes/gizmos.c), a pixel wider than it shows.
#include "srgb.glsl"

layout(location = 0) in vec4 segment_ends;
layout(location = 1) in vec4 segment_color;

layout(std140) uniform Gizmos {
    vec2 half_picture;
    float half_width;
};

flat out vec4 color;
flat out float edge;
out float from_middle;

void main() {
    int corner = gl_VertexID < 3 ? gl_VertexID : gl_VertexID - 2;
    vec2 along = segment_ends.zw - segment_ends.xy;
    along /= max(length(along), 1e-6);
    from_middle = (corner & 2) == 0 ? half_width + 1.0 : -half_width - 1.0;
    vec2 end = (corner & 1) == 0 ? segment_ends.xy - 0.3 * along : segment_ends.zw + 0.3 * along;
    gl_Position = vec4((end + from_middle * vec2(-along.y, along.x)) / half_picture, 0.0, 1.0);
    color = vec4(encode_srgb(min(segment_color.rgb, 1.0)), 1.0) * segment_color.a;
    edge = half_width + 0.5;
}
