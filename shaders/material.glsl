// One draw's material. ModelDraws.java writes it.
layout(push_constant) uniform Material {
    vec4 baseColour;
    vec3 emissive;
    float metallic;
    float roughness;
    float normalScale;
    float occlusionStrength;
    float alphaCutoff;
    float tone;      // Below 1 for what is scorched.
    float unlit;
    float loopRows;  // If not 0, poses loop through this many rows, and are loopAhead rows further on.
    float loopAhead;
    float uvSet[6];  // For each map, in the order of the bindings.
    float deck;      // 1 for a bridge.
    float sway;      // The metres that wind moves a point a metre up. It grows with the square of the height.
    float rise;      // How far under the ground it starts when it is built.
    float maskGain;  // Makes the brightest texel under the team mask white.
    float layer;     // Which picture bake.frag draws.
} material;
