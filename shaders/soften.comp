#version 450
// Blurs occlusion over four pixels in one direction, but not across a step in depth.
#include "openness.glsl"

layout(local_size_x = 16, local_size_y = 4) in;

layout(constant_id = 0) const bool DOWN = false;

layout(binding = 22) writeonly buffer Softened { uint softened[]; };

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    vec2 here = opennessAt(pixel);
    vec2 sum = vec2(here.r, 1.0);
    for (int i = 0; i < 4; i++) {
        int away = i < 2 ? i - 2 : i - 1;
        vec2 there = opennessAt(pixel + (DOWN ? ivec2(0, away) : ivec2(away, 0)));
        sum += vec2(there.r, 1.0) * (abs(away) == 2 ? 0.5 : 1.0) * clamp(2.0 - abs(there.g - here.g) * 60.0, 0.0, 1.0);
    }
    if (all(lessThan(pixel, ivec2(grid.size)))) {
        softened[pixel.y * int(grid.size.x) + pixel.x] = packHalf2x16(vec2(sum.x / sum.y, here.g));
    }
}
