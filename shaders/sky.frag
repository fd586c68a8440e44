#version 450
// The sky, and below the horizon the dusky air that the map stands in.
#include "frame.glsl"
#include "sky.glsl"

layout(constant_id = 0) const bool DETAIL = true;

layout(location = 0) in vec2 clip;

layout(location = 0) out vec4 result;

float hash(ivec2 cell) {
    uint h = uint(cell.x) * 0x9e3779b1u + uint(cell.y) * 0x85ebca77u;
    h = (h ^ h >> 15) * 0x2c1b3c6du;
    return float((h ^ h >> 13) & 0xffffu) / 65535.0;
}

float noise(vec2 at) {
    ivec2 cell = ivec2(floor(at));
    vec2 f = smoothstep(0.0, 1.0, fract(at));
    return mix(
        mix(hash(cell), hash(cell + ivec2(1, 0)), f.x),
        mix(hash(cell + ivec2(0, 1)), hash(cell + ivec2(1, 1)), f.x),
        f.y);
}

float billows(vec2 at) {
    const mat2 FINER = mat2(1.7, 1.3, -1.3, 1.7);
    return 0.55 * noise(at) + 0.27 * noise(FINER * at) + 0.12 * noise(FINER * FINER * at)
        + 0.06 * noise(FINER * FINER * FINER * at);
}

void main() {
    vec3 direction = normalize(frame.rayAhead + frame.rayRight * clip.x + frame.rayUp * clip.y);
    float rise = abs(direction.y);
    bool above = direction.y > 0.0;
    float low = (1.0 - rise) * (1.0 - rise);
    low *= low;
    vec3 depths = frame.horizon * vec3(0.035, 0.05, 0.06) + frame.zenith * 0.07;
    vec3 haze = DETAIL ? hazeColour(direction) : frame.horizon;
    vec3 colour = mix(above ? frame.zenith : depths, haze, low * (above ? low : 0.35 + 0.65 * low));
    if (DETAIL) {
        vec2 at = direction.xz / (rise + 0.14) * (above ? 1.5 : 3.0) + frame.seconds * vec2(0.004, 0.0015) + 7.3;
        float cloud = billows(at);
        float clear = smoothstep(0.0, 0.1, rise);
        if (above) {
            float disc = smoothstep(0.99962, 0.99972, dot(direction, frame.toSun));
            colour = skyColour(direction) + frame.sunLight * (9.0 * disc);
            // A cloud is lit where it thins towards the sun.
            float lit = smoothstep(-0.07, 0.07, cloud - billows(at + frame.toSun.xz * 0.16 - direction.xz * 0.1));
            vec3 white = mix(haze * 0.75 + frame.zenith * 0.15, haze * 0.8 + frame.sunLight * 0.6, lit);
            colour = mix(colour, white, 0.9 * clear * smoothstep(0.54, 0.61, cloud));
        } else {
            colour = mix(colour, haze, 0.06 * clear * smoothstep(0.4, 0.8, cloud));
        }
    }
    result = vec4(colour, 1.0);
}
