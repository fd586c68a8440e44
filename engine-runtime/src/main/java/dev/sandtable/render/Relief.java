package dev.sandtable.render;

import dev.sandtable.asset.Texture;
import dev.sandtable.gfx.Format;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.gfx.TextureDesc;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The heights of a ground type's texture, which decide what shows where types meet. They wrap at the edges. */
final class Relief {
    static final Relief FLAT = new Relief(1, 1, new float[1]);
    private static final int LARGEST = 256;
    private static final int LARGEST_NORMALS = 1024;
    /** The deviation that all heights are brought to, round a mean of a half, so that any two types can meet. */
    private static final float SPREAD = 0.21f;

    private final int width;
    private final int height;
    private final float[] values;

    private Relief(int width, int height, float[] raw) {
        this.width = width;
        this.height = height;
        double mean = IntStream.range(0, raw.length)
                .mapToDouble(i -> raw[i])
                .average()
                .orElseThrow();
        double variance = IntStream.range(0, raw.length)
                .mapToDouble(i -> (raw[i] - mean) * (raw[i] - mean))
                .average()
                .orElseThrow();
        // The floor keeps a nearly flat picture's compression from being taken for its shape.
        double scale = SPREAD / Math.max(Math.sqrt(variance), 2);
        values = new float[raw.length];
        for (int i = 0; i < raw.length; i++) {
            values[i] = (float) Math.clamp(0.5 + (raw[i] - mean) * scale, 0, 1);
        }
    }

    /** From a height map, or from the brightness of an albedo. */
    static Relief ofBrightness(Texture texture) {
        int mip = Textures.firstMip(texture, LARGEST);
        byte[] rgba = texture.decode(mip);
        var raw = new float[rgba.length / 4];
        for (int i = 0; i < raw.length; i++) {
            raw[i] = (float) ((rgba[4 * i] & 255) + (rgba[4 * i + 1] & 255));
        }
        return new Relief(texture.width(mip), texture.height(mip), raw);
    }

    /** The surface whose slopes are nearest to a normal map's, found by over-relaxation. */
    static Relief ofNormals(Texture texture) {
        int mip = Textures.firstMip(texture, LARGEST);
        int width = texture.width(mip);
        byte[] rgba = texture.decode(mip);
        var raw = new float[rgba.length / 4];
        for (int round = 0; round < 24; round++) {
            for (int row = 0; row < raw.length; row += width) {
                int above = (row + raw.length - width) % raw.length;
                int below = (row + width) % raw.length;
                for (int x = 0; x < width; x++) {
                    int left = row + (x == 0 ? width : x) - 1;
                    int right = row + (x + 1 == width ? 0 : x + 1);
                    int bulge = (rgba[4 * right] & 255)
                            - (rgba[4 * left] & 255)
                            + (rgba[4 * (above + x) + 1] & 255)
                            - (rgba[4 * (below + x) + 1] & 255);
                    // Dividing by more than four lets broad swells die away, which would show the repeats.
                    float wanted = (raw[left] + raw[right] + raw[above + x] + raw[below + x] + bulge / 2f) / 4.02f;
                    raw[row + x] += 1.7f * (wanted - raw[row + x]);
                }
            }
        }
        return new Relief(width, texture.height(mip), raw);
    }

    /** Bilinear, from 0 to 1, at a place counted in repeats. */
    float at(float u, float v) {
        float x = u * width + width - 0.5f;
        float y = v * height + height - 0.5f;
        float sum = 0;
        for (int corner = 0; corner < 4; corner++) {
            int column = (int) x + (corner & 1);
            int row = (int) y + (corner >> 1);
            sum += values[row % height * width + column % width] * (1 - Math.abs(x - column)) * (1 - Math.abs(y - row));
        }
        return sum;
    }

    /** A texture of a normal's x and y, and then the height: the shader has no slots to read them apart. */
    Gfx.Texture upload(Gfx gfx, Optional<Texture> normals) {
        int mip = normals.map(map -> Textures.firstMip(map, LARGEST_NORMALS)).orElse(0);
        // With two mips at least, because a software driver compiles another shader for a texture with one.
        Optional<Texture> map = normals.filter(texture -> texture.mips().size() > 1);
        int across = map.map(texture -> texture.width(mip)).orElse(Math.max(width, 2));
        int down = map.map(texture -> texture.height(mip)).orElse(height);
        byte[] texels = map.map(texture -> texture.decode(mip)).orElseGet(() -> {
            var level = new byte[across * down * 4];
            Arrays.fill(level, (byte) 128);
            return level;
        });
        for (int i = 0; i < across * down; i++) {
            int row = i / across;
            texels[4 * i + 2] = (byte) Math.round(255 * at((i % across + 0.5f) / across, (row + 0.5f) / down));
        }
        List<ByteBuffer> mips = new ArrayList<>(List.of(ByteBuffer.wrap(texels)));
        for (int level = 0; Math.max(across, down) >> level > 1; level++) {
            texels = halved(texels, Math.max(across >> level, 1), Math.max(down >> level, 1));
            mips.add(ByteBuffer.wrap(texels));
        }
        return gfx.create(TextureDesc.of("ground relief", across, down, Format.RGBA8), mips);
    }

    private static byte[] halved(byte[] texels, int width, int height) {
        int across = Math.max(width / 2, 1);
        int right = width > 1 ? 4 : 0;
        int below = height > 1 ? 4 * width : 0;
        var half = new byte[across * Math.max(height / 2, 1) * 4];
        for (int i = 0; i < half.length; i++) {
            int at = (i / 4 / across * width + i / 4 % across) * 8 + i % 4;
            int sum = (texels[at] & 255)
                    + (texels[at + right] & 255)
                    + (texels[at + below] & 255)
                    + (texels[at + right + below] & 255);
            half[i] = (byte) ((sum + 2) / 4);
        }
        return half;
    }
}
