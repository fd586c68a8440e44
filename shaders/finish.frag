#version 450
// From linear light to the bytes that are shown: bloom, exposure, ACES, the one sRGB encode, and the fog of war.
#include "frame.glsl"
#include "colour.glsl"

layout(constant_id = 0) const bool TRANSPARENT = false;
layout(constant_id = 1) const bool BLOOM = false;
layout(constant_id = 2) const bool FOG = false;

layout(binding = 1) uniform sampler2D scene;
layout(binding = 2) uniform sampler2D bloom;
layout(binding = 3) uniform sampler2D shroud; // Explored now and before, then visible now and before.
layout(binding = 4) uniform sampler2D depths;

layout(push_constant) uniform Fog {
    float perMetre;
    float faded;
} fog;

layout(location = 0) out vec4 result;

vec3 fogged(vec3 shown) {
    float depth = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r;
    vec2 clip = gl_FragCoord.xy / vec2(frame.width, frame.height) * 2.0 - 1.0;
    vec2 ray = frame.rayAhead.xz + frame.rayRight.xz * clip.x - frame.rayUp.xz * clip.y;
    vec2 place = frame.eye.xz + ray * (frame.depthToMetres.y / (depth + frame.depthToMetres.x));
    vec4 cells = textureLod(shroud, place * fog.perMetre, 0.0);
    // The sky is dimmed as explored ground is.
    vec2 known = depth < 1.0 ? smoothstep(0.04, 0.8, mix(cells.ga, cells.rb, fog.faded)) : vec2(1.0, 0.0);
    float grey = dot(shown, vec3(0.3, 0.59, 0.11));
    vec3 remembered = mix(vec3(grey), shown, 0.55) * vec3(0.56, 0.59, 0.66);
    return mix(mix(vec3(0.02, 0.024, 0.034), remembered, known.x), shown, known.y);
}

void main() {
    vec4 light = texelFetch(scene, ivec2(gl_FragCoord.xy), 0);
    vec3 colour = TRANSPARENT ? light.rgb / max(light.a, 0.001) : light.rgb;
    if (BLOOM) {
        colour += textureLod(bloom, gl_FragCoord.xy / vec2(frame.width, frame.height), 0.0).rgb * frame.bloom;
    }
    vec3 shown = toSrgb(aces(colour * frame.exposure));
    result = vec4(FOG ? fogged(shown) : shown, TRANSPARENT ? light.a : 1.0);
}
