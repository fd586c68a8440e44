#version 450
#include "frame.glsl"
#include "light.glsl"

layout(binding = 3) uniform sampler2D noiseMap;

layout(location = 0) in vec4 position;
layout(location = 1) in vec4 shape;
layout(location = 2) in vec3 place;

layout(location = 0) out vec4 result;

const float DEEP = 1.0; // Where wading ends.
const vec3 SHALLOWS = vec3(0.04, 0.32, 0.42);
const vec3 DEEPS = vec3(0.02, 0.17, 0.3);
const vec3 ABYSS = vec3(0.012, 0.085, 0.2);
const vec3 FOAM = vec3(0.85, 0.92, 0.92);

// The slope of a wave along x and z, then its height.
vec3 wave(vec2 xz, vec2 across, float phase) {
    float angle = dot(xz, across) + phase;
    return vec3(normalize(across) * cos(angle), sin(angle));
}

void main() {
    float depth = max(position.w, 0.0);
    float surface = 1.0 - shape.w;
    vec3 toEye = frame.eye - position.xyz;
    float metres = length(toEye);
    vec3 v = toEye / metres;
    // What is too fine for a pixel fades out, or it would shimmer.
    float pixel = 2.0 * metres * length(frame.rayUp) / frame.height / max(v.y, 0.15);
    float fine = clamp(1.25 - pixel * 3.0, 0.0, 1.0) * surface;

    float t = frame.seconds;
    vec4 noise = textureLod(noiseMap, position.xz / 128.0 + t * vec2(0.0012, 0.0007), 0.0) - 0.5;
    vec3 waves = wave(position.xz, vec2(0.9, 2.3), t * 1.1 + noise.r * 22.0)
        + wave(position.xz, vec2(-1.9, 2.9), t * -1.4 + noise.a * 17.0 - noise.r * 14.0);
    if (DETAIL) {
        waves.xy += 0.6 * wave(position.xz, vec2(5.3, 3.1), t * 1.9 + noise.r * 30.0).xy;
    }
    waves += noise.gbg * 1.6;
    vec3 n = normalize(vec3(shape.x, 1.0, shape.y) - vec3(waves.x, 0.0, waves.y) * (0.055 * fine));

    float deep = 0.35 * min(depth / DEEP, 1.0) + 0.65 * smoothstep(DEEP - 0.12, DEEP + 0.12, depth);
    float abyss = 1.0 - 1.0 / (1.0 + 0.45 * max(depth - DEEP, 0.0));
    vec3 albedo = mix(mix(SHALLOWS, DEEPS, deep), ABYSS, abyss);
    albedo *= 1.0 + 0.05 * fine * waves.z + 0.2 * noise.r;
    albedo += vec3(0.035, 0.06, 0.06) * fine * smoothstep(1.55, 1.8, waves.z);
    float alpha = mix(0.25, 0.88, sqrt(deep)) + 0.1 * abyss;

    float shore = shape.z * 2.0 + noise.g * 0.16 + noise.r * 0.25;
    float lap = sin(shore * 7.0 + t * 1.3 + noise.a * 12.0);
    float foam = max(
        0.6 * (1.0 - smoothstep(0.14, 0.34, shore)),
        0.28 * fine * smoothstep(0.7, 0.92, lap + noise.b * 0.5) * (1.0 - smoothstep(0.4, 1.3, shore)));
    // Falling water is streaked from top to bottom.
    float fall = length(shape.xy);
    float across = abs(shape.x) > abs(shape.y) ? position.z : position.x;
    float streak = sin(across * 11.0 + 2.0 * sin(across * 4.3) + 0.8 * sin(position.y * 2.5 + across * 7.0 + t * 9.0));
    foam = max(foam, smoothstep(0.12, 0.6, fall + 0.1 * waves.z * min(fall * 4.0, 1.0)) * (0.45 + 0.33 * streak * fine));
    foam *= surface;

    vec3 sun = frame.sunLight * sunshine(place);
    vec3 light = frame.skyLight + sun * frame.toSun.y * mix(0.6, 1.0, surface);
    float grazing = 1.0 - max(dot(n, v), 0.0);
    float mirror = (0.03 + 0.6 * grazing * grazing * grazing * grazing) * surface;
    vec4 water = mix(vec4(albedo * light, 1.0) * alpha, vec4(mix(frame.zenith, frame.horizon, grazing), 1.0), mirror);
    float glint = dot(n, normalize(v + frame.toSun));
    water.rgb += sun * surface * (0.45 * fine * smoothstep(0.9993, 0.9999, glint) + 0.06 * smoothstep(0.95, 1.0, glint));
    water = mix(water, vec4(FOAM * light, 1.0), foam);

    alpha = min(water.a, 0.97) * smoothstep(0.0, 0.05, min(depth * 4.0, shape.z) + shape.w);
    result = vec4(hazed(water.rgb / water.a, position.xyz) * alpha, alpha);
}
