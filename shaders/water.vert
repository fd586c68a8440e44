#version 450
#include "frame.glsl"
#include "shadow.glsl"

layout(location = 0) in vec4 vertexPlace; // w is the depth, which is negative under the bank.
layout(location = 1) in vec4 vertexShape; // The root of the fall along x and z; half the metres to the shore; 1 on the cut face.

layout(location = 0) out vec4 position;
layout(location = 1) out vec4 shape;
layout(location = 2) out vec3 place;

void main() {
    position = vertexPlace;
    shape = vertexShape;
    place = shadowPlace(position.xyz, vec3(0.0, 1.0, 0.0));
    gl_Position = frame.viewProjection * vec4(position.xyz, 1.0);
}
