#version 450
// Multiplies the scene by its occlusion. Red is lost first, as crevices are lit by the sky.
#include "openness.glsl"

layout(constant_id = 0) const int SHRINK = 2;

layout(location = 0) out vec4 result;

void main() {
    ivec2 first = ivec2(gl_FragCoord.xy) / SHRINK;
    float open = opennessAt(first).r;
    if (SHRINK > 1) {
        ivec2 last = (ivec2(gl_FragCoord.xy) + 1) / SHRINK;
        open += opennessAt(last).r + opennessAt(ivec2(first.x, last.y)).r + opennessAt(ivec2(last.x, first.y)).r;
        open *= 0.25;
    }
    float hidden = 1.0 - open;
    result = vec4(1.0 / (1.0 + hidden * vec3(5.4, 4.9, 4.0)), 1.0);
}
