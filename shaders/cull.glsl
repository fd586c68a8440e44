// What the three steps of culling share; Culler.java describes them.
#include "crowd.glsl"

layout(local_size_x = 64) in;

const uint LEVELS = 6u;
const uint IMPOSTOR = LEVELS;
const uint HIDDEN = 15u;

struct Group {
    float middle; // The height of the centre of its bounding sphere.
    float radius;
    float finest; // The error of the first simplified level, in metres.
    float impostorPixel; // It is an impostor where a pixel is wider than this, in metres.
    float shadowPixel;   // The same for its shadow.
    uint firstRun;
    uint runs;
    uint firstOut;
    uint pieces;
    uint firstCommand; // In words.
    uint firstRange;
};

// For each level and the impostor, four to a vector.
struct Tally {
    uvec4 low;
    uvec4 high;
};

layout(push_constant) uniform Sight {
    vec4 planes[6];
    vec3 eye;
    float pixelAtOneMetre;
    float texel;       // Nothing finer than this many metres shows.
    float leastPixels; // Nothing with a smaller radius is drawn.
    float runs;
} sight;

layout(binding = 21) readonly buffer Sources { Instance sources[]; };
// The first source; and the group, above eight bits of count.
layout(binding = 22) readonly buffer Runs { uvec2 runs[]; };
layout(binding = 23) readonly buffer Groups { Group groups[]; };
// For each run: four bits of choice for each instance, then eight bits of count for each choice.
layout(binding = 24) buffer Choices { uvec4 choices[]; };
// For each run, where its first instance of each choice goes.
layout(binding = 25) buffer Starts { Tally starts[]; };
