// The sky's light from a direction, blurred by an amount from 0 (sharp) to 1 (as matte sees it).
const float SKY_BANDS = 6.0;

// A panorama has -Z in its middle.
vec2 panorama_place(vec3 direction) {
    return vec2(atan(direction.x, 1e-9 - direction.z) / (2.0 * PI) + 0.5,
                acos(clamp(direction.y, -1.0, 1.0)) / PI);
}

vec3 gradient_light(vec3 top, vec3 horizon, vec3 ground, float height, float blur) {
    float low = 1.0 - clamp(height, 0.0, 1.0), edge = 0.03 + blur * blur;
    float climb = mix(1.0 - low * low * low, 0.7 + 0.18 * height, blur * blur);
    return mix(ground, mix(horizon, top, climb), smoothstep(-edge - 0.03, edge - 0.03, height));
}

#if defined(SKY_IMAGE)
uniform sampler2D sky_map;

vec3 sky_band(vec2 at, float band) {
    float down = clamp(at.y, 0.5 / 128.0, 127.5 / 128.0);
    return textureLod(sky_map, vec2(at.x, (band + down) / SKY_BANDS), 0.0).rgb;
}

vec3 sky_light(vec3 direction, float blur) {
    vec2 at = panorama_place(direction);
    float band = blur * (SKY_BANDS - 1.0);
    return view.sky[0].w * mix(sky_band(at, floor(band)), sky_band(at, ceil(band)), fract(band));
}
#elif defined(SKY_GRADIENT)
vec3 sky_light(vec3 direction, float blur) {
    return view.sky[0].w *
           gradient_light(view.sky[0].rgb, view.sky[1].rgb, view.sky[2].rgb, direction.y, blur);
}
#endif
