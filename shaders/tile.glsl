// One chunk of terrain, and up to four of the ground types on it.
layout(push_constant) uniform Tile {
    vec3 origin;
    float mapSize;
    vec4 layers[4]; // The tint, then repeats a metre, which is negative if they are not shuffled.
    vec4 roughness;
    vec4 toWeights; // The scale and offset from metres within the chunk to the weight map.
} tile;
