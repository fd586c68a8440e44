#version 450
// The inside faces of a box round the decal, which cover each pixel that may show it once, wherever the eye is.
#include "frame.glsl"
#include "source.glsl"
#include "decal.glsl"

layout(location = 0) flat out vec4 centre; // From the eye; then how far it reaches up and down.
layout(location = 1) flat out vec4 axes;   // From metres along x and z to -1 to 1 across it, and along it.
layout(location = 2) flat out vec2 facts;  // Its opacity and its seed.

void main() {
    int face = gl_VertexIndex / 6;
    vec2 corner = quadCorner();
    vec3 p = (face & 1) == 0 ? vec3(-1.0, corner) : vec3(1.0, corner.yx);
    p = face < 2 ? p : face < 4 ? p.zxy : p.yzx;

    vec2 halfSize = decal.halfSize * sourcePlace.w;
    // A decal does not move, so its source's velocity gives its facing instead.
    vec2 front = sourceMotion.xz;
    vec2 left = vec2(front.y, -front.x);
    centre = vec4(sourcePlace.xyz - frame.eye, 0.5 + 0.5 * max(halfSize.x, halfSize.y));
    axes = vec4(left / halfSize.x, front / halfSize.y);
    float age = sourceClock.x;
    float fade = sourceClock.y > 0.5 ? min(age * 10.0, 1.0) * smoothstep(0.0, 0.5, 1.0 - age / decal.lifetime) : 1.0;
    facts = vec2(decal.opacity * sourceClock.w * fade, fract(sourceClock.z * 0.0137));

    vec2 across = left * (p.x * halfSize.x) + front * (p.z * halfSize.y);
    gl_Position = frame.viewProjection * vec4(sourcePlace.xyz + vec3(across.x, p.y * centre.w, across.y), 1.0);
    gl_Position.z = gl_Position.w * 0.5;
}
