package dev.sandtable.gfx;

/** How texels are stored. Sampling an sRGB format gives linear light. */
public enum Format {
    R8(1, 1),
    RG8(1, 2),
    R16F(1, 2),
    R32F(1, 4),
    RGBA8(1, 4),
    RGBA8_SRGB(1, 4),
    BGRA8(1, 4),
    RGBA16F(1, 8),
    RGBA32F(1, 16),
    DEPTH16(1, 2),
    DEPTH32(1, 4),
    BC4(4, 8),
    BC5(4, 16),
    BC7(4, 16),
    BC7_SRGB(4, 16);

    private final int blockSide;
    private final int blockBytes;

    Format(int blockSide, int blockBytes) {
        this.blockSide = blockSide;
        this.blockBytes = blockBytes;
    }

    public boolean isDepth() {
        return this == DEPTH16 || this == DEPTH32;
    }

    public long bytes(int width, int height) {
        return (long) Math.ceilDiv(width, blockSide) * Math.ceilDiv(height, blockSide) * blockBytes;
    }
}
