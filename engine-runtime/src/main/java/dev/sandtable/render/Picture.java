package dev.sandtable.render;

import dev.sandtable.gfx.Gfx;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Pixels in sRGB as 0xAARRGGBB, top row first, with straight alpha. */
public record Picture(int width, int height, int[] argb) {
    static Picture read(Gfx gfx, Gfx.Texture target, int width, int height) {
        ByteBuffer bgra = Bytes.allocate(width * height * 4);
        gfx.read(target, bgra);
        var argb = new int[width * height];
        bgra.asIntBuffer().get(argb);
        return new Picture(width, height, argb);
    }

    /** The largest mip of a picture of colours. */
    public static Picture of(dev.sandtable.asset.Texture texture) {
        var argb = new int[texture.width() * texture.height()];
        ByteBuffer.wrap(texture.decode(0)).asIntBuffer().get(argb);
        Arrays.setAll(argb, i -> Integer.rotateRight(argb[i], 8));
        return new Picture(texture.width(), texture.height(), argb);
    }

    public int at(int x, int y) {
        return argb[y * width + x];
    }
}
