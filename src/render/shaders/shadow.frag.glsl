// A shadow map needs only depth, with holes where a material is cut out.
#ifdef ALPHA_MASK
#include "material.glsl"
#endif

void main() {
#ifdef ALPHA_MASK
    if (base_color().a < material.alpha_cutoff) discard;
#endif
}
