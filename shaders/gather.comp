#version 450
// Copies what was chosen of a run to the places that it was given.
#include "cull.glsl"

layout(binding = 28) writeonly buffer Shown { Instance shown[]; };

void main() {
    uint run = gl_GlobalInvocationID.x;
    if (run >= uint(sight.runs)) {
        return;
    }
    uvec4 chosen = choices[run];
    uvec2 span = runs[run];
    uint count = (chosen.z | chosen.w) == 0u ? 0u : span.y & 255u;
    Tally next = starts[run];
    for (uint i = 0u; i < count; i++) {
        uint choice = (i < 8u ? chosen.x : chosen.y) >> (i % 8u * 4u) & 15u;
        if (choice != HIDDEN) {
            uvec4 low = uvec4(equal(uvec4(choice), uvec4(0u, 1u, 2u, 3u)));
            uvec4 high = uvec4(equal(uvec4(choice), uvec4(4u, 5u, 6u, 7u)));
            uvec4 at = next.low * low + next.high * high;
            next = Tally(next.low + low, next.high + high);
            Instance instance = sources[span.x + i];
            instance.lod = float(choice);
            shown[at.x + at.y + at.z + at.w] = instance;
        }
    }
}
