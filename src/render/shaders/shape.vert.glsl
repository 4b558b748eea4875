// Stretches two triangles over a Tile (render/passes/shapes.c), and looks up its ramp.
#include "table.glsl"

layout(location = 0) in vec4 tile_box;
layout(location = 1) in vec4 tile_upper_winding;
layout(location = 2) in vec4 tile_lower_winding;
layout(location = 3) in vec4 tile_parts; // first edge, edges, ramp, even-odd

layout(std140) uniform Picture { vec4 picture_size; };
uniform highp sampler2D table;

flat out vec4 upper_winding, lower_winding, parts, ramp_u, ramp_v, stops, first, middle, last;
out vec2 place; // from the tile's corner

vec4 ramp_texel(int index) { return texelFetch(table, table_place(int(tile_parts.z) + index), 0); }

void main() {
    int corner = gl_VertexID < 3 ? gl_VertexID : gl_VertexID - 2;
    vec2 pixel = vec2(tile_box[2 * (corner & 1)], tile_box[1 + (corner & 2)]);
    gl_Position = vec4((pixel / picture_size.xy * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    place = pixel - tile_box.xy;
    upper_winding = tile_upper_winding;
    lower_winding = tile_lower_winding;
    parts = tile_parts;
    ramp_u = ramp_texel(0);
    ramp_v = ramp_texel(1);
    ramp_u.z += dot(ramp_u.xy, tile_box.xy);
    ramp_v.z += dot(ramp_v.xy, tile_box.xy);
    stops = ramp_texel(2);
    first = ramp_texel(3);
    middle = ramp_texel(4);
    last = ramp_texel(5);
}
