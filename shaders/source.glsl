// One place that an effect comes from. Sources.java writes it.
layout(location = 0) in vec4 sourcePlace;  // x, y, z, scale
layout(location = 1) in vec4 sourceMotion; // Its velocity, and how fast that falls.
layout(location = 2) in vec4 sourceClock;  // Seconds since it began; 1 if it is set off once; its seed; its opacity.

// From -1 to 1, for each of a quad's six vertices.
vec2 quadCorner() {
    int corner = (0x312210 >> (gl_VertexIndex % 6 * 4)) & 3;
    return vec2(corner & 1, corner >> 1) * 2.0 - 1.0;
}
