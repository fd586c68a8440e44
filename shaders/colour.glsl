// A cubic fit of the sRGB curve.
vec3 fromSrgb(vec3 c) {
    return c * (0.0125 + c * (0.6822 + c * 0.3053));
}

vec3 toSrgb(vec3 c) {
    return mix(c * 12.92, 1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, greaterThan(c, vec3(0.0031308)));
}

// Narkowicz's fit of the ACES curve, applied in ACES's own wide primaries, where it bends hues far less.
vec3 aces(vec3 c) {
    c *= mat3(0.59719, 0.35458, 0.04823, 0.076, 0.90834, 0.01566, 0.0284, 0.13383, 0.83777);
    c = c * (2.51 * c + 0.03) / (c * (2.43 * c + 0.59) + 0.14);
    c *= mat3(1.60475, -0.53108, -0.07367, -0.10208, 1.10813, -0.00605, -0.00327, -0.07276, 1.07602);
    return clamp(c, 0.0, 1.0);
}
