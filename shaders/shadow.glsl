// Looks the shadow up a little off the surface, on its sunny side, so that a surface does not shade itself.
vec3 shadowPlace(vec3 position, vec3 normal) {
    float depth = dot(position - frame.eye, frame.rayAhead);
    float lift = dot(frame.cascadeLifts, step(frame.cascadeStarts * 0.8, vec4(max(depth, 0.0))));
    float facing = dot(normal, frame.toSun);
    float slant = 0.15 + sqrt(max(1.0 - facing * facing, 0.0));
    vec3 offset = normal * (facing < 0.0 ? -slant : slant) + frame.toSun * 0.5;
    return (frame.toShadow * vec4(position + offset * lift, 1.0)).xyz;
}
