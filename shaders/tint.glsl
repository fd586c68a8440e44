// The box round one chunk, and all that is walked on in it. Tints.java writes it.
layout(push_constant) uniform Box {
    vec4 least; // w turns depth into metres, with most.w.
    vec4 most;
} box;
