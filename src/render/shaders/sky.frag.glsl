// Paints a pixel of the sky. An orthographic view sees it as a 60 degree lens would.
#include "range.glsl"
#include "view.glsl"
#include "sky.glsl"

in vec2 place;
uniform sampler2D input0; // the panorama

out vec4 result;

void main() {
    vec3 aside = unproject(place, 1.0) - view.forward;
    if (view.depth_reach > 0.0) aside *= 0.577 / view.half_height;
    vec3 direction = normalize(view.forward + aside);
#ifdef SKY_IMAGE
    vec3 light = view.sky[0].w * textureLod(input0, panorama_place(direction), 0.0).rgb;
#else
    vec3 light = sky_light(direction, 0.0);
#endif
#ifdef FOG
    // Fog lies low, so it hides the horizon and thins toward the top.
    if (view.has_fog_color != 0)
        light = mix(view.fog_color, light, exp(-3.0 * view.fog_density / max(direction.y, 1e-4)));
#endif
    result = vec4(squeeze_range(clamp(light * view.exposure, 0.0, 1e12)), 1.0);
}
