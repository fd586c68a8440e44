#version 450
// From linear light to the bytes that are shown: bloom, exposure, ACES, and the one sRGB encode.
#include "frame.glsl"
#include "colour.glsl"

layout(constant_id = 0) const bool TRANSPARENT = false;
layout(constant_id = 1) const bool BLOOM = false;

layout(binding = 1) uniform sampler2D scene;
layout(binding = 2) uniform sampler2D bloom;

layout(location = 0) out vec4 result;

void main() {
    vec4 light = texelFetch(scene, ivec2(gl_FragCoord.xy), 0);
    vec3 colour = TRANSPARENT ? light.rgb / max(light.a, 0.001) : light.rgb;
    if (BLOOM) {
        colour += textureLod(bloom, gl_FragCoord.xy / vec2(frame.width, frame.height), 0.0).rgb * frame.bloom;
    }
    result = vec4(toSrgb(aces(colour * frame.exposure)), TRANSPARENT ? light.a : 1.0);
}
