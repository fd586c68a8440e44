// Lights are scaled so that a white surface that faces one returns its colour.
#include "sky.glsl"

// Options are specialisation constants because a software driver runs both sides of an ordinary branch.
layout(constant_id = 0) const bool DETAIL = true;
layout(constant_id = 31) const int SHADING = 0; // An ordinal of Display.Shading, or NIGHT_DRAFT.

const int WIREFRAME = 1;
const int NORMALS = 2;
const int LOD = 3;
const int OVERDRAW = 4;
const int CASCADES = 5;
const int NIGHT_DRAFT = -1;

const int LAMP_COLUMNS = 64;

layout(binding = 1) uniform sampler2DShadow shadowMap;
// For each cell of the picture, where its list starts times 256 plus its length; then the lists. LampGrid.java writes both.
layout(binding = 29) readonly buffer LampLists { uint lampLists[]; };
// Two for each: its place and 1 / radius², then its light.
layout(binding = 30) readonly buffer Lamps { vec4 lamps[]; };

// What the debug views show of this surface. shade() sets the normal.
float shownLod = 0.0;
vec3 shownNormal = vec3(0.0, 1.0, 0.0);

// Neighbouring cascades are dithered into each other over the last eighth of the nearer one.
int cascade() {
    float dither = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
    return int(dot(step(frame.cascadeStarts.yzw, vec3((1.0 + 0.125 * dither) / gl_FragCoord.w)), vec3(1.0)));
}

// A tent five texels wide, from nine filtered look-ups.
float softShadow(vec2 uv, float depth) {
    vec2 size = vec2(textureSize(shadowMap, 0));
    vec2 corner = floor(uv * size + 0.5);
    vec2 f = uv * size + 0.5 - corner;
    vec2 weights[3] = vec2[](4.0 - 3.0 * f, vec2(7.0), 1.0 + 3.0 * f);
    vec2 steps[3] = vec2[]((3.0 - 2.0 * f) / weights[0] - 2.0, (3.0 + f) / 7.0, f / weights[2] + 2.0);
    float sum = 0.0;
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            vec2 at = (corner - 0.5 + vec2(steps[x].x, steps[y].y)) / size;
            sum += weights[x].x * weights[y].y * textureLod(shadowMap, vec3(at, depth), 0.0);
        }
    }
    return sum / 144.0;
}

float sunshine(vec3 place, bool soft) {
    if (!DETAIL) {
        return textureLod(shadowMap, place, 0.0);
    }
    int index = cascade();
    vec4 scale = frame.cascadeScales[index];
    vec4 offset = frame.cascadeOffsets[index];
    place = place * scale.xyz + offset.xyz;
    vec2 uv = (place.xy + vec2(index & 1, index >> 1)) * vec2(scale.w, offset.w);
    float lit = soft ? softShadow(uv, place.z) : textureLod(shadowMap, vec3(uv, place.z), 0.0);
    vec4 drawn = frame.cascadePatches[index];
    vec3 beyond = abs(place - vec3(drawn.xy, 0.5)) - vec3(drawn.zw, 0.499);
    float outside = step(0.0, max(max(beyond.x, beyond.y), beyond.z));
    return max(max(lit, outside), smoothstep(0.8, 1.0, 1.0 / (gl_FragCoord.w * frame.shadowEnd)));
}

vec3 hemisphere(float up) {
    return mix(frame.groundLight, frame.skyLight, up * 0.5 + 0.5);
}

// A normal map holds x and y alone.
vec3 unpackNormal(vec2 texel) {
    vec2 xy = texel * 2.0 - 1.0;
    return vec3(xy, sqrt(max(1.0 - dot(xy, xy), 0.0)));
}

// GGX's distribution times Smith's height-correlated visibility, times pi; then Schlick's weight.
vec2 gloss(vec3 n, vec3 v, vec3 l, float a) {
    vec3 h = (v + l) * inversesqrt(max(dot(v + l, v + l), 1e-8));
    float nl = max(dot(n, l), 0.0);
    float nv = max(dot(n, v), 0.001);
    float nh = clamp(dot(n, h), 0.0, 1.0);
    float a2 = a * a;
    float lobe = nh * nh * (a2 - 1.0) + 1.0;
    float smith = nl * sqrt(nv * nv * (1.0 - a2) + a2) + nv * sqrt(nl * nl * (1.0 - a2) + a2);
    float grazing = 1.0 - clamp(dot(v, h), 0.0, 1.0);
    return vec2(0.5 * a2 / (lobe * lobe * smith), grazing * grazing * grazing * grazing * grazing);
}

