#version 450
#include "frame.glsl"
#include "light.glsl"
#include "tile.glsl"

// With no layers, the weight map holds colours that TileBake.java has blended by the rule below.
layout(constant_id = 1) const int LAYERS = 0;
layout(constant_id = 2) const bool SHARED = false;  // Whether other draws add more ground types to this one.
layout(constant_id = 3) const int MAPS = 0;         // None, albedo, or albedo and normal.
layout(constant_id = 4) const bool STEEP = false;

layout(binding = 2) uniform sampler2D weightMap;
layout(binding = 3) uniform sampler2D noiseMap;
layout(binding = 4) uniform sampler2D albedo0;
layout(binding = 5) uniform sampler2D albedo1;
layout(binding = 6) uniform sampler2D albedo2;
layout(binding = 7) uniform sampler2D albedo3;
layout(binding = 8) uniform sampler2D normal0;
layout(binding = 9) uniform sampler2D normal1;
layout(binding = 10) uniform sampler2D normal2;
layout(binding = 11) uniform sampler2D normal3;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 place;
layout(location = 3) in float openness;

layout(location = 0) out vec4 result;

// A way to lay a texture on the ground: its coordinates in metres, and its right and up in the world.
struct Projection {
    vec2 uv;
    vec3 right;
    vec3 up;
};

vec3 sumAlbedo = vec3(0.0);
vec3 sumBump = vec3(0.0);
float sumRoughness = 0.0;
float sumWeight = 0.0;

void addLayer(sampler2D albedoMap, sampler2D normalMap, int i, float weight, Projection laid) {
    vec2 uv = laid.uv * tile.layers[i].w;
    vec3 albedo = tile.layers[i].rgb;
    if (MAPS > 0) {
        albedo *= texture(albedoMap, uv).rgb;
    }
    // Brightness stands in for height, so that stones and tufts show through first where two types meet.
    weight *= 0.1 + sqrt(albedo.g);
    weight *= weight;
    sumAlbedo += albedo * weight;
    sumRoughness += tile.roughness[i] * weight;
    sumWeight += weight;
    if (MAPS > 1) {
        vec2 bump = texture(normalMap, uv).xy * 2.0 - 1.0;
        sumBump += (laid.right * bump.x + laid.up * bump.y) * weight;
    }
}

void addLayers(vec4 weights, Projection laid) {
    addLayer(albedo0, normal0, 0, weights.x, laid);
    if (LAYERS > 1) addLayer(albedo1, normal1, 1, weights.y, laid);
    if (LAYERS > 2) addLayer(albedo2, normal2, 2, weights.z, laid);
    if (LAYERS > 3) addLayer(albedo3, normal3, 3, weights.w, laid);
}

vec4 weightsAt(vec2 xz) {
    return textureLod(weightMap, (xz - tile.origin.xz) * tile.toWeights.xy + tile.toWeights.zw, 0.0);
}

void main() {
    vec3 n = normalize(normal);
    vec4 weights = vec4(1.0, 0.0, 0.0, 0.0);
    vec3 albedo;
    float roughness = 0.9;
    if (LAYERS == 0) {
        albedo = weightsAt(position.xz).rgb;
        albedo *= albedo;
    } else {
        vec3 noise = textureLod(noiseMap, position.xz / 128.0, 0.0).rgb - 0.5;
        if (LAYERS > 1) {
            weights = weightsAt(position.xz + noise.gb * 0.7);
        }
        float level = STEEP ? smoothstep(0.5, 0.72, n.y) : 1.0;
        addLayers(weights * level, Projection(position.xz, vec3(1.0, 0.0, 0.0), vec3(0.0, 0.0, -1.0)));
        if (STEEP) {
            // The side is chosen by the triangle's own normal, so that it cannot change within one and spoil the mips.
            vec3 face = abs(cross(dFdx(position), dFdy(position)));
            bool east = face.x > face.z * 1.013;
            addLayers(weights * (1.0 - level), Projection(
                vec2(east ? position.z : position.x, -position.y),
                east ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0),
                vec3(0.0, 1.0, 0.0)));
        }
        float share = 1.0 / max(sumWeight, 1e-12);
        // Broad patches of lighter, warmer ground hide the repeats of a texture.
        albedo = sumAlbedo * share * (1.0 + noise.r * vec3(0.6, 0.45, 0.2));
        roughness = sumRoughness * share;
        n = normalize(n + sumBump * (share * 0.8));
    }
    vec3 lit = shade(albedo * openness, 0.0, roughness, 1.0, position, n, place);

    vec2 metresPerPixel = fwidth(position.xz) + 1e-6;
    vec2 line = clamp(1.0 - abs(fract(position.xz + 0.5) - 0.5) / metresPerPixel, 0.0, 1.0);
    line *= clamp(1.5 - metresPerPixel * 6.0, 0.0, 1.0);
    lit *= 1.0 - 0.55 * frame.grid * max(line.x, line.y);

    result = vec4(hazed(lit, position), FLOOR) * (SHARED ? dot(weights, vec4(1.0)) : 1.0);
}
