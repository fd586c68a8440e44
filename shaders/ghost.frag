#version 450
// A placement's preview. It is drawn over the finished picture, so it encodes its own colour.
#include "frame.glsl"
#include "colour.glsl"
#include "material.glsl"
#include "maps.glsl"

layout(constant_id = 0) const bool VALID = true;

layout(location = 4) in vec3 normal;

layout(location = 0) out vec4 result;

void main() {
    vec4 base = baseColour();
    vec3 albedo = VALID ? mix(base.rgb, vec3(1.0), 0.1) : mix(base.rgb, vec3(1.0, 0.02, 0.01), 0.85);
    float light = 0.5 + 0.7 * max(dot(normalize(normal), frame.toSun), 0.0);
    float alpha = ALPHA != 0 && base.a < material.alphaCutoff ? 0.0 : 0.7;
    result = vec4(toSrgb(aces(albedo * light * frame.exposure)) * alpha, alpha);
}
