// How the surface target stores light. Up to 1 a colour is kept as it is; brighter ones are
// squeezed between 1 and 2. Otherwise one very bright sample would outweigh the others in its
// pixel, and undo the anti-aliasing. Alpha is coverage, and the colour is multiplied by it.
const float BRIGHTEST = 128.0;

float peak_of(vec3 light) { return max(max(light.r, light.g), light.b); }

vec3 squeeze_range(vec3 light) {
    float peak = max(peak_of(light), 1.0);
    return light / peak * (2.0 - 1.0 / min(peak, BRIGHTEST));
}

vec3 expand_range(vec3 stored) {
    float peak = max(peak_of(stored), 1.0);
    return stored / (peak * max(2.0 - peak, 1.0 / BRIGHTEST));
}