// What the lamps give a matt surface, and what a glossy one mirrors of them before Fresnel.
void gatherLamps(vec3 position, vec3 n, vec3 v, float a, out vec3 matt, out vec3 glossy) {
    matt = vec3(0.0);
    glossy = vec3(0.0);
    if (!DETAIL && SHADING != NIGHT_DRAFT) {
        return;
    }
    ivec2 cell = ivec2(gl_FragCoord.xy * frame.toLampCell);
    uint list = lampLists[cell.y * LAMP_COLUMNS + cell.x];
    for (uint i = list >> 8, end = i + (list & 255u); i < end; i++) {
        uint lamp = lampLists[i] * 2u;
        vec4 place = lamps[lamp];
        vec3 l = place.xyz - position;
        float squared = max(dot(l, l), 1e-6);
        l *= inversesqrt(squared);
        float window = max(1.0 - squared * squared * place.w * place.w, 0.0);
        // The inverse square of a lamp with some width, which is 1 at a metre and finite at its middle.
        vec3 light = lamps[lamp + 1u].rgb * (window * window * 2.0 / (1.0 + squared) * max(dot(n, l), 0.0));
        matt += light;
        if (DETAIL) {
            glossy += light * gloss(n, v, l, a).x;
        }
    }
}

vec3 lamplight(vec3 position, vec3 n) {
    vec3 matt;
    vec3 glossy;
    gatherLamps(position, n, n, 1.0, matt, glossy);
    return matt;
}

// Lambert, with GGX, Smith and Schlick.
vec3 shade(vec3 albedo, float metallic, float roughness, float occlusion, vec3 position, vec3 n, vec3 place) {
    shownNormal = n;
    float facing = dot(n, frame.toSun);
    vec3 sun = facing > 0.0 ? frame.sunLight * (facing * sunshine(place, true)) : vec3(0.0);
    vec3 ambient = hemisphere(n.y);
    vec3 v = normalize(frame.eye - position);
    float a = max(roughness * roughness, 0.02);
    vec3 matt;
    vec3 glossy;
    gatherLamps(position, n, v, max(a, 0.08), matt, glossy);
    if (!DETAIL) {
        return albedo * ((sun + matt) * (1.0 - 0.6 * metallic) + ambient * occlusion);
    }
    // The sky is brighter on the sun's side, which keeps some shape in what is shadowed.
    ambient += frame.glow * (0.35 * frame.skyLight.g * facing);
    ambient = max(ambient, 0.0);

    vec3 f0 = mix(vec3(0.04), albedo, metallic);
    vec2 highlight = gloss(n, v, frame.toSun, a);
    vec3 r = reflect(-v, n);
    vec3 sky = mix(frame.groundLight, skyColour(r), smoothstep(-0.15 - a, 0.05 + a, r.y));
    // Karis's fit of how much of its surroundings a surface mirrors.
    vec4 fit = roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    float edge = min(fit.x * fit.x, exp2(-9.28 * max(dot(n, v), 0.0))) * fit.x + fit.y;
    vec3 mirrored = mix(sky, hemisphere(r.y), a) * max(f0 * (fit.z - 1.04 * edge) + fit.w + 1.04 * edge, 0.0);
    // Four samples cannot smooth the edge of what is far brighter than white, so highlights are held down.
    vec3 shine = min(mix(f0, vec3(1.0), highlight.y) * highlight.x * sun + f0 * glossy, 4.0);
    return albedo * (1.0 - metallic) * (sun + matt + ambient * occlusion) + shine + mirrored * occlusion;
}

// What shade() gives a rough surface, for one that is too small to show highlights or the softness of a shadow.
vec3 shadeDistant(vec3 albedo, vec3 position, vec3 n, vec3 place) {
    shownNormal = n;
    vec3 light = frame.sunLight * (max(dot(n, frame.toSun), 0.0) * sunshine(place, false)) + hemisphere(n.y);
    return albedo * (light + lamplight(position, n)) + (DETAIL ? light * 0.015 : vec3(0.0));
}

vec3 debugColour(vec3 lit) {
    const vec3 STEPS[7] = vec3[](
        vec3(0.1, 0.6, 0.1), vec3(0.08, 0.3, 0.9), vec3(0.9, 0.75, 0.05), vec3(0.9, 0.25, 0.03),
        vec3(0.8, 0.03, 0.05), vec3(0.45, 0.08, 0.8), vec3(0.85));
    float relief = 0.65 + 0.35 * dot(shownNormal, frame.toSun);
    switch (SHADING) {
        case WIREFRAME: return vec3(0.55, 0.7, 0.8) * relief * relief;
        case NORMALS: return shownNormal * 0.5 + 0.5;
        case LOD: return STEPS[clamp(int(shownLod + 0.5), 0, 6)] * relief;
        case OVERDRAW: return vec3(1.0);
        default: return STEPS[DETAIL ? cascade() : 0] * min(0.1 + 3.0 * lit.g, 1.0);
    }
}

// Dims the scenery round the playable area, and fades the distance.
vec3 hazed(vec3 colour, vec3 position) {
    if (SHADING > 0) {
        return debugColour(colour);
    }
    vec2 beyond = max(frame.playable.xy - position.xz, position.xz - frame.playable.zw);
    float outside = clamp(max(beyond.x, beyond.y) * 4.0, 0.0, 1.0);
    colour = mix(colour, (colour + colour.g * 0.5) * 0.3, outside);
    float depth = max(1.0 / gl_FragCoord.w - frame.hazeStart, 0.0) * frame.hazeRate;
    vec3 air = DETAIL ? hazeColour(normalize(position - frame.eye)) : frame.horizon;
    return mix(colour, air, depth * depth / (1.0 + depth * depth));
}
