#version 450
#include "frame.glsl"
#include "light.glsl"
#include "water.glsl"

layout(binding = 3) uniform sampler2D waveMap; // The slope along x and z, the height, and a lace of foam.

layout(location = 0) in vec4 position;
layout(location = 1) in vec4 shape;
layout(location = 2) in vec3 place;

layout(location = 0) out vec4 result;

const mat2 TURN = mat2(0.8, 0.6, -0.6, 0.8);
const float PERIOD = 3.0; // Seconds for which a current carries one set of waves.

void main() {
    float depth = max(position.w, 0.0);
    float surface = 1.0 - shape.w;
    vec3 toEye = frame.eye - position.xyz;
    float metres = length(toEye);
    vec3 v = toEye / metres;
    // Waves die away before far.frag, which has none, takes over.
    float pixel = 2.0 * metres * length(frame.rayUp) / frame.height;
    float fine = clamp(1.3 - pixel * 3.25, 0.0, 1.0) * surface;
    float t = frame.seconds;

    // Two sets of waves cross. A current carries each for a while, and puts it back while the other hides it.
    vec2 slope = shape.xy * abs(shape.xy);
    float fall = length(slope);
    vec2 current = shape.xy * (1.6 / (length(shape.xy) + 0.08));
    vec4 swell = texture(waveMap, position.xz * TURN / 97.0 + t * vec2(0.004, 0.002)) - 0.5;
    float phase = t / PERIOD + swell.b * 1.5;
    vec2 carried = (fract(vec2(phase, phase + 0.5)) - 0.5) * PERIOD;
    vec2 xz = position.xz + swell.xy * 1.5;
    vec4 first = texture(waveMap, (xz - current * carried.x + t * vec2(0.3, 0.16)) / 15.0) - 0.5;
    vec4 second = texture(waveMap, (TURN * (xz - current * carried.y) + t * vec2(0.1, -0.24)) / 11.3) - 0.5;
    second.xy *= TURN;
    float share = abs(carried.x) * (2.0 / PERIOD);
    vec4 waves = first * sqrt(1.0 - share) + second * sqrt(share);
    vec2 ripple = (waves.xy * (0.34 + 0.35 * swell.b) + swell.xy * 0.1) * fine;
    vec3 n = normalize(vec3(slope.x - ripple.x, 1.0, slope.y - ripple.y));

    float shore = shape.z * 2.0 + waves.b * 0.3;
    float lap = sin(shore * 5.0 + t * 1.3 + swell.b * 9.0);
    float foam = max(
        0.65 * (1.0 - smoothstep(0.12, 0.36, shore - 0.25 * waves.a)),
        0.4 * fine * smoothstep(0.75, 1.15, 0.7 * lap + 1.2 * waves.a + 0.2) * (1.0 - smoothstep(0.4, 1.6, shore)));
    foam = max(foam, 0.14 * fine * min(length(current), 1.0) * smoothstep(0.3, 0.6, waves.a + waves.b));
    // Falling water is streaked from top to bottom.
    float across = abs(shape.x) > abs(shape.y) ? position.z : position.x;
    float streak = DETAIL ? sin(across * 11.0 + 2.0 * sin(across * 4.3) + 0.8 * sin(position.y * 2.5 + across * 7.0 + t * 9.0)) : waves.a;
    foam = max(foam, smoothstep(0.12, 0.6, fall + 0.4 * waves.b * min(fall * 4.0, 1.0)) * (0.45 + 0.33 * streak * fine));
    foam *= surface;

    vec3 sun = frame.sunLight * sunshine(place, true);
    vec3 light = frame.skyLight + sun * frame.toSun.y * mix(0.6, 1.0, surface) + lamplight(position.xyz, n);
    // Light comes up through the side of a wave that faces away from the eye.
    float glow = 1.0 + (0.3 * waves.b + 0.12 * swell.b) * fine - 1.7 * dot(ripple, v.xz + frame.toSun.xz * 0.5);
    vec3 mirrored = reflect(-v, n);
    vec4 water = waterColour(depth, n * surface, v, light * glow, sun, skyColour(vec3(mirrored.x, abs(mirrored.y), mirrored.z)));
    water.rgb += sun * (1.2 * fine * smoothstep(0.9985, 0.9999, dot(mirrored, frame.toSun)));
    water = mix(water, vec4(FOAM * light, 1.0), foam);

    float alpha = min(water.a, 0.97) * smoothstep(0.0, 0.05, min(depth * 4.0, shape.z) + shape.w);
    shownNormal = n;
    result = vec4(hazed(water.rgb / water.a, position.xyz) * alpha, alpha);
}
