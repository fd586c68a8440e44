package dev.sandtable.importer.texture;

import dev.sandtable.asset.Texture.Format;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.lwjgl.stb.STBDXT;
import org.lwjgl.system.MemoryStack;

/** Compresses one level of a texture, a row of blocks to a task. */
final class BlockCompressor {
    private BlockCompressor() {}

    static byte[] compress(Picture picture, Format format) {
        int rowBytes = Math.ceilDiv(picture.width(), 4) * format.blockBytes();
        int rows = Math.ceilDiv(picture.height(), 4);
        var blocks = new byte[rowBytes * rows];
        IntStream.range(0, rows).parallel().forEach(row -> {
            switch (format) {
                case BC7_SRGB, BC7 -> colourRow(picture, row, new Bc7Encoder(blocks, row * rowBytes));
                case BC5 -> channelRow(picture, row, 2, ByteBuffer.wrap(blocks, row * rowBytes, rowBytes));
                case BC4 -> channelRow(picture, row, 1, ByteBuffer.wrap(blocks, row * rowBytes, rowBytes));
            }
        });
        return blocks;
    }

    private static void colourRow(Picture picture, int row, Bc7Encoder encoder) {
        var pixels = new int[64];
        for (int column = 0; column * 4 < picture.width(); column++) {
            picture.block(column, row, pixels);
            for (int i = 63; i >= 0; i--) {
                pixels[i] = Picture.channel(pixels[i / 4], i % 4);
            }
            encoder.encode(pixels);
        }
    }

    // A BC5 block is two BC4 blocks, red then green.
    private static void channelRow(Picture picture, int row, int channels, ByteBuffer out) {
        var pixels = new int[16];
        try (MemoryStack stack = MemoryStack.stackPush()) {
            ByteBuffer values = stack.malloc(16);
            ByteBuffer block = stack.malloc(8);
            for (int column = 0; column * 4 < picture.width(); column++) {
                picture.block(column, row, pixels);
                for (int c = 0; c < channels; c++) {
                    for (int i = 0; i < 16; i++) {
                        values.put(i, (byte) Picture.channel(pixels[i], c));
                    }
                    STBDXT.stb_compress_bc4_block(block.clear(), values);
                    out.put(block);
                }
            }
        }
    }
}
