#version 450
#include "frame.glsl"
#include "effect.glsl"
#include "decal.glsl"

layout(constant_id = 0) const bool TEXTURED = false;

layout(binding = 3) uniform sampler2D picture;
layout(binding = 4) uniform sampler2D scene;

layout(location = 0) flat in vec4 centre;
layout(location = 1) flat in vec4 axes;
layout(location = 2) flat in vec2 facts;

layout(location = 0) out vec4 result;

// Ground at least this light is taken to be in full sun.
const float USUAL_ALBEDO = 0.2;

float outline(vec2 p) {
    float r = length(p);
    float ragged = 0.13 * lumps(p * 1.6, facts.y) + 0.08 * lumps(p.yx * 5.3, facts.y) - 0.16;
    vec2 q = p * p;
    return decal.shape < 0.5 ? smoothstep(0.0, 0.45, 1.0 - r + ragged)
        : decal.shape < 1.5 ? smoothstep(0.0, 0.6, 1.0 - r)
        : decal.shape < 2.5 ? smoothstep(0.0, 0.22, 1.0 - sqrt(length(q)) + 0.5 * ragged)
        : smoothstep(0.0, 0.06, 1.0 - r) * smoothstep(0.76, 0.82, r);
}

void main() {
    float metres = metresAhead(gl_FragCoord.xy);
    vec2 clip = gl_FragCoord.xy / vec2(frame.width, frame.height) * 2.0 - 1.0;
    vec3 at = (frame.rayAhead + frame.rayRight * clip.x - frame.rayUp * clip.y) * metres - centre.xyz;
    vec2 p = vec2(dot(at.xz, axes.xy), dot(at.xz, axes.zw));
    vec4 texel = TEXTURED ? texture(picture, p * 0.5 + 0.5) : vec4(vec3(1.0), outline(p));

    // The ground's own brightness lights it, so it keeps the shadows, lamps and grain that are there.
    vec4 under = texelFetch(scene, ivec2(gl_FragCoord.xy), 0);
    vec3 open = frame.sunLight * max(frame.toSun.y, 0.0) + frame.skyLight;
    vec3 light = open * min(dot(under.rgb, vec3(1.0)) / (dot(open, vec3(USUAL_ALBEDO)) * 0.75 + 1e-4), 1.15);
    float alpha = texel.a * facts.x * clearness(metres)
        * clamp((under.a - 1.0) / (FLOOR - 1.0), 0.0, 1.0)
        * clamp(4.0 - 4.0 * abs(at.y) / centre.w, 0.0, 1.0)
        * step(max(abs(p.x), abs(p.y)), 1.0);
    // A little of the ground's alpha must be left, for tint.frag.
    result = vec4(texel.rgb * decal.colour * light, 0.99) * alpha;
}
