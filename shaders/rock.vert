#version 450
#include "frame.glsl"
#include "colour.glsl"
#include "shadow.glsl"

layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec4 vertexNormal;
layout(location = 2) in vec4 vertexColour; // sRGB, and half the factor that it is lightened by.

layout(location = 0) out vec3 position;
layout(location = 1) flat out vec3 normal;
layout(location = 2) out vec3 place;
layout(location = 3) out vec3 colour;

void main() {
    position = vertexPosition;
    normal = normalize(vertexNormal.xyz);
    place = shadowPlace(position, normal);
    // Darker rock is cooler too.
    float light = vertexColour.a * 2.0;
    colour = fromSrgb(vertexColour.rgb) * (light + (1.0 - light) * vec3(0.0, 0.03, 0.13));
    gl_Position = frame.viewProjection * vec4(position, 1.0);
}
