package dev.sandtable.render;

import org.joml.Vector3f;

/** Conversions of colours written as 0xRRGGBB. */
final class Srgb {
    private Srgb() {}

    static Vector3f linear(int rgb) {
        return new Vector3f(decode(rgb >> 16), decode(rgb >> 8), decode(rgb));
    }

    /** The int whose little-endian bytes are red, green, blue and alpha. */
    static int bytes(int rgb, int alpha) {
        return Integer.reverseBytes(rgb << 8 | alpha);
    }

    private static float decode(int channel) {
        double value = (channel & 255) / 255.0;
        return (float) (value <= 0.04045 ? value / 12.92 : StrictMath.pow((value + 0.055) / 1.055, 2.4));
    }
}
