#version 450
#include "frame.glsl"
#include "light.glsl"
#include "material.glsl"
#include "maps.glsl"
#include "surface.glsl"

layout(location = 3) in vec3 position;
layout(location = 4) in vec3 normal;
layout(location = 5) in vec3 place;
layout(location = 6) in vec4 tangent;

layout(location = 0) out vec4 result;

#include "custom.glsl"

void main() {
    vec4 base = baseColour();
    float metallic = material.metallic;
    float roughness = material.roughness;
    if (HAS(1)) {
        vec4 texel = texture(metallicRoughnessMap, UV(1));
        roughness *= texel.g;
        metallic *= texel.b;
    }
    vec3 n = normal;
    if (HAS(2)) {
        vec3 bump = unpackNormal(texture(normalMap, UV(2)).xy);
        n = (tangent.xyz * bump.x + cross(n, tangent.xyz) * (tangent.w * bump.y)) * material.normalScale + n * bump.z;
    }
    n = normalize(gl_FrontFacing ? n : -n);
    float occlusion = 1.0;
    if (HAS(3)) {
        occlusion = mix(1.0, texture(occlusionMap, UV(3)).r, material.occlusionStrength);
    }
    vec3 emissive = material.emissive;
    if (HAS(4)) {
        emissive *= texture(emissiveMap, UV(4)).rgb;
    }
    Surface s = Surface(base.rgb, base.a, metallic, roughness, occlusion, emissive * material.tone, n, position,
        normalize(frame.eye - position), uvs.xy, owner.rgb, frame.seconds);
    shadeSurface(s);
    shownLod = patchGainAndLod.y;
    vec3 lit = shade(s.colour, s.metallic, s.roughness, s.occlusion, position, s.normal, place) + s.emissive;
    float alpha = ALPHA == 2 ? s.alpha : 1.0;
    result = vec4(hazed(mix(lit, s.colour, material.unlit), position) * alpha, alpha);
    if (ALPHA != 2 && material.deck > 0.5) {
        result.a = FLOOR;
    }
    if (ALPHA == 1 && s.alpha < material.alphaCutoff) {
        discard;
    }
}
