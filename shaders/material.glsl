layout(push_constant) uniform Material {
    vec4 baseColour;
    vec3 emissive;
    float metallic;
    float roughness;
    float normalScale;
    float occlusionStrength;
    float alphaCutoff;
    float team;      // 1 if it takes its owner's colour.
    float unlit;
    float loopRows;  // If not 0, poses loop through this many rows, and are loopAhead rows further on.
    float loopAhead;
    float uvSet[5];  // For each map, in the order of the bindings.
    float deck;      // 1 for a bridge.
} material;
