package dev.sandtable.heightmap;

import dev.sandtable.core.BadInput;
import org.jspecify.annotations.Nullable;

/**
 * What a RAW file does not say of itself. Whatever is left out is worked out from its name and its bytes.
 *
 * @param width samples in a row
 */
public record RawLayout(
        Order order, @Nullable Integer width, @Nullable Integer bits) {
    public static final RawLayout UNKNOWN = new RawLayout(Order.AUTO, null, null);

    /** Which of a sample's two bytes comes first. */
    public enum Order {
        AUTO,
        LITTLE,
        BIG
    }

    Heightmap decode(byte[] bytes, String extension, Object file) {
        int sampleBits = sampleBits(bytes.length, extension);
        if (sampleBits != 8 && sampleBits != 16) {
            throw new BadInput(file, "a RAW sample has 8 or 16 bits, not " + sampleBits, "Give one of those");
        }
        int count = bytes.length / (sampleBits / 8);
        int columns = width != null ? width : (int) Math.sqrt(count);
        if (count == 0
                || count * (sampleBits / 8) != bytes.length
                || count % columns != 0
                || (width == null && !isSquare(count))) {
            throw new BadInput(
                    file,
                    "its " + bytes.length + " bytes do not make " + (width == null ? "a square" : "whole rows") + " of "
                            + (width == null ? "" : width + " ") + sampleBits + "-bit samples",
                    "Give its width if it is not square, or export it again if it is cut off");
        }
        HeightmapFile.requireFit(columns, count / columns, file);
        boolean big = order == Order.BIG
                || (order == Order.AUTO && sampleBits == 16 && !extension.equals("r16") && looksBigEndian(bytes));
        var samples = new float[count];
        for (int i = 0; i < count; i++) {
            samples[i] = sampleBits == 8 ? (bytes[i] & 255) * 257 : sample(bytes, 2 * i, big);
        }
        return new Heightmap(columns, count / columns, sampleBits, samples);
    }

    /** Twice a square is never a square, so a file's length tells the two depths apart. */
    private int sampleBits(int length, String extension) {
        if (bits != null) {
            return bits;
        }
        return extension.equals("r8") || (!extension.equals("r16") && width == null && isSquare(length)) ? 8 : 16;
    }

    private static boolean isSquare(int count) {
        int side = (int) Math.sqrt(count);
        return side * side == count;
    }

    /** Read in the wrong order, ground is noise. If one byte never changes, both readings are smooth and it cannot tell. */
    private static boolean looksBigEndian(byte[] bytes) {
        long little = 0;
        long big = 0;
        boolean firstVaries = false;
        boolean secondVaries = false;
        for (int i = 2; i < bytes.length; i += 2) {
            little += Math.abs(sample(bytes, i, false) - sample(bytes, i - 2, false));
            big += Math.abs(sample(bytes, i, true) - sample(bytes, i - 2, true));
            firstVaries |= bytes[i] != bytes[0];
            secondVaries |= bytes[i + 1] != bytes[1];
        }
        return firstVaries && secondVaries && 2 * big < little;
    }

    private static int sample(byte[] bytes, int at, boolean big) {
        return (bytes[big ? at : at + 1] & 255) << 8 | (bytes[big ? at + 1 : at] & 255);
    }
}
