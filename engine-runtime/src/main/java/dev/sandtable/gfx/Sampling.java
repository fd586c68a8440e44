package dev.sandtable.gfx;

/** How a shader reads a texture. */
public record Sampling(Filter filter, Wrap u, Wrap v) {
    public static final Sampling EXACT = new Sampling(Filter.NEAREST, Wrap.CLAMP, Wrap.CLAMP);
    public static final Sampling SHADOW = new Sampling(Filter.COMPARE, Wrap.WHITE, Wrap.WHITE);

    public enum Filter {
        /** The only choice for 32-bit floats. */
        NEAREST,
        /** Within the nearest mip. */
        LINEAR,
        /** The best that the device can afford. */
        SMOOTH,
        /** The share of the nearest depths that are no nearer than the one given. */
        COMPARE
    }

    public enum Wrap {
        REPEAT,
        MIRROR,
        CLAMP,
        WHITE
    }

    public static Sampling of(Filter filter, Wrap wrap) {
        return new Sampling(filter, wrap, wrap);
    }
}
