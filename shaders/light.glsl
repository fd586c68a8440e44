// Options are specialisation constants because a software driver runs both sides of an ordinary branch.
layout(constant_id = 0) const bool DETAIL = true;

layout(binding = 1) uniform sampler2DShadow shadowMap;

// What the debug views show of this surface. shade() sets the normal.
float shownLod = 0.0;
vec3 shownNormal = vec3(0.0, 1.0, 0.0);

float sunshine(vec3 place) {
    if (!DETAIL) {
        return textureLod(shadowMap, place, 0.0);
    }
    float d = frame.shadowTexel;
    return 0.25 * (textureLod(shadowMap, place + vec3(-0.9 * d, -0.4 * d, 0.0), 0.0)
        + textureLod(shadowMap, place + vec3(0.4 * d, -0.9 * d, 0.0), 0.0)
        + textureLod(shadowMap, place + vec3(0.9 * d, 0.4 * d, 0.0), 0.0)
        + textureLod(shadowMap, place + vec3(-0.4 * d, 0.9 * d, 0.0), 0.0));
}

vec3 hemisphere(float up) {
    return mix(frame.groundLight, frame.skyLight, up * 0.5 + 0.5);
}

vec3 skyColour(vec3 direction) {
    return mix(frame.horizon, frame.zenith, max(direction.y, 0.0));
}

vec3 lamplight(vec3 position, vec3 n) {
    return vec3(0.0);
}

// A normal map holds x and y alone.
vec3 unpackNormal(vec2 texel) {
    vec2 xy = texel * 2.0 - 1.0;
    return vec3(xy, sqrt(max(1.0 - dot(xy, xy), 0.0)));
}

// Lambert, with GGX, Smith and Schlick. Lights are scaled so that a white surface facing one returns its colour.
vec3 shade(vec3 albedo, float metallic, float roughness, float occlusion, vec3 position, vec3 n, vec3 place) {
    float nl = max(dot(n, frame.toSun), 0.0);
    vec3 sun = frame.sunLight * (nl * sunshine(place));
    vec3 ambient = hemisphere(n.y) * occlusion;
    if (!DETAIL) {
        return albedo * (sun * (1.0 - 0.6 * metallic) + ambient);
    }
    vec3 v = normalize(frame.eye - position);
    vec3 h = normalize(v + frame.toSun);
    float nv = max(dot(n, v), 0.001);
    float nh = max(dot(n, h), 0.0);
    float a = max(roughness * roughness, 0.02);
    float lobe = nh * nh * (a * a - 1.0) + 1.0;
    float distribution = a * a / (lobe * lobe);
    float visibility = 0.5 / mix(2.0 * nl * nv, nl + nv, a);
    float grazing = 1.0 - max(dot(v, h), 0.0);
    vec3 f0 = mix(vec3(0.04), albedo, metallic);
    vec3 fresnel = mix(f0, vec3(1.0), grazing * grazing * grazing * grazing * grazing);
    vec3 mirrored = hemisphere(2.0 * nv * n.y - v.y) * (occlusion * mix(1.0 - a, 1.5, metallic));
    return albedo * (1.0 - metallic) * (sun + ambient) + fresnel * (distribution * visibility) * sun + f0 * mirrored;
}

// Dims the scenery round the playable area, and fades the distance.
vec3 hazed(vec3 colour, vec3 position) {
    vec2 beyond = max(frame.playable.xy - position.xz, position.xz - frame.playable.zw);
    float outside = clamp(max(beyond.x, beyond.y) * 4.0, 0.0, 1.0);
    colour = mix(colour, (colour + colour.g * 0.5) * 0.3, outside);
    float depth = max(1.0 / gl_FragCoord.w - frame.hazeStart, 0.0) * frame.hazeRate;
    return mix(colour, frame.horizon, depth * depth / (1.0 + depth * depth));
}
