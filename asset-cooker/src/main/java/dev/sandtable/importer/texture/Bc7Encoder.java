package dev.sandtable.importer.texture;

import dev.sandtable.importer.texture.LineFit.Parity;
import java.util.Arrays;

/**
 * Encodes BC7 blocks: opaque ones in mode 6, 1 or 3, the others in mode 6 or 5. One colour is stored exactly, and so is
 * an alpha of 0 or 255. Only IEEE arithmetic is used, so the bytes are the same on every machine. One thread.
 */
final class Bc7Encoder {
    private static final int WHOLE = 0xFFFF;
    /** A squared error for the block, about one step a channel, under which a split is not worth the search. */
    private static final int GOOD_ENOUGH = 32;

    private static final int[] ALPHA_WEIGHTS = {0, 21, 43, 64};
    /** For each value, the two 7-bit endpoints of mode 5 that give exactly it at index 1. */
    private static final int[][] SOLID = new int[256][];

    static {
        for (int low = 127; low >= 0; low--) {
            for (int high = Math.max(0, low - 3); high <= Math.min(127, low + 3); high++) {
                SOLID[LineFit.mix(low << 1 | low >> 6, high << 1 | high >> 6, 21)] = new int[] {low, high};
            }
        }
    }

    private final Partitions partitions = new Partitions();
    private final LineFit opaque = new LineFit(3, 7, Parity.SET, 4);
    private final LineFit translucent = new LineFit(4, 7, Parity.EACH, 4);
    private final LineFit colourOnly = new LineFit(3, 7, Parity.NONE, 2);
    private final LineFit[] fineSteps = {new LineFit(3, 6, Parity.SHARED, 3), new LineFit(3, 6, Parity.SHARED, 3)};
    private final LineFit[] fineEnds = {new LineFit(3, 7, Parity.EACH, 2), new LineFit(3, 7, Parity.EACH, 2)};
    private final int[] alphaEnds = new int[2];
    private final int[] alphaIndices = new int[16];
    private final byte[] out;
    private int at;
    private int pending;
    private int pendingBits;

    /** Blocks go to {@code out} one after another, from {@code offset} on. */
    Bc7Encoder(byte[] out, int offset) {
        this.out = out;
        at = offset;
    }

    /** {@code pixels} holds RGBA for 16 pixels, row by row. */
    void encode(int[] pixels) {
        int alpha = 255;
        for (int i = 3; i < 64; i += 4) {
            alpha &= pixels[i];
        }
        if (Arrays.equals(pixels, 0, 60, pixels, 4, 64)) {
            encodeSolid(pixels);
        } else if (alpha == 255) {
            encodeOpaque(pixels);
        } else {
            encodeTranslucent(pixels);
        }
    }

    private void encodeSolid(int[] pixels) {
        for (int c = 0; c < 3; c++) {
            colourOnly.codes[c] = SOLID[pixels[c]][0];
            colourOnly.codes[4 + c] = SOLID[pixels[c]][1];
        }
        Arrays.fill(colourOnly.indices, 1);
        Arrays.fill(alphaEnds, pixels[3]);
        Arrays.fill(alphaIndices, 0);
        writeMode5();
    }

    private void encodeOpaque(int[] pixels) {
        int whole = opaque.fit(pixels, WHOLE);
        if (whole > GOOD_ENOUGH) {
            int partition = partitions.best(pixels);
            int second = Partitions.MASKS[partition];
            int mode1 = fineSteps[0].fit(pixels, WHOLE ^ second) + fineSteps[1].fit(pixels, second);
            int mode3 = fineEnds[0].fit(pixels, WHOLE ^ second) + fineEnds[1].fit(pixels, second);
            if (Math.min(mode1, mode3) < whole) {
                writeSplit(mode1 <= mode3 ? 1 : 3, partition, mode1 <= mode3 ? fineSteps : fineEnds);
                return;
            }
        }
        opaque.codes[3] = 127;
        opaque.codes[7] = 127;
        writeMode6(opaque);
    }

    private void encodeTranslucent(int[] pixels) {
        int apart = colourOnly.fit(pixels, WHOLE) + fitAlpha(pixels);
        boolean together = translucent.fit(pixels, WHOLE) < apart;
        for (int i = 0; i < 16 && together; i++) {
            int alpha = pixels[i * 4 + 3];
            together = (alpha != 0 && alpha != 255) || translucent.decode(i, 3) == alpha;
        }
        if (together) {
            writeMode6(translucent);
        } else {
            writeMode5();
        }
    }

    private int fitAlpha(int[] pixels) {
        int low = 255;
        int high = 0;
        for (int i = 3; i < 64; i += 4) {
            low = Math.min(low, pixels[i]);
            high = Math.max(high, pixels[i]);
        }
        // Starting from the end nearer to pixel 0 keeps the top bit of the anchor's index clear.
        boolean rising = pixels[3] - low < high - pixels[3];
        alphaEnds[0] = rising ? low : high;
        alphaEnds[1] = rising ? high : low;
        int error = 0;
        for (int i = 0; i < 16; i++) {
            int alpha = pixels[i * 4 + 3];
            alphaIndices[i] = (Math.abs(alpha - alphaEnds[0]) * 6 + high - low) / (2 * (high - low) + 1);
            int miss = alpha - LineFit.mix(alphaEnds[0], alphaEnds[1], ALPHA_WEIGHTS[alphaIndices[i]]);
            error += miss * miss;
        }
        return error;
    }

    private void writeMode5() {
        colourOnly.anchor(0);
        put(1 << 5, 6);
        put(0, 2);
        writeEnds(colourOnly, 3);
        put(alphaEnds[0], 8);
        put(alphaEnds[1], 8);
        writeIndices(colourOnly.indices, 2);
        writeIndices(alphaIndices, 2);
    }

    private void writeMode6(LineFit line) {
        line.anchor(0);
        put(1 << 6, 7);
        writeEnds(line, 4);
        put(line.parities[0], 1);
        put(line.parities[1], 1);
        writeIndices(line.indices, 4);
    }

    private void writeSplit(int mode, int partition, LineFit[] lines) {
        int anchor = Partitions.ANCHORS[partition];
        lines[0].anchor(0);
        lines[1].anchor(anchor);
        put(1 << mode, mode + 1);
        put(partition, 6);
        for (int c = 0; c < 3; c++) {
            for (LineFit line : lines) {
                put(line.codes[c], line.bits);
                put(line.codes[4 + c], line.bits);
            }
        }
        for (LineFit line : lines) {
            put(line.parities[0], 1);
            if (mode == 3) {
                put(line.parities[1], 1);
            }
        }
        for (int i = 0; i < 16; i++) {
            LineFit line = lines[Partitions.MASKS[partition] >> i & 1];
            put(line.indices[i], i == 0 || i == anchor ? line.indexBits - 1 : line.indexBits);
        }
    }

    private void writeEnds(LineFit line, int channels) {
        for (int c = 0; c < channels; c++) {
            put(line.codes[c], line.bits);
            put(line.codes[4 + c], line.bits);
        }
    }

    private void writeIndices(int[] indices, int bits) {
        for (int i = 0; i < 16; i++) {
            put(indices[i], i == 0 ? bits - 1 : bits);
        }
    }

    /** At most eight bits, lowest first. */
    private void put(int value, int bits) {
        pending |= value << pendingBits;
        pendingBits += bits;
        if (pendingBits >= 8) {
            out[at++] = (byte) pending;
            pending >>= 8;
            pendingBits -= 8;
        }
    }
}
