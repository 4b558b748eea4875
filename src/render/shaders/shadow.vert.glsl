// Places a vertex in the sun's shadow map.
#include "mesh_inputs.glsl"
#include "shadow_block.glsl"

#ifdef ALPHA_MASK
out vec4 uvs;
out vec4 color;
#endif

void main() {
#ifdef ALPHA_MASK
    uvs = vertex_uvs;
    color = vertex_color;
#endif
    gl_Position = vec4(shadow_coordinates(placed_position()) * 2.0 - 1.0, 1.0);
}
