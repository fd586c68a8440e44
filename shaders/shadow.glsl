// Looks the shadow up a little off the surface, on its sunny side, so that a surface does not shade itself.
vec3 shadowPlace(vec3 position, vec3 normal) {
    float facing = dot(normal, frame.toSun);
    vec3 offset = normal * (facing < 0.0 ? -1.8 : 1.8) + frame.toSun;
    return (frame.toShadow * vec4(position + offset * frame.shadowMetres, 1.0)).xyz;
}
