#version 450
#include "frame.glsl"
#include "light.glsl"
#include "tile.glsl"

// With no layers, the weight map holds colours that TileBake.java has blended by the rule below.
layout(constant_id = 1) const int LAYERS = 0;
layout(constant_id = 2) const int SHARED = 0;       // 1 if later draws add more ground types to this one, and 2 for those draws.
layout(constant_id = 3) const bool MAPS = false;    // Whether any of them has a texture.
layout(constant_id = 4) const bool STEEP = false;

layout(binding = 2) uniform sampler2D weightMap;
layout(binding = 3) uniform sampler2D noiseMap;
layout(binding = 4) uniform sampler2D albedo0;
layout(binding = 5) uniform sampler2D albedo1;
layout(binding = 6) uniform sampler2D albedo2;
layout(binding = 7) uniform sampler2D albedo3;
layout(binding = 8) uniform sampler2D relief0; // The normal's x and y, then the height.
layout(binding = 9) uniform sampler2D relief1;
layout(binding = 10) uniform sampler2D relief2;
layout(binding = 11) uniform sampler2D relief3;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 place;
layout(location = 3) in vec2 wear; // The share of the light, and 1 on a ramp.
layout(location = 4) in vec3 drift;

layout(location = 0) out vec4 result;

// A way to lay a texture on the ground: its coordinates in metres, and its right and up in the world.
struct Projection {
    vec2 uv;
    vec3 right;
    vec3 up;
    bool patched;
};

vec3 sumAlbedo = vec3(0.0);
vec3 sumBump = vec3(0.0);
float sumRoughness = 0.0;
float sumWeight = 0.0;

// A texture is laid at a different shift in each patch of ground, which hides its repeats. Two shifts overlap where
// patches meet. Each jumps only where it does not show, so that its mips are not spoilt.
vec2 mainShift;
vec2 oddShift;
float oddness;
bool overlapping;

// Whether it holds for any of the four pixels that are shaded together. A branch on this leaves mips well defined.
bool nearby(bool holds) {
    float some = float(holds);
    some += abs(dFdxFine(some));
    return some + abs(dFdyFine(some)) > 0.0;
}

void findPatch(float index) {
    const vec2 SHIFT = vec2(0.7549, 0.5698);
    float even = 2.0 * floor(index * 0.5 + 0.5);
    oddShift = SHIFT * (2.0 * floor(index * 0.5) + 1.0);
    oddness = abs(index - even) * 12.0 - 5.5;
    bool someEven = nearby(oddness < 2.5);
    mainShift = someEven ? SHIFT * even : oddShift;
    overlapping = nearby(oddness > -1.5) && someEven;
}

void addLayer(sampler2D albedoMap, sampler2D reliefMap, int i, float weight, Projection laid) {
    vec2 uv = laid.uv * abs(tile.layers[i].w);
    vec3 albedo = vec3(1.0);
    vec3 relief = vec3(0.5);
    if (MAPS && laid.patched) {
        float shuffled = step(0.0, tile.layers[i].w);
        vec2 first = uv + mainShift * shuffled;
        relief = texture(reliefMap, first).xyz;
        albedo = texture(albedoMap, first).rgb;
        if (overlapping) {
            vec2 odd = uv + oddShift * shuffled;
            vec3 other = texture(reliefMap, odd).xyz;
            float share = clamp(oddness + 1.5 * (other.z - relief.z), 0.0, 1.0);
            relief = mix(relief, other, share);
            albedo = mix(albedo, texture(albedoMap, odd).rgb, share);
        }
    } else if (MAPS) {
        relief = texture(reliefMap, uv).xyz;
        albedo = texture(albedoMap, uv).rgb;
    }
    // The higher type wins, so stones stand out of sand, and sand fills the joints between them.
    weight *= 0.12 + relief.z;
    weight *= weight;
    weight *= weight;
    sumAlbedo += albedo * tile.layers[i].rgb * weight;
    sumRoughness += tile.roughness[i] * weight;
    sumWeight += weight;
    sumBump += (laid.right * (relief.x * 2.0 - 1.0) + laid.up * (relief.y * 2.0 - 1.0)) * weight;
}

void addLayers(vec4 weights, Projection laid) {
    if (LAYERS == 1 || nearby(weights.x > 0.0)) addLayer(albedo0, relief0, 0, weights.x, laid);
    if (LAYERS > 1 && nearby(weights.y > 0.0)) addLayer(albedo1, relief1, 1, weights.y, laid);
    if (LAYERS > 2 && nearby(weights.z > 0.0)) addLayer(albedo2, relief2, 2, weights.z, laid);
    if (LAYERS > 3 && nearby(weights.w > 0.0)) addLayer(albedo3, relief3, 3, weights.w, laid);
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
        vec4 noise = textureLod(noiseMap, drift.xy / 128.0, 0.0) - 0.5;
        findPatch(noise.a * 9.0 + 4.5);
        if (LAYERS > 1) {
            weights = weightsAt(position.xz + noise.gb * 0.7);
        }
        if (SHARED > 0 && !nearby(weights != vec4(0.0))) {
            if (SHARED == 2) {
                discard;
            }
            result = vec4(0.0);
            return;
        }
        float level = STEEP ? smoothstep(0.5, 0.72, n.y) : 1.0;
        addLayers(weights * level, Projection(position.xz, vec3(1.0, 0.0, 0.0), vec3(0.0, 0.0, -1.0), true));
        if (STEEP && nearby(level < 1.0)) {
            // The side is chosen by the triangle's own normal, so that it cannot change within one and spoil the mips.
            vec3 face = abs(cross(dFdx(position), dFdy(position)));
            bool east = face.x > face.z * 1.013;
            addLayers(weights * (1.0 - level), Projection(
                vec2(east ? position.z : position.x, -position.y),
                east ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0),
                vec3(0.0, 1.0, 0.0),
                false));
        }
        float share = 1.0 / max(sumWeight, 1e-20);
        // Broad patches of lighter, warmer ground hide the repeats of a texture.
        albedo = sumAlbedo * share * (1.0 + (noise.r + drift.z) * vec3(0.6, 0.45, 0.2));
        roughness = sumRoughness * share;
        n = normalize(n + sumBump * (share * 0.8));
    }
    // A ramp is trodden: what is green on it turns brown.
    albedo += max(albedo.g - max(albedo.r, albedo.b), 0.0) * wear.y * vec3(0.75, -0.35, 0.2);
    vec3 lit = shade(albedo * wear.x, 0.0, roughness, 1.0, position, n, place);

    vec2 metresPerPixel = fwidth(position.xz) + 1e-6;
    vec2 line = clamp(1.0 - abs(fract(position.xz + 0.5) - 0.5) / metresPerPixel, 0.0, 1.0);
    line *= clamp(1.5 - metresPerPixel * 6.0, 0.0, 1.0);
    lit *= 1.0 - 0.55 * frame.grid * max(line.x, line.y);

    result = vec4(hazed(lit, position), FLOOR) * (SHARED > 0 ? dot(weights, vec4(1.0)) : 1.0);
}
