// How a surface reflects light: glTF's metallic-roughness model, a Lambert term under a GGX one.

struct Reflector {
    vec3 normal, to_eye;
    vec3 diffuse, specular; // the colours reflected straight on
    float roughness;
};

// The light sent to the eye for each unit that arrives from one direction.
vec3 reflect_direct(Reflector surface, vec3 to_light) {
    vec3 halfway = to_light + surface.to_eye;
    halfway *= inversesqrt(max(dot(halfway, halfway), 1e-8));
    float light_cosine = max(dot(surface.normal, to_light), 0.0);
    float eye_cosine = max(dot(surface.normal, surface.to_eye), 1e-3);
    float half_cosine = min(dot(surface.normal, halfway), 1.0);

    float alpha = surface.roughness * surface.roughness, alpha_squared = alpha * alpha;
    float spread = half_cosine * half_cosine * (alpha_squared - 1.0) + 1.0;
    float distribution = alpha_squared / (PI * spread * spread);
    float visibility =
        0.5 / (light_cosine * sqrt(mix(eye_cosine * eye_cosine, 1.0, alpha_squared)) +
               eye_cosine * sqrt(mix(light_cosine * light_cosine, 1.0, alpha_squared)));
    float glance = 1.0 - clamp(dot(halfway, surface.to_eye), 0.0, 1.0);
    vec3 fresnel = mix(surface.specular, vec3(1.0), glance * glance * glance * glance * glance);
    return mix(surface.diffuse / PI, vec3(distribution * visibility), fresnel) * light_cosine;
}

// The share of an even light from all sides that is mirrored to the eye. The rest meets the diffuse
// colour, so any white surface sends back all of it.
vec3 mirrored_share(Reflector surface) {
    float glance = 1.0 - clamp(dot(surface.normal, surface.to_eye), 0.0, 1.0);
    float gloss = 1.0 - surface.roughness;
    vec3 at_the_rim = max(surface.specular, vec3(gloss * gloss));
    return mix(surface.specular, at_the_rim, glance * glance * glance * glance * glance);
}
