// What every shader knows of the frame. View.java writes it. Colours are linear.
layout(binding = 0) uniform Frame {
    mat4 viewProjection;
    mat4 toShadow;          // From the world to the first cascade's u, v and depth.
    vec3 eye;
    float exposure;
    vec3 toSun;
    float shadowEnd;        // The depth beyond which nothing is shadowed.
    vec3 sunLight;
    float bloom;
    vec3 skyLight;
    float hazeStart;        // Metres from the eye.
    vec3 groundLight;
    float hazeRate;
    vec3 horizon;
    float grid;             // 1 while the grid shows.
    vec3 rayRight;          // These three span the picture, one metre from the eye.
    float width;
    vec3 rayUp;
    float height;
    vec3 rayAhead;
    float point;            // Pixels in the unit that overlays are measured in.
    vec3 zenith;
    float seconds;          // Includes the part of a tick that has passed.
    vec4 playable;          // The west, north, east and south edges.
    vec3 glow;              // What the sun adds to the sky round it.
    vec2 depthToMetres;     // Metres from the eye are y / (x + what the depth buffer holds).
    vec2 toLampCell;        // From pixels; 0 when no lamp is in view.
    vec4 cascadeStarts;     // The depth at which each takes over.
    vec4 cascadeLifts;      // How much farther from a surface each looks its shadow up than the one before, in metres.
    vec4 cascadeScales[4];  // From the first cascade to each. With w, from a cascade's u and v to the atlas's.
    vec4 cascadeOffsets[4];
    vec4 cascadePatches[4]; // The middle and the half sides, in u and v, of the part of each that may be read.
} frame;

// The alpha of the light where it comes from ground or a bridge's deck. Everything else gives 1, and water lets a
// little of it through, so tint.frag can tell what is walked on from what stands there.
const float FLOOR = 32.0;
