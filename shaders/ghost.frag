#version 450
// A placement's preview, or a unit of another run. It is drawn over the finished picture, so it encodes its own colour.
#include "frame.glsl"
#include "colour.glsl"
#include "material.glsl"
#include "maps.glsl"

const int VALID = 1;
const int PHANTOM = 2;
layout(constant_id = 0) const int LOOK = VALID;

layout(location = 4) in vec3 normal;

layout(location = 0) out vec4 result;

void main() {
    vec4 base = baseColour();
    vec3 albedo = LOOK == PHANTOM ? mix(base.rgb, vec3(0.85, 0.95, 1.0), 0.4)
        : LOOK == VALID ? mix(base.rgb, vec3(1.0), 0.1)
        : mix(base.rgb, vec3(1.0, 0.02, 0.01), 0.85);
    float light = 0.5 + 0.7 * max(dot(normalize(normal), frame.toSun), 0.0);
    float alpha = ALPHA != 0 && base.a < material.alphaCutoff ? 0.0 : LOOK == PHANTOM ? 0.55 : 0.7;
    result = vec4(toSrgb(aces(albedo * light * frame.exposure)) * alpha, alpha);
}
