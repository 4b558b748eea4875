// From linear light to the numbers that a display takes.
vec3 encode_srgb(vec3 light) {
    vec3 curve = 1.055 * pow(max(light, 1e-6), vec3(1.0 / 2.4)) - 0.055;
    return mix(12.92 * light, curve, step(0.0031308, light));
}

vec3 decode_srgb(vec3 shown) {
    return mix(shown / 12.92, pow((shown + 0.055) / 1.055, vec3(2.4)), step(0.04045, shown));
}
