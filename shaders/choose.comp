#version 450
// Chooses, for each instance of a run, a level of detail, an impostor or nothing.
#include "cull.glsl"

void main() {
    uint run = gl_GlobalInvocationID.x;
    if (run >= uint(sight.runs)) {
        return;
    }
    uvec2 span = runs[run];
    Group group = groups[span.y >> 8];
    uvec4 chosen = uvec4(0u);
    for (uint i = 0u; i < (span.y & 255u); i++) {
        vec4 place = sources[span.x + i].place;
        vec4 centre = vec4(place.x, place.y + group.middle * place.w, place.z, 1.0);
        float inside = dot(sight.planes[0], centre);
        for (int side = 1; side < 6; side++) {
            inside = min(inside, dot(sight.planes[side], centre));
        }
        float pixel = distance(sight.eye, centre.xyz) * sight.pixelAtOneMetre / place.w;
        float coarsest = max(pixel, sight.texel / place.w);
        uint choice = uint(clamp(ceil(log2(max(coarsest / group.finest, 0.5))), 0.0, float(LEVELS - 1u)));
        // Each changes at a distance of its own, so that no line sweeps over a forest.
        float stagger = 1.0 + 0.25 * fract(float((span.x + i) & 1023u) * 0.618034);
        // An impostor's pictures are upright, and a tilt swings the sphere's centre about the origin.
        bool upright = sources[span.x + i].tilt == 0u;
        inside += upright ? 0.0 : 2.0 * abs(group.middle) * place.w;
        choice = upright && pixel > (sight.texel > 0.0 ? group.shadowPixel : group.impostorPixel) * stagger ? IMPOSTOR : choice;
        bool shown = inside > -group.radius * place.w && group.radius > pixel * sight.leastPixels;
        uint nibble = (shown ? choice : HIDDEN) << (i % 8u * 4u);
        uint one = shown ? 1u << (choice % 4u * 8u) : 0u;
        chosen += uvec4(i < 8u ? uvec2(nibble, 0u) : uvec2(0u, nibble), choice < 4u ? uvec2(one, 0u) : uvec2(0u, one));
    }
    choices[run] = chosen;
}
