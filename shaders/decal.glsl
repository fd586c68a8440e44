// One decal, as catalog.Decal describes it. EffectDraws.java writes it.
layout(push_constant) uniform Decal {
    vec3 colour;
    float opacity;
    vec2 halfSize;
    float lifetime;
    float shape; // In the order of Decal.Outline.
} decal;
