#version 450
// How open each surface is to the sky, judged from the depths round it. Gives that and the logarithm of its depth.
#include "frame.glsl"

layout(local_size_x = 16, local_size_y = 4) in;

layout(constant_id = 0) const int TAPS = 8;
layout(constant_id = 1) const int SHRINK = 2; // The picture's pixels to one of these, each way.

layout(binding = 1) uniform sampler2D depths;

layout(push_constant) uniform Grid { vec2 size; } grid;

layout(binding = 22) writeonly buffer Openness { uint openness[]; };

// Where a pixel's surface is: to the right, down and ahead.
vec3 surface(ivec2 pixel) {
    vec2 size = vec2(frame.width, frame.height);
    float depth = texelFetch(depths, clamp(pixel, ivec2(0), ivec2(size) - 1), 0).r;
    vec2 across = (2.0 * vec2(pixel) + 1.0 - size) * (length(frame.rayUp) / frame.height);
    return vec3(across, 1.0) * (frame.depthToMetres.y / (frame.depthToMetres.x + depth));
}

// Towards whichever neighbour is likelier to be on the same surface. One beyond the picture's edge is not.
vec3 tangent(vec3 here, ivec2 pixel, ivec2 along) {
    vec3 ahead = surface(pixel + along) - here;
    vec3 behind = here - surface(pixel - along);
    bool first = any(lessThan(pixel - along, ivec2(0)));
    bool last = any(greaterThanEqual(pixel + along, ivec2(frame.width, frame.height)));
    return first || !last && abs(ahead.z) < abs(behind.z) ? ahead : behind;
}

void main() {
    const int ORDER[16] = int[](0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5);
    ivec2 own = ivec2(gl_GlobalInvocationID.xy);
    ivec2 pixel = own * SHRINK;
    vec3 here = surface(pixel);
    vec3 n = normalize(cross(tangent(here, pixel, ivec2(0, 1)), tangent(here, pixel, ivec2(1, 0))));

    float metresPerPixel = here.z * 2.0 * length(frame.rayUp) / frame.height;
    float radius = clamp(1.7, metresPerPixel * 4.0, metresPerPixel * frame.height * 0.09);
    // Each pixel of a square of four by four takes other taps, and the blur gathers them.
    float turn = (float(ORDER[(own.x & 3) + 4 * (own.y & 3)]) + 0.5) / 16.0;
    float angle = turn * 43.982;
    vec2 spoke = vec2(cos(angle), sin(angle));
    float hidden = 0.0;
    for (int i = 0; i < TAPS; i++) {
        float reach = 1.5 + (float(i) + turn) / float(TAPS) * radius / metresPerPixel;
        ivec2 tap = pixel + ivec2(round(spoke * reach));
        vec3 to = surface(tap) - here;
        float squared = dot(to, to);
        bool inside = all(greaterThanEqual(tap, ivec2(0))) && all(lessThan(tap, ivec2(frame.width, frame.height)));
        float rise = max(dot(to, n) * inversesqrt(squared) - 0.14, 0.0);
        hidden += inside ? rise * max(1.0 - squared / (radius * radius * 2.5), 0.0) : 0.0;
        spoke = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * spoke;
    }
    float haze = max(here.z - frame.hazeStart, 0.0) * frame.hazeRate;
    float open = 1.0 - min(hidden / float(TAPS), 1.0) / (1.0 + 4.0 * haze * haze);
    if (all(lessThan(own, ivec2(grid.size)))) {
        openness[own.y * int(grid.size.x) + own.x] = packHalf2x16(vec2(open, log2(here.z)));
    }
}
