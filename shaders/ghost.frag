#version 450
// A placement's preview, or a unit of another run. It is drawn over the finished picture, so it encodes its own colour.
#include "frame.glsl"
#include "colour.glsl"
#include "material.glsl"
#include "maps.glsl"

const int VALID = 1;
const int PHANTOM = 2;
layout(constant_id = 0) const int LOOK = VALID;

layout(location = 3) in vec3 position;
layout(location = 4) in vec3 normal;

layout(location = 0) out vec4 result;

void main() {
    vec4 base = baseColour();
    if (LOOK == PHANTOM) {
        // A bright rim and a thin middle leave what stands behind it readable.
        float rim = 1.0 - abs(dot(normalize(normal), normalize(frame.eye - position)));
        float cover = ALPHA != 0 && base.a < material.alphaCutoff ? 0.0 : 0.5 + 0.45 * rim;
        result = vec4(mix(toSrgb(base.rgb), vec3(0.85, 0.97, 1.0), 0.35 + 0.65 * rim) * cover, cover);
        return;
    }
    vec3 albedo = LOOK == VALID ? mix(base.rgb, vec3(1.0), 0.1) : mix(base.rgb, vec3(1.0, 0.02, 0.01), 0.85);
    float light = 0.5 + 0.7 * max(dot(normalize(normal), frame.toSun), 0.0);
    float alpha = ALPHA != 0 && base.a < material.alphaCutoff ? 0.0 : 0.7;
    result = vec4(toSrgb(aces(albedo * light * frame.exposure)) * alpha, alpha);
}
