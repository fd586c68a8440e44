#version 450
// A distant model as one of its baked pictures. Impostor.java lays out the sheet.
#include "frame.glsl"
#include "colour.glsl"
#include "shadow.glsl"
#include "crowd.glsl"

layout(constant_id = 1) const bool FOR_SUN = false;

const float YAWS = 8.0;
const float PITCHES = 4.0;
const float PI = 3.14159265;

layout(push_constant) uniform Sheet {
    vec4 spans[4]; // The first row of a clip, its rows, its first frame, and its frames plus 16 for each variant.
    float middle;
    float radius;
    float side;   // Of one picture, in texels.
    float frames;
    float loopRows;
    float loopAhead;
    float pixelAtOneMetre;
    float texel;  // Of the shadow map, in metres.
    float room;   // How much more the pictures of the death clip take in.
} sheet;

layout(binding = 21) readonly buffer Shown { Instance shown[]; };
// The part of each picture that is not empty.
layout(binding = 22) readonly buffer Trims { vec4 trims[]; };

layout(location = 0) out vec2 uv;
layout(location = 1) flat out vec4 turn; // The sine and cosine of the picture's yaw; from its colour to its normals in u.
layout(location = 2) flat out vec4 owner;
layout(location = 3) out vec3 position;
layout(location = 4) out vec3 place;

void main() {
    Instance one = shown[gl_VertexIndex / 6];
    float radius = sheet.radius * one.place.w;
    vec3 centre = one.place.xyz + vec3(0.0, sheet.middle * one.place.w, 0.0);
    float metres = distance(frame.eye, centre);
    vec3 toViewer = FOR_SUN ? frame.toSun : (frame.eye - centre) / metres;

    float row = sheet.loopRows > 0.0 ? mod(one.row + sheet.loopAhead, sheet.loopRows) : one.row;
    float moment = 0.0;
    for (int i = 0; i < 4; i++) {
        vec4 span = sheet.spans[i];
        if (row >= span.x && row < span.x + span.y * floor(span.w / 16.0)) {
            moment = span.z + floor(fract((row - span.x) / span.y + 1e-4) * mod(span.w, 16.0));
            radius *= i == 3 ? sheet.room : 1.0;
        }
    }
    float facing = atan(one.facing.x, one.facing.y);
    float column = round((facing - atan(toViewer.x, toViewer.z + 1e-6)) * YAWS / (2.0 * PI));
    float tier = clamp(floor(asin(clamp(toViewer.y, 0.0, 1.0)) * PITCHES / (PI / 2.0)), 0.0, PITCHES - 1.0);
    vec2 cell = vec2(mod(column, YAWS), tier * sheet.frames + moment);

    // The square faces the way that its picture was taken from, so that the model keeps its true heading.
    float yaw = facing - column * 2.0 * PI / YAWS;
    float pitch = (tier + 0.5) * (PI / 2.0) / PITCHES;
    vec3 ahead = vec3(sin(yaw), 0.0, cos(yaw));
    vec3 right = vec3(ahead.z, 0.0, -ahead.x);
    vec3 up = vec3(0.0, cos(pitch), 0.0) - ahead * sin(pitch);

    float pixel = FOR_SUN ? sheet.texel : metres * sheet.pixelAtOneMetre;
    float shrink = exp2(clamp(floor(log2(pixel * sheet.side / (2.0 * radius)) - 0.1), 0.0, 3.0));
    vec4 trim = trims[int(cell.y * YAWS + cell.x)];
    float texel = shrink / sheet.side;
    vec2 within = clamp(mix(trim.xy - texel * 0.5, trim.zw + texel * 0.5, squareCorner(gl_VertexIndex)), texel * 0.5, 1.0 - texel * 0.5);
    position = centre + (right * (within.x * 2.0 - 1.0) + up * (1.0 - within.y * 2.0)) * radius;
    vec2 origin = shrink > 1.0 ? vec2(2.0 / 3.0, 1.0 - 2.0 / shrink) : vec2(0.0);
    uv = origin + (cell + within) / vec2(YAWS * 3.0, PITCHES * sheet.frames) / shrink;
    turn = vec4(ahead.xz, 1.0 / (3.0 * shrink), 0.0);

    // It slides towards the eye until the ground cannot cut it, and takes its shadow from beyond its own.
    vec3 nearer = FOR_SUN ? vec3(0.0) : (frame.eye - position) * (radius * 0.6 * cos(pitch) / metres);
    gl_Position = frame.viewProjection * vec4(position + nearer, 1.0);
    vec4 colour = unpackUnorm4x8(one.owner);
    owner = vec4(fromSrgb(colour.rgb), 1.0);
    place = FOR_SUN ? vec3(0.0) : shadowPlace(position + frame.toSun * (radius * 0.45 - dot(position - centre, frame.toSun)), frame.toSun);
}
