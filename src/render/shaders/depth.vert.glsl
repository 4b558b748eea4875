// Places a vertex for a pass that needs only shapes.
#include "mesh_inputs.glsl"

layout(std140) uniform Pass { mat4 projection; };

#ifdef ALPHA_MASK
out vec4 uvs;
out vec4 color;
#endif
#ifdef NUMBERS
out vec3 position;
flat out float number;
#endif

void main() {
    vec3 placed, normal;
    place_vertex(placed, normal);
#ifdef ALPHA_MASK
    uvs = vertex_uvs;
    color = vertex_color;
#endif
#ifdef NUMBERS
    position = placed;
    number = instance_extras.w;
#endif
    gl_Position = vec4(placed, 1.0) * projection;
}
