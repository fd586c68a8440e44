// A material's textures, and what model.vert hands on.
layout(constant_id = 3) const int MAPS = 0;  // A bit for each map that the material has.
layout(constant_id = 4) const int ALPHA = 0; // Opaque, masked or blended.
layout(constant_id = 6) const bool PLAIN = false; // Its vertices are all white, and its maps use only the first UVs.

layout(binding = 3) uniform sampler2D baseColourMap;
layout(binding = 4) uniform sampler2D metallicRoughnessMap;
layout(binding = 5) uniform sampler2D normalMap;
layout(binding = 6) uniform sampler2D occlusionMap;
layout(binding = 7) uniform sampler2D emissiveMap;
layout(binding = 9) uniform sampler2D teamMask;

layout(location = 0) in vec4 uvs;
layout(location = 1) in vec4 colour;
layout(location = 2) flat in vec4 owner; // Alpha is 1 if it has one.
// What makes the brightest of this triangle's team-coloured patch white, or 0 outside any; and the level of detail.
layout(location = 7) flat in vec2 patchGainAndLod;

#define HAS(map) ((MAPS & (1 << map)) != 0)
#define UV(map) (PLAIN ? uvs.xy : mix(uvs.xy, uvs.zw, material.uvSet[map]))

// The owner's colour replaces the hue and keeps the shading, so any art will do. It adds `share` of itself to this.
vec4 ownColour(out float share) {
    vec4 base = PLAIN ? vec4(1.0) : colour;
    if (HAS(0)) {
        base *= texture(baseColourMap, UV(0));
    }
    float gain = patchGainAndLod.x;
    float team = min(gain, 1.0);
    if (HAS(5)) {
        gain = mix(material.maskGain, gain, team);
        team = max(team, texture(teamMask, UV(5)).r);
    }
    team *= owner.a;
    share = team * min(gain * max(base.r, max(base.g, base.b)), 1.25) * material.tone;
    return base * material.baseColour * vec4(vec3((1.0 - team) * material.tone), 1.0);
}

vec4 baseColour() {
    float share;
    vec4 base = ownColour(share);
    return vec4(base.rgb + owner.rgb * share, base.a);
}
