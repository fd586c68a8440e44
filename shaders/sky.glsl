// The colour of the air far away in a direction. It matches the sky at the horizon.
vec3 hazeColour(vec3 direction) {
    float sunward = max(dot(direction, frame.toSun), 0.0);
    sunward *= sunward;
    return frame.horizon + frame.glow * (sunward * sunward);
}

// The clear sky, without the sun's disc.
vec3 skyColour(vec3 direction) {
    float low = 1.0 - max(direction.y, 0.0);
    low *= low;
    low *= low;
    float sunward = 0.03 / (1.03 - dot(direction, frame.toSun));
    vec3 high = frame.zenith + frame.glow * sunward;
    return mix(high, hazeColour(direction), low * low);
}
