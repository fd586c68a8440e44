#version 450
// An impostor's two pictures: the colour without the owner's, and then the normal with the owner's share.
#include "material.glsl"
#include "maps.glsl"

layout(location = 4) in vec3 normal;

layout(location = 0) out vec4 result;

void main() {
    float share;
    vec4 base = ownColour(share);
    vec3 n = normalize(gl_FrontFacing ? normal : -normal);
    result = mix(vec4(base.rgb, 1.0), vec4(n * 0.5 + 0.5, share), material.layer);
    if (ALPHA != 0 && base.a < material.alphaCutoff) {
        discard;
    }
}
