package dev.sandtable.importer.texture;

import dev.sandtable.asset.Usage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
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

    /** Every level from the first with no side over {@code maxSize} down to one pixel. */
    static List<Picture> chain(Picture source, Usage usage, int maxSize) {
        UnaryOperator<Picture> finish =
                usage == Usage.COLOUR ? new AlphaCoverage(source)::restore : UnaryOperator.identity();
        var levels = new ArrayList<Picture>();
        Picture level = source;
        for (int halvings = 0; ; halvings++) {
            int side = Math.max(level.width(), level.height());
            if (side <= maxSize) {
                levels.add(halvings == 0 ? level : finish.apply(level));
            }
            if (side == 1) {
                return levels;
            }
            level = halve(level, usage);
        }
    }

    private static Picture halve(Picture from, Usage usage) {
        var to = new Picture(Math.max(1, from.width() / 2), Math.max(1, from.height() / 2));
        IntStream.range(0, to.height()).parallel().forEach(y -> halveRow(from, to, y, usage));
        return to;
    }

    /** The middle pixel of each square of {@code 1 << halvings}: a rough, very quick stand-in for that many halvings. */
    static Picture sample(Picture from, int halvings) {
        var to = new Picture(Math.max(1, from.width() >> halvings), Math.max(1, from.height() >> halvings));
        for (int y = 0; y < to.height(); y++) {
            int row = (2 * y + 1) * from.height() / (2 * to.height()) * from.width();
            for (int x = 0; x < to.width(); x++) {
                to.pixels()[y * to.width() + x] = from.pixels()[row + (2 * x + 1) * from.width() / (2 * to.width())];
            }
        }
        return to;
    }

    private static void halveRow(Picture from, Picture to, int y, Usage usage) {
        int[] source = from.pixels();
        int[] out = to.pixels();
        int stride = from.width();
        int width = to.width();
        boolean plain = stride % 2 == 0 && from.height() % 2 == 0 && usage != Usage.NORMAL;
        var mean = new float[4];
        for (int x = 0; x < width; x++) {
            if (plain) {
                int at = 2 * (y * stride + x);
                int a = source[at];
                int b = source[at + 1];
                int c = source[at + stride];
                int d = source[at + stride + 1];
                if (usage != Usage.COLOUR || (a & b & c & d) >>> 24 == 255) {
                    out[y * width + x] = usage == Usage.COLOUR ? meanLight(a, b, c, d) : meanValue(a, b, c, d);
                    continue;
                }
            }
            average(from, to, x, y, usage == Usage.COLOUR, mean);
            out[y * width + x] = store(mean, usage);
        }
    }

    private static int meanLight(int a, int b, int c, int d) {
        if (a == b && c == d && a == c) {
            return a;
        }
        int mean = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            float sum = TO_LINEAR[(a >> shift) & 255]
                    + TO_LINEAR[(b >> shift) & 255]
                    + TO_LINEAR[(c >> shift) & 255]
                    + TO_LINEAR[(d >> shift) & 255];
            mean |= (TO_SRGB[(int) (sum * (STEPS / 4f) + 0.5f)] & 255) << shift;
        }
        return mean;
    }

    // Two channels at a time, each with a spare byte to carry into.
    private static int meanValue(int a, int b, int c, int d) {
        int pair = 0x00FF00FF;
        int even = (a & pair) + (b & pair) + (c & pair) + (d & pair) + 0x00020002;
        int odd = ((a >> 8) & pair) + ((b >> 8) & pair) + ((c >> 8) & pair) + ((d >> 8) & pair) + 0x00020002;
        return ((even >> 2) & pair) | (((odd >> 2) & pair) << 8);
    }

    // An odd side has three source pixels under each new one, in shares that slide along the row.
    private static void average(Picture from, Picture to, int x, int y, boolean colour, float[] mean) {
        int[] source = from.pixels();
        float red = 0;
        float green = 0;
        float blue = 0;
        float alpha = 0;
        float total = 0;
        for (int j = 0, rows = taps(from.height()); j < rows; j++) {
            float rowShare = share(from.height(), to.height(), y, j);
            for (int i = 0, columns = taps(from.width()); i < columns; i++) {
                int pixel = source[(2 * y + j) * from.width() + 2 * x + i];
                float weight = rowShare * share(from.width(), to.width(), x, i);
                int a = pixel >>> 24;
                alpha += weight * a;
                // The small floor keeps the colour of a wholly clear area, which filtering still shows at its edge.
                weight *= colour ? a + 0.01f : 1;
                red += weight * value(pixel, colour);
                green += weight * value(pixel >> 8, colour);
                blue += weight * value(pixel >> 16, colour);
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

    private static float value(int stored, boolean colour) {
        return colour ? TO_LINEAR[stored & 255] : (stored & 255) / 255f;
    }

    private static int store(float[] mean, Usage usage) {
        if (usage == Usage.NORMAL) {
            float x = mean[0] - 0.5f;
            float y = mean[1] - 0.5f;
            float z = mean[2] - 0.5f;
            float scale = 0.5f / Math.max(1e-6f, (float) Math.sqrt(x * x + y * y + z * z));
            for (int c = 0; c < 3; c++) {
                mean[c] = (mean[c] - 0.5f) * scale + 0.5f;
            }
        }
        int pixel = (int) (mean[3] + 0.5f) << 24;
        for (int c = 0; c < 3; c++) {
            int step = Math.max(0, Math.min(STEPS, (int) (mean[c] * STEPS + 0.5f)));
            pixel |= (usage == Usage.COLOUR ? TO_SRGB[step] & 255 : (step + 128) / 257) << (c * 8);
        }
        return pixel;
    }

    private static double linear(double encoded) {
        return encoded <= 0.04045 ? encoded / 12.92 : StrictMath.pow((encoded + 0.055) / 1.055, 2.4);
    }
}
