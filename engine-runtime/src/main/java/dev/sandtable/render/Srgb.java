package dev.sandtable.render;

import org.joml.Vector3f;

/** Conversions of colours written as 0xRRGGBB. */
final class Srgb {
    private static final float[] LINEAR = new float[256];

    static {
        for (int i = 0; i < LINEAR.length; i++) {
            double value = i / 255.0;
            LINEAR[i] = (float) (value <= 0.04045 ? value / 12.92 : StrictMath.pow((value + 0.055) / 1.055, 2.4));
        }
    }

    private Srgb() {}

    static Vector3f linear(int rgb) {
        return new Vector3f(decode(rgb >> 16), decode(rgb >> 8), decode(rgb));
    }

    /** The int whose little-endian bytes are red, green, blue and alpha. */
    static int bytes(int rgb, int alpha) {
        return Integer.reverseBytes(rgb << 8 | alpha);
    }

    /** Of the low eight bits. */
    static float decode(int channel) {
        return LINEAR[channel & 255];
    }
}
