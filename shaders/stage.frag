#version 450
// The floor of an effect's preview: squares a metre wide, which fade into the background.
#include "frame.glsl"

layout(location = 0) out vec4 result;

void main() {
    vec2 clip = gl_FragCoord.xy / vec2(frame.width, frame.height) * 2.0 - 1.0;
    vec3 ray = frame.rayAhead + frame.rayRight * clip.x - frame.rayUp * clip.y;
    vec3 at = frame.eye + ray * (frame.eye.y / max(-ray.y, 1e-4));
    vec2 sides = clamp((abs(fract(at.xz * 0.5 + 0.25) - 0.5) - 0.25) * 4.0 / fwidth(at.xz), -1.0, 1.0);
    float near = 1.0 - smoothstep(0.3, 1.2, length(at.xz) / length(frame.eye));
    vec3 squares = vec3(0.15, 0.17, 0.13) * (1.0 + 0.12 * sides.x * sides.y);
    vec4 place = frame.viewProjection * vec4(at, 1.0);
    result = vec4(mix(vec3(0.045, 0.055, 0.075), squares, near), FLOOR);
    gl_FragDepth = ray.y < 0.0 ? clamp(place.z / place.w, 0.0, 1.0) : 1.0;
}
