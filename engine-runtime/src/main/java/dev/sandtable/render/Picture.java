package dev.sandtable.render;

import dev.sandtable.gfx.Gfx;
import java.nio.ByteBuffer;

/** Pixels in sRGB as 0xAARRGGBB, top row first, with straight alpha. */
public record Picture(int width, int height, int[] argb) {
    static Picture read(Gfx gfx, Gfx.Texture target, int width, int height) {
        ByteBuffer bgra = Bytes.allocate(width * height * 4);
        gfx.read(target, bgra);
        var argb = new int[width * height];
        bgra.asIntBuffer().get(argb);
        return new Picture(width, height, argb);
    }

    public int at(int x, int y) {
        return argb[y * width + x];
    }
}
