package dev.sandtable.asset;

import be.twofold.tinybcdec.BlockDecoder;
import java.util.List;

/**
 * A block-compressed picture of any size, top row first, with straight alpha.
 *
 * @param mips rows of 4x4 blocks for each level, from the full size down to 1x1
 */
public record Texture(Format format, int width, int height, List<byte[]> mips) {
    private static final int VERSION = 1;

    public enum Format {
        BC7_SRGB,
        BC7,
        BC5,
        BC4;

        public int blockBytes() {
            return this == BC4 ? 8 : 16;
        }
    }

    public static Texture read(byte[] blob) {
        var in = new WireReader(blob, "texture", VERSION);
        return new Texture(in.choice(Format.values()), in.integer(), in.integer(), in.list(in::bytes));
    }

    public byte[] toBytes() {
        var out = new WireWriter("texture", VERSION);
        return out.choice(format)
                .integer(width)
                .integer(height)
                .list(mips, out::bytes)
                .toBytes();
    }

    public int width(int level) {
        return Math.max(1, width >> level);
    }

    public int height(int level) {
        return Math.max(1, height >> level);
    }

    /** A level as RGBA8, with no colour conversion. As on a GPU, a channel that the format lacks is 0, or 255 if alpha. */
    public byte[] decode(int level) {
        BlockDecoder decoder = switch (format) {
            case BC7_SRGB, BC7 -> BlockDecoder.bc7();
            case BC5 -> BlockDecoder.bc5(false);
            case BC4 -> BlockDecoder.bc4(false);
        };
        byte[] decoded = decoder.decode(mips.get(level), 0, width(level), height(level));
        int pixels = width(level) * height(level);
        int channels = decoded.length / pixels;
        if (channels == 4) {
            return decoded;
        }
        var rgba = new byte[pixels * 4];
        for (int i = 0; i < pixels; i++) {
            System.arraycopy(decoded, i * channels, rgba, i * 4, channels);
            rgba[i * 4 + 3] = (byte) 255;
        }
        return rgba;
    }
}
