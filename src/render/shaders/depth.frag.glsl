// Depth, with holes where a material is cut out; and for picking, what is there.
#ifdef ALPHA_MASK
#include "material.glsl"
#endif

#ifdef NUMBERS
#include "view.glsl"

in vec3 position;
flat in float number;

out uvec4 result; // the Draw's number, the distance ahead, and ten bits for each part of the normal
#endif

void main() {
#ifdef NUMBERS
    vec3 normal = direction_or(cross(dFdx(position), dFdy(position)), -view.forward);
    uvec3 parts = uvec3(normal * 511.0 + 511.5) << uvec3(0, 10, 20);
    result = uvec4(number, floatBitsToUint(dot(position, view.forward)), parts.x | parts.y | parts.z, 0);
#endif
#ifdef ALPHA_MASK
    if (base_color().a < material.alpha_cutoff) discard;
#endif
}
