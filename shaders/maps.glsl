// A material's textures, and what model.vert hands on.
layout(constant_id = 3) const int MAPS = 0;  // A bit for each map that the material has.
layout(constant_id = 4) const int ALPHA = 0; // Opaque, masked or blended.

layout(binding = 3) uniform sampler2D baseColourMap;
layout(binding = 4) uniform sampler2D metallicRoughnessMap;
layout(binding = 5) uniform sampler2D normalMap;
layout(binding = 6) uniform sampler2D occlusionMap;
layout(binding = 7) uniform sampler2D emissiveMap;

layout(location = 0) in vec4 uvs;
layout(location = 1) in vec4 colour;
layout(location = 2) flat in vec4 owner;

#define HAS(map) ((MAPS & (1 << map)) != 0)
#define UV(map) mix(uvs.xy, uvs.zw, material.uvSet[map])

vec4 baseColour() {
    vec4 base = colour;
    if (HAS(0)) {
        base *= texture(baseColourMap, UV(0));
    }
    // The owner's colour replaces the hue and keeps the shading, so any art will do.
    base.rgb = mix(base.rgb * material.baseColour.rgb, owner.rgb * max(base.r, max(base.g, base.b)), owner.a);
    base.a *= material.baseColour.a;
    return base;
}
