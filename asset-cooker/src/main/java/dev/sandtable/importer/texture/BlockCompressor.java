package dev.sandtable.importer.texture;

import dev.sandtable.asset.Texture.Format;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.lwjgl.stb.STBDXT;
import org.lwjgl.system.MemoryStack;

/** Compresses one level of a texture, a band of blocks to a task. A block that repeats its neighbour is copied. */
final class BlockCompressor {
    private static final int BAND = 3 * Bc7Encoder.BATCH;

    private BlockCompressor() {}

    /** Uses every core. */
    static byte[] compress(Picture picture, Format format) {
        return compress(picture, format, true);
    }

    static byte[] compress(Picture picture, Format format, boolean everyCore) {
        int total = picture.blocks();
        var out = new byte[total * format.blockBytes()];
        IntStream bands = IntStream.range(0, Math.ceilDiv(total, BAND));
        (everyCore ? bands.parallel() : bands)
                .forEach(band -> compress(picture, format, band * BAND, Math.min(total, (band + 1) * BAND), out));
        return out;
    }

    /** Compresses the blocks from {@code first} up to {@code end}, counted row by row, on this thread. */
    static void compress(Picture picture, Format format, int first, int end, byte[] out) {
        int size = format.blockBytes();
        var repeats = new boolean[end - first];
        if (format == Format.BC7 || format == Format.BC7_SRGB) {
            var encoder = new Bc7Encoder(out, end - first);
            forEachNew(picture, first, repeats, encoder::add);
            encoder.flush();
        } else {
            try (MemoryStack stack = MemoryStack.stackPush()) {
                ByteBuffer values = stack.malloc(16);
                ByteBuffer packed = stack.malloc(8);
                var channel = new byte[16];
                // A BC5 block is two BC4 blocks, red then green.
                forEachNew(picture, first, repeats, (place, pixels) -> {
                    for (int c = 0; c < size / 8; c++) {
                        for (int p = 0; p < 16; p++) {
                            channel[p] = (byte) (pixels[p] >> (c * 8));
                        }
                        STBDXT.stb_compress_bc4_block(packed, values.put(0, channel));
                        packed.get(0, out, place * size + c * 8, 8);
                    }
                });
            }
        }
        for (int place = first; place < end; place++) {
            if (repeats[place - first]) {
                System.arraycopy(out, (place - 1) * size, out, place * size, size);
            }
        }
    }

    private interface Encoder {
        void add(int place, int[] pixels);
    }

    private static void forEachNew(Picture picture, int first, boolean[] repeats, Encoder encoder) {
        int columns = Math.ceilDiv(picture.width(), 4);
        var pixels = new int[16];
        var last = new int[16];
        for (int i = 0; i < repeats.length; i++) {
            int place = first + i;
            picture.block(place % columns, place / columns, pixels);
            repeats[i] = i > 0 && Arrays.equals(pixels, last);
            if (!repeats[i]) {
                encoder.add(place, pixels);
                System.arraycopy(pixels, 0, last, 0, 16);
            }
        }
    }
}
