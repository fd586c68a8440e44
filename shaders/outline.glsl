// Outlines.java writes it.
layout(push_constant) uniform Outline {
    vec4 area;   // Two corners in clip space.
    float width; // In pixels.
    float opacity;
} outline;
