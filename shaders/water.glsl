// How water looks, from near by and from afar.

const float DEEP = 1.0; // Where wading ends.
const vec3 SHALLOWS = vec3(0.04, 0.32, 0.42);
const vec3 DEEPS = vec3(0.02, 0.17, 0.3);
const vec3 ABYSS = vec3(0.012, 0.085, 0.2);
const vec3 FOAM = vec3(0.85, 0.92, 0.92);

// The share of the light that gets through to the bed. Red is lost first.
vec3 throughWater(float depth) {
    return 1.0 / (1.0 + depth * vec3(4.5, 0.7, 0.35));
}

// The body of the water and what it mirrors, already multiplied by its alpha. A normal of zero mirrors nothing.
vec4 waterColour(float depth, vec3 n, vec3 v, vec3 light, vec3 sun, vec3 sky) {
    float deep = 0.35 * min(depth / DEEP, 1.0) + 0.65 * smoothstep(DEEP - 0.12, DEEP + 0.12, depth);
    float abyss = 1.0 - 1.0 / (1.0 + 0.45 * max(depth - DEEP, 0.0));
    vec3 albedo = mix(mix(SHALLOWS, DEEPS, deep), ABYSS, abyss);
    float alpha = mix(0.25, 0.88, sqrt(deep)) + 0.1 * abyss;
    float grazing = 1.0 - max(dot(n, v), 0.0);
    float mirror = (0.03 + 0.7 * grazing * grazing * grazing * grazing) * dot(n, n);
    vec4 water = mix(vec4(albedo * light, 1.0) * alpha, vec4(sky, 1.0), mirror);
    water.rgb += sun * (0.06 * smoothstep(0.95, 1.0, dot(n, normalize(v + frame.toSun))));
    return water;
}
