// A beach ball's panels. The ball's spin arrives as a quaternion in params, and turns the pattern
// instead of the mesh, so that the mesh can be squashed against the floor however it has rolled.
void surface(inout Surface s) {
    vec3 twice = 2.0 * cross(-params.xyz, s.normal);
    vec3 on_ball = s.normal + params.w * twice + cross(-params.xyz, twice);

    const vec3 panels[3] = vec3[3](vec3(0.9, 0.03, 0.04), vec3(1.0, 0.62, 0.02), vec3(0.02, 0.25, 0.9));
    float around = atan(on_ball.z, on_ball.x);
    float stripe = sin(3.0 * around), blur = fwidth(stripe);
    vec3 panel = panels[int(floor(around * 0.477465 + 3.25)) % 3];
    float cap = smoothstep(0.965, 0.972, abs(on_ball.y));
    s.color.rgb = mix(panel, vec3(0.92), max(smoothstep(-blur, blur, -stripe), cap));
}
