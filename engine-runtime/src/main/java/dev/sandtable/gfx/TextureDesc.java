package dev.sandtable.gfx;

import dev.sandtable.core.Lifetime;

/**
 * A two-dimensional texture.
 *
 * @param samples 1, or 4 for a multisampled target
 * @param lifetime {@code PROCESS} or {@code LEVEL}
 */
public record TextureDesc(String label, int width, int height, Format format, int samples, Lifetime lifetime) {
    public static TextureDesc of(String label, int width, int height, Format format) {
        return new TextureDesc(label, width, height, format, 1, Lifetime.PROCESS);
    }

    public TextureDesc withSamples(int count) {
        return new TextureDesc(label, width, height, format, count, lifetime);
    }

    public TextureDesc withLifetime(Lifetime value) {
        return new TextureDesc(label, width, height, format, samples, value);
    }
}
