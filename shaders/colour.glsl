// A cubic fit of the sRGB curve.
vec3 fromSrgb(vec3 c) {
    return c * (0.0125 + c * (0.6822 + c * 0.3053));
}

vec3 toSrgb(vec3 c) {
    return mix(c * 12.92, 1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, greaterThan(c, vec3(0.0031308)));
}

// Narkowicz's fit of the ACES curve.
vec3 aces(vec3 c) {
    return clamp(c * (2.51 * c + 0.03) / (c * (2.43 * c + 0.59) + 0.14), 0.0, 1.0);
}
