// One placed model in a storage buffer: the same bytes that instance.glsl reads as attributes.
struct Instance {
    vec4 place;
    vec2 facing;
    float row;
    float slopeX;
    float slopeZ;
    uint owner;
    float fadingRow;
    float fading;
    float aim;
    float built;
    float lod;
    uint tilt;
};

// The corners of a square's two triangles, from (0, 0) to (1, 1).
vec2 squareCorner(int vertex) {
    int corner = (0x312210 >> (vertex % 6 * 4)) & 3;
    return vec2(corner & 1, corner >> 1);
}
