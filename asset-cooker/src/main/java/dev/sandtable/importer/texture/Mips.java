package dev.sandtable.importer.texture;

import dev.sandtable.asset.Usage;
import java.util.stream.IntStream;

/** Halves a picture with a box filter: colour in linear light and weighted by alpha, normals kept at unit length. */
final class Mips {
    private static final int STEPS = 65_535;
    private static final float[] TO_LINEAR = new float[256];
    private static final byte[] TO_SRGB = new byte[STEPS + 1];

    static {
        int step = 0;
        for (int value = 0; value < 256; value++) {
            TO_LINEAR[value] = (float) linear(value / 255.0);
            for (double end = linear((value + 0.5) / 255) * STEPS; step <= STEPS && step < end; step++) {
                TO_SRGB[step] = (byte) value;
            }
        }
    }

    private Mips() {}

    static Picture halve(Picture from, Usage usage) {
        int width = Math.max(1, from.width() / 2);
        int height = Math.max(1, from.height() / 2);
        var to = new Picture(width, height, new byte[width * height * 4]);
        IntStream.range(0, height).parallel().forEach(y -> {
            var mean = new float[4];
            for (int x = 0; x < width; x++) {
                average(from, to, x, y, usage == Usage.COLOUR, mean);
                store(mean, usage, to.rgba(), (y * width + x) * 4);
            }
        });
        return to;
    }

    // An odd side has three source pixels under each new one, in shares that slide along the row.
    private static void average(Picture from, Picture to, int x, int y, boolean colour, float[] mean) {
        byte[] source = from.rgba();
        float red = 0;
        float green = 0;
        float blue = 0;
        float alpha = 0;
        float total = 0;
        for (int j = 0, rows = taps(from.height()); j < rows; j++) {
            float rowShare = share(from.height(), to.height(), y, j);
            for (int i = 0, columns = taps(from.width()); i < columns; i++) {
                int at = ((2 * y + j) * from.width() + 2 * x + i) * 4;
                float weight = rowShare * share(from.width(), to.width(), x, i);
                int a = source[at + 3] & 255;
                alpha += weight * a;
                // The small floor keeps the colour of a wholly clear area, which filtering still shows at its edge.
                weight *= colour ? a + 0.01f : 1;
                red += weight * value(source[at], colour);
                green += weight * value(source[at + 1], colour);
                blue += weight * value(source[at + 2], colour);
                total += weight;
            }
        }
        mean[0] = red / total;
        mean[1] = green / total;
        mean[2] = blue / total;
        mean[3] = alpha;
    }

    private static int taps(int side) {
        return side == 1 ? 1 : 2 + side % 2;
    }

    private static float share(int side, int halved, int position, int tap) {
        if (side == 1 || side % 2 == 0) {
            return side == 1 ? 1 : 0.5f;
        }
        return (tap == 0 ? halved - position : tap == 1 ? halved : position + 1) / (float) side;
    }

    private static float value(byte stored, boolean colour) {
        return colour ? TO_LINEAR[stored & 255] : (stored & 255) / 255f;
    }

    private static void store(float[] mean, Usage usage, byte[] out, int at) {
        if (usage == Usage.NORMAL) {
            float x = mean[0] - 0.5f;
            float y = mean[1] - 0.5f;
            float z = mean[2] - 0.5f;
            float scale = 0.5f / Math.max(1e-6f, (float) Math.sqrt(x * x + y * y + z * z));
            for (int c = 0; c < 3; c++) {
                mean[c] = (mean[c] - 0.5f) * scale + 0.5f;
            }
        }
        for (int c = 0; c < 3; c++) {
            float unit = Math.clamp(mean[c], 0f, 1f);
            out[at + c] = usage == Usage.COLOUR ? TO_SRGB[Math.round(unit * STEPS)] : (byte) Math.round(unit * 255);
        }
        out[at + 3] = (byte) Math.round(mean[3]);
    }

    private static double linear(double encoded) {
        return encoded <= 0.04045 ? encoded / 12.92 : StrictMath.pow((encoded + 0.055) / 1.055, 2.4);
    }
}
