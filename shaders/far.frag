#version 450
// Distant ground with its cliffs and water, from the textures of FarBake.java.
#include "frame.glsl"
#include "light.glsl"
#include "tile.glsl"
#include "water.glsl"

layout(binding = 2) uniform sampler2D colourMap;
layout(binding = 4) uniform sampler2D reliefMap;

layout(location = 0) in vec3 position;
layout(location = 2) in vec3 place;
layout(location = 3) in vec2 wear; // The share of the light, and above 0 on the skirt.
layout(location = 5) flat in float level;

layout(location = 0) out vec4 result;

const float DEEPEST = 16.0;

void main() {
    vec2 uv = (position.xz - tile.origin.xz) * tile.toWeights.xy;
    vec3 albedo = texture(colourMap, uv).rgb;
    vec4 relief = texture(reliefMap, uv);
    vec2 tilt = (relief.xy * 255.0 - 128.0) / 127.0;
    vec3 n = normalize(vec3(tilt.x, sqrt(max(1.0 - dot(tilt, tilt), 0.0)), tilt.y));
    vec3 lit = shade(albedo * albedo * wear.x, 0.0, 0.9, 1.0, position, n, place);

    // A chunk's own water lies in front of the skirt beside it.
    float wet = level < 1.5 && wear.y > 0.001 ? 0.0 : relief.a;
    if (wet > 0.2) {
        float depth = relief.b * relief.b * DEEPEST;
        vec3 v = normalize(frame.eye - position);
        vec3 sun = frame.sunLight * sunshine(place, false);
        vec3 light = frame.skyLight + sun * frame.toSun.y;
        vec4 water = waterColour(depth, vec3(0.0, 1.0, 0.0), v, light, sun, skyColour(v * vec3(-1.0, 1.0, -1.0)));
        water = mix(water, vec4(FOAM * light, 1.0), (1.0 - smoothstep(0.45, 0.8, wet)) * 0.4 / level);
        lit = mix(lit, lit * throughWater(depth) * (1.0 - water.a) + water.rgb, smoothstep(0.2, 0.5, wet));
    }

    shownLod = level;
    result = vec4(hazed(lit, position), FLOOR);
}
