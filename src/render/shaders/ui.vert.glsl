// Stretches two triangles over a Quad (render/passes/ui.c).
#include "srgb.glsl"

layout(location = 0) in vec4 quad_edges;
layout(location = 1) in vec4 quad_radii;
layout(location = 2) in vec4 quad_source;
layout(location = 3) in vec4 quad_clip;
layout(location = 4) in vec4 quad_color;
layout(location = 5) in vec4 quad_border_color;
layout(location = 6) in float quad_border_width;

layout(std140) uniform Ui { vec4 picture_size; };

flat out vec4 edges, radii, source, fill, border;
flat out float border_width;
// Not gl_FragCoord, which Mesa can leave upside down after a change from the window to a texture.
out vec2 place;

// The UI is blended in sRGB, as browsers and design tools blend it.
vec4 paint(vec4 color) { return vec4(encode_srgb(color.rgb), 1.0) * color.a; }

void main() {
    int corner = gl_VertexID < 3 ? gl_VertexID : gl_VertexID - 2;
    vec2 pixel = vec2((corner & 1) == 0 ? quad_edges.x : quad_edges.z,
                      (corner & 2) == 0 ? quad_edges.y : quad_edges.w);
    place = clamp(pixel, quad_clip.xy, quad_clip.zw);
    vec2 clip = place / picture_size.xy * 2.0 - 1.0;
    gl_Position = vec4(clip.x, -clip.y, 0.0, 1.0);
    edges = quad_edges;
    radii = quad_radii;
    source = quad_source;
    fill = paint(quad_color);
    border = paint(quad_border_color);
    border_width = quad_border_width;
}
