#version 450
// Blurs occlusion over four pixels in one direction, but not across a step in depth.

layout(constant_id = 0) const bool DOWN = false;

layout(binding = 1) uniform sampler2D occlusion;

layout(location = 0) out vec4 result;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec2 here = texelFetch(occlusion, pixel, 0).rg;
    vec2 sum = vec2(here.r, 1.0);
    for (int i = 0; i < 4; i++) {
        int away = i < 2 ? i - 2 : i - 1;
        ivec2 tap = clamp(pixel + (DOWN ? ivec2(0, away) : ivec2(away, 0)), ivec2(0), textureSize(occlusion, 0) - 1);
        vec2 there = texelFetch(occlusion, tap, 0).rg;
        sum += vec2(there.r, 1.0) * (abs(away) == 2 ? 0.5 : 1.0) * clamp(2.0 - abs(there.g - here.g) * 60.0, 0.0, 1.0);
    }
    result = vec4(sum.x / sum.y, here.g, 0.0, 1.0);
}
