#version 450
#include "frame.glsl"
#include "light.glsl"

layout(constant_id = 2) const int SAMPLES = 1;

layout(binding = 3) uniform sampler2D pictures;

layout(location = 0) in vec2 uv;
layout(location = 1) flat in vec4 turn;
layout(location = 2) flat in vec4 owner;
layout(location = 3) in vec3 position;
layout(location = 4) in vec3 place;

layout(location = 0) out vec4 result;

void main() {
    vec4 colour = textureLod(pictures, uv, 0.0);
    int covered = int(colour.a * float(SAMPLES) + 0.55);
    if (covered == 0) {
        discard;
    }
    gl_SampleMask[0] = (1 << covered) - 1;
    vec4 shape = textureLod(pictures, uv + turn.zw, 0.0) / colour.a;
    vec3 n = shape.xyz * 2.0 - 1.0;
    n = normalize(vec3(n.x * turn.y + n.z * turn.x, n.y + 1e-3, n.z * turn.y - n.x * turn.x));
    vec3 albedo = colour.rgb / colour.a + owner.rgb * shape.a;
    shownLod = 6.0;
    result = vec4(hazed(shadeDistant(albedo, position, n, place), position), 1.0);
}
