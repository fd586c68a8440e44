// One emitter, as catalog.Particles describes it. EffectDraws.java writes it.
layout(push_constant) uniform Emitter {
    vec3 colour;
    float size;
    vec3 endColour;
    float endSize;
    float rate, burst, lifetime, delay, duration, variety;
    float radius, height;
    float speed, spread, gravity, drag, wind, wander, spin;
    float opacity, fadeIn, fadeOut, stretch;
    float choices; // Four bits each: the volume, the outline, the blending, and the columns and rows less one.
    float salt;
    float streamed; // How many of the particles are the stream's. The rest are the burst's.
} emitter;

int choice(int index) {
    return (int(emitter.choices) >> (4 * index)) & 15;
}
