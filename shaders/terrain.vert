#version 450
#include "frame.glsl"
#include "shadow.glsl"
#include "tile.glsl"

layout(location = 0) in float vertexHeight;
layout(location = 1) in vec2 vertexNormal; // x and z
layout(location = 2) in vec4 vertexSpot;   // Half metres from the chunk's corner along x and z, then the light.

layout(location = 0) out vec3 position;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec3 place;
layout(location = 3) out float openness;

// A chunk with more than four ground types is drawn again on the same depths.
invariant gl_Position;

void main() {
    vec2 xz = min(tile.origin.xz + round(vertexSpot.xy * 255.0) * 0.5, tile.mapSize);
    position = vec3(xz.x, tile.origin.y + vertexHeight, xz.y);
    normal = vec3(vertexNormal.x, sqrt(max(1.0 - dot(vertexNormal, vertexNormal), 0.0)), vertexNormal.y);
    place = shadowPlace(position, normal);
    openness = vertexSpot.z;
    gl_Position = frame.viewProjection * vec4(position, 1.0);
}
