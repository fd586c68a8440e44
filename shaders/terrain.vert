#version 450
#include "frame.glsl"
#include "shadow.glsl"
#include "tile.glsl"

layout(location = 0) in float vertexHeight;
layout(location = 1) in vec2 vertexNormal; // x and z
layout(location = 2) in vec4 vertexSpot;   // Half metres from the chunk's corner along x and z; the light; 1 on a ramp or a hem.

layout(location = 0) out vec3 position;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec3 place;
layout(location = 3) out vec2 wear;
layout(location = 4) out vec3 drift;
layout(location = 5) flat out float level;

// A chunk with more than four ground types is drawn again on the same depths.
invariant gl_Position;

void main() {
    level = float(gl_InstanceIndex);
    // At the rim of the map a skirt leans in, behind the cut face.
    float inset = level * vertexSpot.w;
    vec2 xz = tile.origin.xz + round(vertexSpot.xy * 255.0) * (0.5 * float(1 << gl_InstanceIndex));
    xz = clamp(xz, inset, tile.mapSize - inset);
    position = vec3(xz.x, tile.origin.y + vertexHeight, xz.y);
    normal = vec3(vertexNormal.x, sqrt(max(1.0 - dot(vertexNormal, vertexNormal), 0.0)), vertexNormal.y);
    place = shadowPlace(position, normal);
    // Higher ground is a little lighter, so that a plateau reads as one from straight above.
    wear = vec2(vertexSpot.z * (1.0 + 0.25 * position.y / (abs(position.y) + 5.0)), vertexSpot.w);
    // Slow waves bend the noise and shift its tone, or it would repeat too. GroundNoise.java has the same.
    vec2 wave = sin(xz.yx * vec2(0.0113, 0.0097)) + 0.5 * sin(xz.yx * vec2(0.0271, 0.0233));
    drift = vec3(xz + 19.0 * wave, 0.1 * wave.x * wave.y);
    gl_Position = frame.viewProjection * vec4(position, 1.0);
}
