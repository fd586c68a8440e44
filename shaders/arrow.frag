#version 450
#include "frame.glsl"
#include "effect.glsl"

layout(location = 0) in vec4 spot;

layout(location = 0) out vec4 result;

void main() {
    float head = spot.y > 0.3 ? (0.45 - spot.y) * 0.33 : 0.0;
    float feathers = min((-0.2 - spot.y) * 0.45, 0.06);
    float halfWidth = max(max(head, feathers), spot.y > 0.3 ? 0.0 : 0.018);
    float alpha = clamp((halfWidth - abs(spot.x)) / spot.z + 0.7, 0.0, 1.0) * clearness(spot.w)
        * step(spot.w, metresAhead(gl_FragCoord.xy));
    vec3 albedo = head > 0.0 ? vec3(0.55, 0.58, 0.62) : feathers > 0.0 ? vec3(0.9, 0.87, 0.8) : vec3(0.16, 0.08, 0.03);
    result = vec4(albedo * (frame.sunLight * 0.7 + frame.skyLight), 1.0) * alpha;
}
