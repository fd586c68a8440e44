// What a .surface file is given, and may change. Colours are linear.

// In the model's own space, in metres, after its clip has posed it.
struct Vertex {
    vec3 position;
    vec3 normal;
    vec2 uv;
    vec3 origin; // Where the entity stands in the world.
    float time;  // Seconds.
};

// In the world, after the material's textures and the player's colour.
struct Surface {
    vec3 colour;
    float alpha;
    float metallic;
    float roughness;
    float occlusion;
    vec3 emissive;
    vec3 normal;
    vec3 position;
    vec3 toEye;
    vec2 uv;
    vec3 playerColour;
    float time;
};
